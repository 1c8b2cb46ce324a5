// One control for each kind of option. Each reports a new value, and can be brought up to date.

import { box, button, element, fill, icon } from "./dom.js";
import { chooseFiles, withUpload } from "./files.js";
import { say } from "./language.js";
import { state } from "./server.js";

/**
 * @import { Field } from "./fields.js"
 * @import { Problem } from "./types.js"
 * @typedef {{set: (value: string, others?: Record<string, string>) => void, report: (problems: Problem[]) => void}} Sender
 * @typedef {{root: HTMLElement, update: (value: string) => void}} Control
 * @typedef {(field: Field, sender: Sender) => Control} Maker
 */

/** @param {[string, string][]} choices */
function options(choices) {
  return choices.map(([value, label]) => element("option", { value }, label));
}

/** @type {Maker} */
function select({ name, choices = [] }, { set }) {
  const root = element("select", { id: name, onchange: () => set(root.value) }, ...options(choices));
  const update = (/** @type {string} */ given) => {
    const value = name === "game" && given === "dobble" ? "" : given.toLowerCase();
    // A flag may have given a value that the page does not offer.
    if (![...root.options].some((option) => option.value === value))
      root.append(...options([[value, value]]));
    root.value = value;
  };
  return { root, update };
}

/** @type {Maker} */
function text({ name, placeholder = "" }, { set }) {
  const root = element("input", {
    id: name,
    type: "text",
    placeholder,
    autocomplete: "off",
    spellcheck: false,
  });
  let isTyping = false;
  root.oninput = () => (isTyping = true);
  root.onblur = () => (isTyping = false);
  root.onchange = () => {
    isTyping = false;
    set(root.value);
  };
  return { root, update: (value) => isTyping || (root.value = value) };
}

/** @type {Record<string, number | undefined>} */
const IN_MM = { cm: 10, in: 25.4, pt: 25.4 / 72, "%": 0.01 };

/** @type {Maker} */
function slider({ name, range = [0, 1, 1], format = String }, { set }) {
  const [min, max, step] = range.map(String);
  const input = element("input", { id: name, type: "range", min, max, step });
  const output = element("output");
  const label = (/** @type {number} */ value) => (input.ariaValueText = output.value = format(value));
  let timer = 0;
  input.oninput = () => label(input.valueAsNumber);
  // A held arrow key makes one change, not twenty.
  input.onchange = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = 0;
      set(input.value);
    }, 120);
  };
  const update = (/** @type {string} */ given) => {
    if (timer || input.matches(":active")) return;
    const unit = IN_MM[/[a-z%]*$/.exec(given)?.[0] ?? ""] ?? 1;
    const value = given ? parseFloat(given.replace(",", ".")) * unit : (state.deck?.gap ?? 0);
    input.value = String(value);
    label(value);
  };
  return { root: box("slider", input, output), update };
}

/** @type {Maker} */
function toggle({ name }, { set }) {
  const root = element("input", { id: name, type: "checkbox", onchange: () => set(String(root.checked)) });
  return { root, update: (value) => (root.checked = /^(true|yes|y|on|1|x|vrai|oui)$/i.test(value)) };
}

/** @type {Maker} */
function shape({ label }, { set }) {
  const shapes = /** @type {const} */ ([
    ["circle", say("Circle", "Cercle")],
    ["square", say("Square", "Carré")],
    ["hexagon", say("Hexagon", "Hexagone")],
    ["rectangle", say("Rectangle", "Rectangle")],
  ]);
  const buttons = shapes.map(([name, title]) => {
    // Only a rectangle may have two lengths.
    const longer = () => `${Math.max(state.deck?.width ?? 85, state.deck?.height ?? 0)}mm`;
    const choose = () =>
      set(name, name !== "rectangle" && state.deck?.shape === "rectangle" ? { size: longer() } : {});
    return Object.assign(button("", choose, icon(name)), { title, ariaLabel: title, value: name });
  });
  const root = element("div", { className: "segments", role: "group", ariaLabel: label }, ...buttons);
  const update = (/** @type {string} */ value) =>
    buttons.forEach(
      (one) => (one.ariaPressed = String(one.value === (state.deck?.shape ?? (value || "circle")))),
    );
  return { root, update };
}

/** Nothing, a pattern, a colour or a picture. @type {Maker} */
function paint({ name, label, choices = [] }, { set, report }) {
  const kind = element("select", { id: name }, ...options(choices));
  const colour = element("input", { type: "color", value: name === "background" ? "#fff4d6" : "#1d3f8a" });
  colour.ariaLabel = `${label}: ${say("colour", "couleur")}`;
  const pickPicture = async () => {
    const [file] = await chooseFiles({ accept: "image/*,.heic" });
    report(file ? await withUpload(file, (upload) => ({ do: "cover", option: name, upload })) : []);
  };
  const another = button("icon-button", pickPicture, icon("picture"));
  another.title = another.ariaLabel = say("Choose another picture", "Choisir une autre image");
  kind.onchange = () =>
    kind.value === "picture" ? pickPicture() : set(kind.value === "colour" ? colour.value : kind.value);
  colour.onchange = () => set(kind.value === "pattern" ? `pattern:${colour.value}` : colour.value);
  const update = (/** @type {string} */ value) => {
    if (/^(none)?$/i.test(value)) kind.value = name === "back" && state.deck?.back ? "pattern" : "none";
    else kind.value = /^pattern/i.test(value) ? "pattern" : /[./]/.test(value) ? "picture" : "colour";
    colour.value = /#[\da-f]{6}$/i.exec(value)?.[0] ?? colour.value;
    colour.hidden = !["colour", "pattern"].includes(kind.value);
    another.hidden = kind.value !== "picture";
  };
  return { root: box("row", kind, colour, another), update };
}

/** @type {Maker} */
function extras({ label, choices = [] }, { set }) {
  const root = element("div", { className: "ticks", role: "group", ariaLabel: label });
  const boxes = choices.map(([value]) => element("input", { type: "checkbox", value }));
  fill(root, ...boxes.map((input, index) => element("label", {}, input, choices[index][1])));
  root.onchange = () =>
    set(boxes.flatMap((input) => (input.checked ? [input.value] : [])).join(",") || "none");
  return { root, update: (value) => boxes.forEach((input) => (input.checked = value.includes(input.value))) };
}

/** @type {Record<Field["kind"], Maker>} */
export const CONTROLS = { select, text, slider, switch: toggle, shape, paint, extras };
