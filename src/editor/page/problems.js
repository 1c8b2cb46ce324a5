// Shows errors and warnings in the page's own terms.

import { box, element, fill, iconButton } from "./dom.js";
import { FIELDS } from "./fields.js";
import { inFrench } from "./french.js";
import { isFrench, say } from "./language.js";
import { events, state } from "./server.js";

/** @import { Problem } from "./types.js" */

/** A message as a sentence, with the page's labels where it names a flag. @param {string} message */
export function sentence(message) {
  const label = (/** @type {string} */ flag, /** @type {string} */ name) => {
    const field = FIELDS.find((field) => field.name === name);
    return field ? say(`“${field.label}”`, `« ${field.label} »`) : flag;
  };
  const text = say(message, isFrench ? inFrench(message) : "")
    .replace(/: --top-up \w+$|; or lower --min-size$/, "")
    .replace("--paper card", say("“One card a page”", "« Une carte par page »"))
    .replace(/--([a-z-]+)/g, label);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** The file or word at fault. An option or the project's own list says nothing that its place on the page does not. @param {Problem} problem */
function culprit({ place }) {
  const isOwn = !place || place in state.defaults || /symbols\.csv$| theme$/.test(place);
  return isOwn ? null : place.replace(state.folder, "").replace(/^[/\\](pictures[/\\])?/, "");
}

/** @param {Problem} problem @param {"error" | "warning"} kind */
export function note(problem, kind) {
  const place = culprit(problem);
  return box(
    `note ${kind}`,
    place && element("strong", {}, place),
    element("p", {}, sentence(problem.message)),
    ...problem.hints.slice(0, 4).map((hint) => element("p", { className: "hint" }, sentence(hint))),
  );
}

/** A place beside a control for what went wrong there, which screen readers announce. */
export function errorBox() {
  const root = element("div", { className: "errors", role: "alert" });
  const report = (/** @type {Problem[]} */ problems) => {
    const dismiss = iconButton("close", say("Dismiss", "Masquer"), () => fill(root));
    fill(root, ...problems.map((problem) => note(problem, "error")), problems.length > 0 && dismiss);
    return problems.length === 0;
  };
  return { root, report };
}

export const toasts = element("div", { className: "toasts", role: "status" });
let timer = 0;
// What it said may no longer be true.
events.addEventListener("state", () => fill(toasts));

/** Says something for a few seconds. @param {import("./dom.js").Child[]} content */
export function toast(...content) {
  fill(toasts, box("toast", ...content));
  clearTimeout(timer);
  timer = setTimeout(() => fill(toasts), 9000);
}

/** For controls that have no room beside them. @param {Problem[]} problems */
export function toastProblems(problems) {
  if (problems.length > 0) toast(note(problems[0], "error"));
}
