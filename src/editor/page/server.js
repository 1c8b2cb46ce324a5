// Talks to Rondel. Edits go one at a time, and each answer is the whole new state.

/** @import { Edit, Problem, Sheet, State } from "./types.js" */

export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/** Fires "state" after each change, and "status" when `status` changes. */
export const events = new EventTarget();
export const status = { waiting: 0, isConnected: true };

/** @param {Partial<typeof status>} change */
function report(change) {
  Object.assign(status, change);
  events.dispatchEvent(new Event("status"));
}

/** @param {string} address @param {BodyInit} [body] */
async function call(address, body) {
  const answer = await fetch(address, body === undefined ? {} : { method: "POST", body }).catch(() => null);
  // A file that cannot be read fails in the same way as a server that has gone.
  if (!answer && body instanceof Blob) {
    await call("state");
    throw new Refusal({ message: "the browser cannot read this file", place: null, hints: [] });
  }
  report({ isConnected: answer !== null && answer.status !== 403 });
  if (!answer || answer.status === 403)
    throw new Refusal({ message: "Rondel has stopped", place: null, hints: [] });
  if (!answer.ok) throw new Refusal(await answer.json());
  return answer;
}

/** @type {State} */
export let state = await (await call("state")).json();

/** Calls `update` now, and after every change until `signal` says stop. @param {() => void} update @param {AbortSignal} [signal] */
export function watch(update, signal) {
  events.addEventListener("state", update, { signal });
  update();
}

/** @param {State} next */
function adopt(next) {
  state = next;
  events.dispatchEvent(new Event("state"));
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @template Result @param {() => Promise<Result>} work */
function inTurn(work) {
  report({ waiting: status.waiting + 1 });
  const done = queue.then(work).finally(() => report({ waiting: status.waiting - 1 }));
  queue = done.catch(() => {});
  return done;
}

/** @param {unknown} error @returns {Problem} */
export function problemOf(error) {
  return error instanceof Refusal ? error.problem : { message: String(error), place: null, hints: [] };
}

/** Gives the reasons why some or all of the edit was refused. @param {Edit} change @returns {Promise<Problem[]>} */
export function edit(change) {
  const send = async () => {
    const answer = await (await call("edit", JSON.stringify(change))).json();
    adopt(answer.state);
    return answer.refused;
  };
  return inTurn(send).catch((error) => [problemOf(error)]);
}

/** Catches up with whatever another tab has done. */
export async function refresh() {
  const next = await call("state").then(
    (answer) => answer.text(),
    () => null,
  );
  if (next && status.waiting === 0 && JSON.stringify(JSON.parse(next)) !== JSON.stringify(state)) {
    await inTurn(async () => adopt(await (await call("state")).json())).catch(() => {});
  }
}

/** As in src/base/limits.rs. The server would hang up on a larger file, before it could say why. */
const MOST_BYTES = 100_000_000;

/** Gives the number by which an edit takes the file. @param {File} file @returns {Promise<number>} */
export async function upload(file) {
  if (file.size > MOST_BYTES) {
    throw new Refusal({
      message: "it is larger than 100 MB",
      place: null,
      hints: ["save a smaller copy of the file"],
    });
  }
  return (await (await call(`upload?${new URLSearchParams({ name: file.name })}`, file)).json()).upload;
}

/** @returns {Promise<Sheet[]>} */
export async function sheets() {
  return (await call("sheets")).json();
}

/** Waits for the edits before it, so that the file is what the page comes to show. @param {string} kind */
export function download(kind) {
  return inTurn(async () => {
    const answer = await call(`download/${kind}`);
    const name = /"(.+)"/.exec(answer.headers.get("content-disposition") ?? "")?.[1] ?? "deck";
    return { name, content: await answer.blob() };
  });
}
