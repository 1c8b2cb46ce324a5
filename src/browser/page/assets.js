// The large files. Each is gzipped, so that no host has to do it, and lies beside the page or within it.

import { refusal } from "../../editor/page/core.js";

/** @param {string} name @returns {Promise<Response>} */
async function unpacked(name) {
  const within = document.getElementById(`asset-${name}`)?.textContent;
  const packed = await fetch(within ? `data:;base64,${within}` : ASSETS[name]);
  if (!packed.ok) throw new Error(`${packed.status} ${ASSETS[name]}`);
  const headers = { "content-type": "application/wasm" };
  return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")), { headers });
}

/** @param {unknown} error @returns {never} */
function cannotLoad(error) {
  throw refusal("cannot-load", { cause: String(error) });
}

/** @param {string} name */
export function asset(name) {
  return unpacked(name)
    .then(async (file) => new Uint8Array(await file.arrayBuffer()))
    .catch(cannotLoad);
}

/** @type {Promise<WebAssembly.Module> | null} */
let compiled = null;

export function coreModule() {
  compiled ??= unpacked("module").then((file) => WebAssembly.compileStreaming(file));
  return compiled.catch((error) => {
    compiled = null;
    return cannotLoad(error);
  });
}
