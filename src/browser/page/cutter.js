// The site's way to stickers: it downloads the model, keeps it, and runs it in a worker of its own.

import { call, json, refusal } from "../../editor/page/core.js";
import { asset } from "./assets.js";
import * as storage from "./storage.js";

/** @import { ModelStanding } from "../../editor/page/types.js" */

/** The worker holds half a gigabyte, and ends after this many milliseconds without work. */
const IDLE = 20_000;
const script = URL.createObjectURL(new Blob([CUTTER], { type: "text/javascript" }));
/** A download that the browser would not store lasts as long as the page. @type {Blob | undefined} */
let unstored;
/** @type {Worker | null} */
let worker = null;
let idle = 0;

function stop() {
  worker?.terminate();
  worker = null;
}

/** @param {object} order @returns {Promise<string | boolean>} */
async function ask(order) {
  clearTimeout(idle);
  const asked = (worker ??= new Worker(script));
  const answer = await new Promise((resolve) => {
    asked.onmessage = ({ data }) => resolve(data);
    asked.onerror = () => resolve(false);
    asked.postMessage(order);
  });
  idle = setTimeout(stop, IDLE);
  if (answer !== false && answer !== "not-the-model") return answer;
  stop();
  throw refusal(answer ? "model-damaged" : "cutter-stopped");
}

/** @param {Blob} model */
async function load(model) {
  const [module, faces] = await Promise.all([asset("cutter"), asset("faces")]);
  await ask({ module, faces, model });
}

/** @param {string} address @param {(bytes: number) => void} progress @param {AbortSignal} signal */
async function download(address, progress, signal) {
  const answer = await fetch(address, { signal, credentials: "omit", referrerPolicy: "no-referrer" });
  if (!answer.ok) throw new Error(String(answer.status));
  let count = 0;
  const counter = new TransformStream({
    transform(part, onwards) {
      progress((count += part.length));
      onwards.enqueue(part);
    },
  });
  return new Response(answer.body?.pipeThrough(counter)).blob();
}

/** @type {import("../../editor/page/stickers.js").Cutter} */
export const cutter = {
  async standing() {
    /** @type {ModelStanding} */
    const model = await json("model");
    return { ...model, isThere: Boolean(unstored) || (await storage.hasModel(model.address)) };
  },

  async fetch({ address }, progress, signal) {
    const model = await download(address, progress, signal).catch((error) => {
      throw refusal("model-not-fetched", { cause: String(error) });
    });
    // Only a file that the module has checked is kept.
    await load(model);
    await storage.keepModel(address, model).catch(() => (unstored = model));
  },

  async stencil(id, { address }) {
    const { body: subject } = await call(`subject/${id}`);
    if (!worker) await load(unstored ?? (await storage.model(address)));
    return json(`stencil/${id}`, {}, new Blob([String(await ask({ subject }))]));
  },
};
