// Gets files from the user, by a chooser or a drop, and sends them.

import { element } from "./dom.js";
import { edit, problemOf, upload } from "./server.js";

/** @import { Edit, Problem } from "./types.js" */

const PICTURE = /\.(png|jpe?g|jpe|jfif|gif|webp|bmp|tiff?|svgz?|hei[cf]|avif|apng)$/i;
const AT_ONCE = 3;

/** A folder gathers sidecars, notes and hidden files, which nobody means as symbols. @param {string} path */
function isPictureInFolder(path) {
  return PICTURE.test(path) && !path.split("/").some((part) => /^[.~]|^__MACOSX$|^@eaDir$/.test(part));
}

/** @param {Partial<HTMLInputElement>} kind @returns {Promise<File[]>} */
export function chooseFiles(kind) {
  const input = element("input", { type: "file", ...kind });
  return new Promise((resolve) => {
    const wanted = (/** @type {File} */ file) =>
      !kind.webkitdirectory || isPictureInFolder(file.webkitRelativePath);
    input.onchange = () => resolve([...(input.files ?? [])].filter(wanted));
    input.oncancel = () => resolve([]);
    input.click();
  });
}

/** @param {FileSystemEntry} entry @returns {Promise<File[]>} */
async function picturesIn(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return isPictureInFolder(entry.fullPath)
      ? [await new Promise((resolve, reject) => file.file(resolve, reject))]
      : [];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(picturesIn))).flat());
  }
}

/** @param {DataTransfer} transfer */
export async function droppedFiles(transfer) {
  // The items can be read only until the first pause.
  const found = [...transfer.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? picturesIn(entry) : file ? [file] : [];
  });
  return (await Promise.all(found)).flat();
}

/** Sends one file, and makes the edit that takes it. @param {File} file @param {(upload: number) => Edit} change */
export function withUpload(file, change) {
  return upload(file).then(
    (number) => edit(change(number)),
    (error) => [refusalOf(file, error)],
  );
}

/** @param {File} file @param {unknown} error @returns {Problem} */
function refusalOf(file, error) {
  const problem = problemOf(error);
  return { ...problem, place: problem.place ?? file.name };
}

/** Adds the files as one step to undo. Gives the reasons why any were refused. @param {File[]} files @param {(sent: number) => void} progress */
export async function addFiles(files, progress) {
  const sorted = [...files].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  /** @type {(number | Problem)[]} */
  const results = [];
  const pending = sorted.entries();
  let sent = 0;
  const work = async () => {
    for (const [index, file] of pending) {
      results[index] = await upload(file).catch((error) => refusalOf(file, error));
      progress(++sent);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  const uploads = results.filter((result) => typeof result === "number");
  const refused = results.filter((result) => typeof result !== "number");
  return [...refused, ...(uploads.length > 0 ? await edit({ do: "add", uploads }) : [])];
}
