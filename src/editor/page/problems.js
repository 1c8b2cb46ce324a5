// Shows errors and warnings, which come worded for the page.

import { events } from "./core.js";
import { box, element, fill, iconButton } from "./dom.js";
import { say } from "./language.js";

/** @import { Problem } from "./types.js" */

/** @param {string} message */
export function sentence(message) {
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}

/** @param {Problem} problem @param {"error" | "warning"} kind @returns {HTMLElement} */
export function note({ place, message, hints, children = [] }, kind) {
  return box(
    `note ${kind}`,
    place && element("strong", {}, place),
    element("p", {}, sentence(message)),
    ...children.map((child) => note(child, kind)),
    ...hints.slice(0, 4).map((hint) => element("p", { className: "hint" }, sentence(hint))),
  );
}

/** A place beside a control for what went wrong there, which screen readers announce. @param {() => void} [dismissed] */
export function errorBox(dismissed) {
  const root = element("div", { className: "errors", role: "alert" });
  /** Says whether there were none. @param {Problem[]} problems @param {string} [heading] */
  const report = (problems, heading) => {
    const dismiss = iconButton("close", say("dismiss"), () => (dismissed ?? (() => fill(root)))());
    const head = heading && element("p", { className: "note error count" }, heading);
    fill(root, head, ...problems.map((problem) => note(problem, "error")), problems.length > 0 && dismiss);
    return problems.length === 0;
  };
  return { root, report };
}

export const toasts = element("div", { className: "toasts", role: "status" });
let timer = 0;
// What it said may no longer be true.
events.addEventListener("state", () => fill(toasts));

/** Says something for a while. @param {import("./dom.js").Child[]} content */
export function toast(...content) {
  // All that lies behind a dialog is out of reach.
  (document.querySelector("dialog[open]") ?? document.body).append(toasts);
  fill(toasts, box("toast", ...content));
  clearTimeout(timer);
  timer = setTimeout(() => fill(toasts), 15_000);
}

/** For controls that have no room beside them. @param {Problem[]} problems */
export function toastProblems(problems) {
  if (problems.length > 0) toast(box("notes", ...problems.map((problem) => note(problem, "error"))));
}
