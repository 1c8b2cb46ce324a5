//! Speaks HTTP on the loopback interface.

use std::{
    convert::Infallible,
    io,
    net::{Ipv4Addr, TcpListener},
    sync::Arc,
    time::Duration,
};

use http_body_util::{BodyExt, Full, Limited};
use hyper::{
    Request, Response, StatusCode,
    body::{Body, Bytes, Incoming},
    server::conn::http1,
    service::service_fn,
};
use hyper_util::rt::{TokioIo, TokioTimer};

use super::{
    Editor,
    guard::{self, Guard},
    routes::{self, Call, Reply},
};
use crate::base::{Diagnostic, Result};

const USUAL_PORT: u16 = 8357;
/// Requests at work at once. A browser opens six connections.
const MOST_WORKERS: usize = 8;

pub(crate) struct Server {
    listener: TcpListener,
    guard: Guard,
}

impl Server {
    pub(crate) fn bind(port: Option<u16>) -> Result<Self> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let bound = port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind);
        let listener = bound.map_err(|error| {
            Diagnostic::new(format!("cannot listen on port {}: {error}", port.unwrap_or(USUAL_PORT)))
                .hint("choose another with --port, or let --port 0 pick one")
        })?;
        let guard = Guard::new(listener.local_addr().map_err(failed)?.port())?;
        Ok(Self { listener, guard })
    }

    /// The page's address, with this run's token in it.
    pub(crate) fn address(&self) -> String {
        self.guard.address()
    }

    /// Serves until the process is stopped.
    pub(crate) fn run(self, editor: Editor, stack_bytes: usize) -> Result<()> {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        runtime.enable_all().thread_stack_size(stack_bytes).max_blocking_threads(MOST_WORKERS);
        let runtime = runtime.build().map_err(failed)?;
        runtime.block_on(self.accept(Arc::new(editor))).map_err(failed)
    }

    async fn accept(self, editor: Arc<Editor>) -> io::Result<()> {
        self.listener.set_nonblocking(true)?;
        let (listener, guard) = (tokio::net::TcpListener::from_std(self.listener)?, Arc::new(self.guard));
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                // There may be no file handle to spare, until some connection ends.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            let _ = stream.set_nodelay(true);
            let (guard, editor) = (guard.clone(), editor.clone());
            let service = service_fn(move |request| {
                let (guard, editor) = (guard.clone(), editor.clone());
                async move { Ok::<_, Infallible>(response(answer(&guard, editor, request).await)) }
            });
            let mut http = http1::Builder::new();
            tokio::spawn(http.timer(TokioTimer::new()).serve_connection(TokioIo::new(stream), service));
        }
    }
}

async fn answer(guard: &Guard, editor: Arc<Editor>, request: Request<Incoming>) -> Reply {
    let (head, body) = request.into_parts();
    let Some(path) = guard.admit(&head) else { return Reply::forbidden() };
    let limit = routes::body_limit(path);
    if let Err(error) = limit.check(body.size_hint().lower()) {
        return Reply::refusal(StatusCode::PAYLOAD_TOO_LARGE, &error);
    }
    let Ok(body) = Limited::new(body, limit.most as usize).collect().await else {
        let error = Diagnostic::new("it is too large, or did not arrive whole").hint("try a smaller file");
        return Reply::refusal(StatusCode::PAYLOAD_TOO_LARGE, &error);
    };
    let call = Call {
        path: path.to_owned(),
        query: head.uri.query().unwrap_or_default().to_owned(),
        method: head.method,
        body: body.to_bytes(),
    };
    tokio::task::spawn_blocking(move || routes::answer(&editor, &call)).await.unwrap_or_else(|_| {
        let error = Diagnostic::new("Rondel failed at this, through a fault of its own");
        Reply::refusal(StatusCode::INTERNAL_SERVER_ERROR, &error)
    })
}

fn response(reply: Reply) -> Response<Full<Bytes>> {
    let mut response = Response::new(Full::from(reply.body));
    *response.status_mut() = reply.status;
    let safety = guard::SAFETY_HEADERS.map(|(name, value)| (name, value.to_owned()));
    for (name, value) in safety.into_iter().chain(reply.headers) {
        if let Ok(value) = value.parse() {
            response.headers_mut().insert(name, value);
        }
    }
    response
}

fn failed(error: io::Error) -> Diagnostic {
    Diagnostic::new(format!("cannot start the editor's server: {error}"))
}
