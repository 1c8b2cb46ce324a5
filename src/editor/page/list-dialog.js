// Shows how a list is read, and lets that be changed before the list is added.

import { problemOf, readList } from "./core.js";
import { openDialog } from "./dialog.js";
import { box, button, element, enable, fill } from "./dom.js";
import { say } from "./language.js";
import { note } from "./problems.js";

/** @typedef {Record<string, string>} Values Options, by name. */

const WAYS = ["", "lines", "words", "pairs"];
const MOST_SHOWN = 200;

/** Gives the options to add it with, or nothing if it is not to be added. @param {File} file @param {string} heading @returns {Promise<Values | null>} */
export function reviewList(file, heading) {
  const { root, title, body, signal } = openDialog("list-dialog");
  title.textContent = heading;
  /** @type {Values} */
  let how = {};
  /** @type {Values | null} */
  let chosen = null;
  const [symbols, remarks] = [element("ol", { className: "list-symbols", tabIndex: 0 }), box("notes")];
  symbols.ariaLabel = say("pane-symbols");
  remarks.role = "status";
  const way = element(
    "select",
    { id: "list-way", onchange: () => read({ "read-as": way.value }) },
    ...WAYS.map((value) => element("option", { value }, say(`list-way-${value || "auto"}`))),
  );
  const header = element("input", {
    type: "checkbox",
    onchange: () => read({ header: String(header.checked) }),
  });
  const pictures = element("input", { type: "checkbox" });
  const add = button("primary", () => {
    if (add.ariaDisabled === "true") return;
    chosen = { ...how, ...(pictures.checked && { illustrate: "true" }) };
    root.close();
  });
  const read = async (/** @type {Values} */ change) => {
    const asked = (how = Object.fromEntries(
      Object.entries({ ...how, ...change }).filter(([, value]) => value),
    ));
    enable(add, false);
    const found = await readList(file, asked).catch((error) => problemOf(error));
    if (asked !== how) return;
    const rows = "symbols" in found ? found.symbols : [];
    const row = (/** @type {string[]} */ faces) =>
      element("li", {}, ...faces.map((face) => element("span", {}, face)));
    fill(symbols, ...rows.slice(0, MOST_SHOWN).map(row));
    if ("symbols" in found) header.checked = found.hasHeader;
    fill(
      remarks,
      ...("symbols" in found ? found.remarks.map((one) => note(one, "warning")) : [note(found, "error")]),
    );
    symbols.hidden = rows.length === 0;
    add.textContent = say("add-symbols", { count: rows.length });
    enable(add, rows.length > 0);
    if (document.activeElement === root) add.focus();
  };
  add.textContent = say("add");
  fill(
    body,
    box("field", element("label", { htmlFor: way.id }, say("list-way")), way),
    element("label", { className: "tick" }, header, say("list-has-header")),
    symbols,
    remarks,
    box("dialog-foot", element("label", { className: "tick" }, pictures, say("find-pictures")), add),
  );
  read({});
  return new Promise((resolve) => signal.addEventListener("abort", () => resolve(chosen)));
}
