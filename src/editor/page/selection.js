// Choosing several tiles of a grid, to do one thing to them all.

import { box, button, element, enable, fill } from "./dom.js";
import { say } from "./language.js";

/** @param {string} label Of the button that starts it. @param {() => void} changed @param {HTMLButtonElement[]} actions */
export function selection(label, changed, actions) {
  /** @type {Set<number>} */
  const chosen = new Set();
  let isOn = false;
  const count = element("span", { role: "status" });
  const bar = box("selection", count, ...actions);
  const update = () => {
    fill(toggle, isOn ? say("done") : label);
    bar.hidden = !isOn;
    count.textContent = say("chosen", { count: chosen.size });
    actions.forEach((action) => enable(action, chosen.size > 0));
  };
  const turn = (/** @type {boolean} */ on) => {
    isOn = on;
    chosen.clear();
    update();
    changed();
  };
  const toggle = button("link", () => turn(!isOn));
  update();
  return {
    toggle,
    bar,
    chosen,
    stop: () => turn(false),
    /** Forgets those that have gone. @param {(key: number) => boolean} isThere */
    keep(isThere) {
      chosen.forEach((key) => isThere(key) || chosen.delete(key));
      update();
    },
    /** Has a tile do `open`, unless tiles are being chosen. @param {HTMLElement} tile @param {number} key @param {() => void} open */
    join(tile, key, open) {
      tile.ariaPressed = isOn ? String(chosen.has(key)) : null;
      tile.onclick = () => {
        if (!isOn) return open();
        if (!chosen.delete(key)) chosen.add(key);
        tile.ariaPressed = String(chosen.has(key));
        update();
      };
    },
  };
}
