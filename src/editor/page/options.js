// The pane of options.

import { CONTROLS } from "./controls.js";
import { edit, state, watch } from "./core.js";
import { box, button, element, icon } from "./dom.js";
import { say } from "./language.js";
import { errorBox, toastProblems } from "./problems.js";

/** A value that is refused stays in its field, beside the reason, until it is mended or dismissed. @param {number} index */
function row(index) {
  const { name, kind, label } = state.fields[index];
  const help = element("p", { className: "help" });
  let [sending, isRefused] = [0, false];
  const cancel = () => {
    isRefused = false;
    errors.report([]);
    control.cancel?.();
    update();
  };
  const errors = errorBox(cancel);
  const update = () => {
    const field = state.fields[index];
    // An earlier answer must not take back a later choice.
    if (kind === "text" || (sending === 0 && !isRefused)) control.update(field);
    root.hidden = !field.isShown && !isRefused;
    root.classList.toggle("refused", isRefused);
    help.textContent = field.help;
  };
  const send = async (/** @type {Parameters<typeof edit>[0]} */ change) => {
    sending += 1;
    isRefused = !errors.report(await edit(change));
    sending -= 1;
    update();
    return !isRefused;
  };
  const control = CONTROLS[kind](state.fields[index], {
    set: (value) => send({ do: "set", values: { [name]: value } }),
    // With a path, a style's file is not taken for a deck.toml.
    setFile: (file) =>
      send(async (upload) => {
        const sent = await upload(file, kind === "styles" ? file.name : undefined);
        return { do: "cover", option: name, upload: sent.upload };
      }),
    cancel,
  });
  const root = box(
    `field field-${kind} field-${name}`,
    element("label", { htmlFor: name }, label),
    control.root,
    help,
    errors.root,
  );
  // Undo, or another deck, brings other values, to which a refusal no longer applies.
  let shown = state.fields[index].value;
  watch(() => {
    const isOther = shown !== (shown = state.fields[index].value);
    if (isOther && isRefused && sending === 0) cancel();
    else update();
  });
  return root;
}

/** @param {string} group */
function rows(group) {
  return state.fields.flatMap((field, index) => (field.group === group ? [row(index)] : []));
}

/** @param {string} group @param {Node[]} more */
function fold(group, ...more) {
  return element(
    "details",
    {},
    element("summary", {}, say(`group-${group}`), icon("down")),
    box("fields", ...rows(group), ...more),
  );
}

export function optionsPane() {
  const reseed = () =>
    edit(async () => ({
      do: "set",
      values: { seed: String((Number(state.values.seed ?? 1) % 1e9) + 1) },
    })).then(toastProblems);
  return element(
    "section",
    { className: "pane options", ariaLabel: say("pane-options") },
    element("h2", {}, say("pane-options")),
    box("fields", ...rows("common")),
    fold("spacing", button("plain wide", reseed, icon("shuffle"), say("shuffle"))),
    fold("look"),
    fold("printing"),
  );
}
