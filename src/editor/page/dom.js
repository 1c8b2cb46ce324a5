// Builds elements. Text only ever goes in as text, never as markup.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  fill(made, ...children);
  return made;
}

/** @param {string} className @param {Child[]} children */
export function box(className, ...children) {
  return element("div", { className }, ...children);
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @param {string} className @param {() => unknown} onclick @param {Child[]} children */
export function button(className, onclick, ...children) {
  return element("button", { type: "button", className, onclick }, ...children);
}

/** @param {keyof typeof ICONS} name @param {string} label @param {() => unknown} onclick */
export function iconButton(name, label, onclick) {
  return Object.assign(button("icon-button", onclick, icon(name)), { title: label, ariaLabel: label });
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. @param {Element} control @param {boolean} isOn */
export function enable(control, isOn) {
  control.ariaDisabled = String(!isOn);
}

/**
 * Gives `parent` one child for each item. Children are kept where they can be, and so is the focus.
 * @template Item
 * @param {Element} parent
 * @param {() => {root: Element, update: (item: Item, index: number) => void}} create
 * @returns {(items: Item[]) => void}
 */
export function list(parent, create) {
  /** @type {ReturnType<typeof create>[]} */
  const children = [];
  return (items) => {
    children.splice(items.length).forEach((child) => child.root.remove());
    items.forEach((item, index) => {
      if (index === children.length) {
        children.push(create());
        parent.append(children[index].root);
      }
      children[index].update(item, index);
    });
  };
}

/** Makes a grid of buttons one stop for Tab, within which the arrow keys move. @param {HTMLElement} grid */
export function arrowKeys(grid) {
  const buttons = () => [...grid.querySelectorAll("button")];
  const rest = (/** @type {unknown} */ on) =>
    buttons().forEach((one) => (one.tabIndex = one === on ? 0 : -1));
  new MutationObserver(() =>
    rest(buttons().find((one) => one.getAttribute("tabindex") === "0") ?? buttons()[0]),
  ).observe(grid, {
    childList: true,
  });
  grid.addEventListener("focusin", (event) => rest(event.target));
  grid.addEventListener("keydown", (event) => {
    const all = buttons();
    const row = all.filter((one) => one.offsetTop === all[0].offsetTop).length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    all[all.findIndex((one) => one === event.target) + step]?.focus();
  });
}

/**
 * Follows a pointer from the press `start` until it is released. `finish` is told whether it was dragged.
 * @param {PointerEvent} start
 * @param {(event: PointerEvent) => void} move
 * @param {(wasDragged: boolean) => void} finish
 */
export function drag(start, move, finish) {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let hasMoved = false;
  const follow = (/** @type {PointerEvent} */ event) => {
    hasMoved ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > 3;
    if (hasMoved) move(event);
  };
  const end = (/** @type {PointerEvent} */ event) => {
    listening.abort();
    finish(hasMoved && event.type === "pointerup");
  };
  addEventListener("pointermove", follow, options);
  addEventListener("pointerup", end, options);
  addEventListener("pointercancel", end, options);
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  down: "m7 10 5 5 5-5",
  left: "m14 6-6 6 6 6",
  right: "m10 6 6 6-6 6",
  close: "m6 6 12 12M18 6 6 18",
  play: "M8 5v14l11-7z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.01",
  shuffle: "M4 7h3l9 10h4M4 17h3l9-10h4m-3-3 3 3-3 3m0 4 3 3-3 3",
  pin: "M9 4h6l-1 6 3 4H7l3-4zM12 14v6",
  turnRight: "M19 5v5h-5M19 10a7.5 7.5 0 1 0 0 5",
  turnLeft: "M5 5v5h5M5 10a7.5 7.5 0 1 1 0 5",
  resize: "M6 12V6h6M18 12v6h-6M6 6l12 12",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  tick: "m5 13 4 4 10-10",
  circle: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16",
  square: "M5 5h14v14H5z",
  hexagon: "M7.5 4.2h9L21 12l-4.5 7.8h-9L3 12z",
  decks: "M3.5 6H10l2 2.5h8.5V19h-17z",
  copy: "M9 9h11v11H9zM5 15V4h11",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m5 11.5L20 20",
  scissors:
    "M6.5 15a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5m11 0a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M8 15.5 17 4m-1 11.5L7 4",
  rectangle: "M6 3.5h12v17H6z",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const path = svgElement("path", { d: ICONS[name] });
  return svgElement("svg", { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" }, path);
}

/** @param {string} tag @param {Record<string, string>} attributes @param {Node[]} children */
export function svgElement(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.append(...children);
  return made;
}
