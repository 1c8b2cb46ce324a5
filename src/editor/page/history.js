// Undo and redo, by button and by key.

import { enable, iconButton } from "./dom.js";
import { say } from "./language.js";
import { toastProblems } from "./problems.js";
import { edit, state, watch } from "./server.js";

/** @param {"undo" | "redo"} direction */
async function travel(direction) {
  toastProblems(await edit({ do: direction }));
}

/** @param {AbortSignal} [signal] */
export function historyButtons(signal) {
  const undo = iconButton("undo", say("Undo", "Annuler"), () => travel("undo"));
  const redo = iconButton("redo", say("Redo", "Rétablir"), () => travel("redo"));
  watch(() => {
    enable(undo, state.canUndo);
    enable(redo, state.canRedo);
  }, signal);
  return [undo, redo];
}

/** @param {KeyboardEvent} event */
export function historyKeys(event) {
  const key = event.key?.toLowerCase();
  const isTyping = event.target instanceof Element && event.target.matches("textarea, input[type=text]");
  if (!(event.ctrlKey || event.metaKey) || isTyping || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  travel(key === "y" || event.shiftKey ? "redo" : "undo");
}
