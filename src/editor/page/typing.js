// Text fields. What is typed stays until it is saved or cancelled, whatever else happens.

import { report, status } from "./core.js";
import { element } from "./dom.js";

/** @type {WeakSet<EventTarget>} */
const unsaved = new WeakSet();

/** Whether Ctrl+Z belongs to this field, and not to the deck. @param {EventTarget | null} target */
export function isBeingTypedIn(target) {
  return target instanceof HTMLTextAreaElement ? target.value !== "" : target !== null && unsaved.has(target);
}

/** Safari ends a composition before it sends the Enter that ended it. @param {KeyboardEvent} event */
export function isEnter(event) {
  return event.key === "Enter" && !event.isComposing && event.keyCode !== 229;
}

/**
 * @param {Partial<HTMLInputElement>} properties
 * @param {(text: string) => Promise<boolean>} save Says whether the text was taken.
 * @param {AbortSignal} signal Ends with the field.
 * @param {(text: string | null) => void} [onType] Is told the text that is not saved yet.
 */
export function textField(properties, save, signal, onType) {
  const root = element("input", { type: "text", autocomplete: "off", spellcheck: false, ...properties });
  let saved = "";
  /** The last text that was sent, and whether it was taken. @type {[string, Promise<boolean>] | null} */
  let sent = null;
  const mark = (/** @type {boolean} */ isUnsaved) => {
    if (isUnsaved !== unsaved.has(root)) report({ typing: status.typing + (isUnsaved ? 1 : -1) });
    unsaved[isUnsaved ? "add" : "delete"](root);
  };
  const cancel = () => {
    mark(false);
    onType?.(null);
    [root.value, root.ariaInvalid, sent] = [saved, null, null];
  };
  const commit = async () => {
    if (!unsaved.has(root)) return true;
    const text = root.value;
    if (sent?.[0] !== text) sent = [text, save(text)];
    const isTaken = await sent[1];
    // More may have been typed meanwhile.
    if (root.value !== text) return isTaken;
    if (isTaken) cancel();
    else root.ariaInvalid = "true";
    onType?.(null);
    return isTaken;
  };
  root.oninput = () => {
    mark(true);
    onType?.(root.value);
  };
  root.addEventListener("keydown", (event) => isEnter(event) && commit());
  signal.addEventListener("abort", () => mark(false));
  const update = (/** @type {string} */ value) => {
    saved = value;
    if (!unsaved.has(root) && root.value !== value) root.value = value;
  };
  /** As if it had been typed. */
  const enter = (/** @type {string} */ text) => {
    root.value = text;
    mark(true);
    return commit();
  };
  return { root, update, commit, cancel, enter };
}
