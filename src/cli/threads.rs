//! The pool of threads that `--jobs` asks for.

use crate::base::{Diagnostic, Result};

/// Drawing recurses as deeply as an SVG nests.
const STACK_BYTES: usize = 16 << 20;

pub(super) fn install<T: Send>(jobs: Option<usize>, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.unwrap_or(0)).stack_size(STACK_BYTES).build();
    pool.map_err(|error| Diagnostic::new(format!("cannot start threads: {error}")).hint("lower --jobs"))?
        .install(work)
}
