// The pane of options.

import { CONTROLS } from "./controls.js";
import { box, button, element, icon } from "./dom.js";
import { FIELDS } from "./fields.js";
import { say } from "./language.js";
import { errorBox, toast, toastProblems } from "./problems.js";
import { edit, state, watch } from "./server.js";

/** @import { Problem, Values } from "./types.js" */

function countPins() {
  return state.deck?.cards.flatMap((card) => card.slots).filter((slot) => slot.isPinned).length ?? 0;
}

/** Sets options, and says so if that has cost the user their pins. @param {Values} values */
async function setOptions(values) {
  const pins = countPins();
  const problems = await edit({ do: "set", values });
  if (countPins() < pins) {
    toast(
      say(
        "The cards were laid out anew, without their pins. Undo brings them back.",
        "Les cartes ont été redisposées, sans leurs épingles. Annulez pour les retrouver.",
      ),
    );
  }
  return problems;
}

/** @param {import("./fields.js").Field} field */
function row(field) {
  const errors = errorBox();
  const help = element("p", { className: "help" });
  const refresh = () => {
    control.update(state.values[field.name] ?? state.defaults[field.name]);
    root.hidden = field.applies?.() === false;
    help.textContent = field.help?.() ?? "";
  };
  const report = (/** @type {Problem[]} */ problems) => {
    refresh();
    errors.report(problems);
  };
  const resets = Object.fromEntries((field.resets ?? []).map((name) => [name, null]));
  const control = CONTROLS[field.kind](field, {
    set: (value, others) => setOptions({ ...resets, ...others, [field.name]: value }).then(report),
    report,
  });
  const label = element("label", { htmlFor: field.name }, field.label);
  const root = box(`field field-${field.kind} field-${field.name}`, label, control.root, help, errors.root);
  watch(() => report([]));
  return root;
}

/** @param {string} group */
function rows(group) {
  return FIELDS.filter((field) => field.group === group).map(row);
}

/** @param {string} title @param {Node[]} content */
function fold(title, ...content) {
  return element("details", {}, element("summary", {}, title, icon("down")), box("fields", ...content));
}

export function optionsPane() {
  const reseed = () =>
    setOptions({ seed: String((Number(state.values.seed ?? 1) % 1e9) + 1) }).then(toastProblems);
  const shuffle = button(
    "plain wide",
    reseed,
    icon("shuffle"),
    say("Shuffle all the cards", "Mélanger toutes les cartes"),
  );
  return element(
    "section",
    { className: "pane options", ariaLabel: say("Options", "Options") },
    element("h2", {}, say("Options", "Options")),
    box("fields", ...rows("common")),
    fold(say("Spacing", "Espacement"), ...rows("spacing"), shuffle),
    fold(say("Look", "Aspect"), ...rows("style")),
    fold(say("Printing", "Impression"), ...rows("print")),
  );
}
