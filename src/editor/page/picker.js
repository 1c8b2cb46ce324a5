// Searches the built-in symbols.

import { findBuiltIn, problemOf } from "./core.js";
import { openDialog } from "./dialog.js";
import { arrowKeys, box, element, fill, list } from "./dom.js";
import { say } from "./language.js";
import { show } from "./pictures.js";
import { note } from "./problems.js";
import { isEnter } from "./typing.js";

/** @import { BuiltIn, Icon } from "./types.js" */

/** How long typing must pause, in milliseconds. */
const PAUSE = 150;

/** @param {string} start What to search for at first. @returns {Promise<Icon | null>} */
export function pickBuiltIn(start) {
  const { root, title, body, signal } = openDialog("picker");
  title.textContent = say("built-in-symbols");
  /** @type {Icon | null} */
  let chosen = null;
  const [grid, standing] = [box("tiles"), element("div", { role: "status" })];
  arrowKeys(grid);
  const showTiles = list(grid, () => {
    const [image, label] = [element("img", { alt: "", draggable: false }), element("span")];
    const tile = element("button", { type: "button", className: "tile" }, image, label);
    const update = (/** @type {BuiltIn} */ { art, name, picture }) => {
      show(image, picture);
      tile.title = label.textContent = name;
      tile.onclick = () => {
        chosen = { art, name };
        root.close();
      };
    };
    return { root: tile, update };
  });
  const input = element("input", {
    type: "text",
    inputMode: "search",
    value: start,
    ariaLabel: say("search"),
    placeholder: say("search"),
  });
  let timer = 0;
  const search = async () => {
    clearTimeout(timer);
    const query = input.value;
    const found = await findBuiltIn(query).catch((error) => problemOf(error));
    if (query !== input.value) return;
    showTiles(Array.isArray(found) ? found : []);
    fill(standing, Array.isArray(found) ? found.length === 0 && say("nothing-found") : note(found, "error"));
  };
  input.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(search, PAUSE);
  };
  input.onkeydown = (event) =>
    void (isEnter(event) && search().then(() => grid.querySelector("button")?.focus()));
  fill(body, input, standing, grid);
  input.select();
  input.focus();
  search();
  return new Promise((resolve) => signal.addEventListener("abort", () => resolve(chosen)));
}
