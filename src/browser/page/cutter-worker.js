// Runs the sticker model. It is the other half of ../cutter.rs, and answers cutter.js with `false` for whatever fails.

import init, { Cutter } from "cutter-module";

/** @type {Cutter | undefined} */
let cutter;

/** @param {Blob} blob */
const bytes = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** @param {{subject: Blob} | {module: Uint8Array, faces: Uint8Array, model: Blob}} order */
async function obey(order) {
  if ("subject" in order) return cutter?.stencil(await bytes(order.subject)) ?? false;
  await init({ module_or_path: order.module });
  cutter = Cutter.load(await bytes(order.model), order.faces);
  return cutter ? true : "not-the-model";
}

onmessage = ({ data }) => obey(data).then(postMessage, () => postMessage(false));
