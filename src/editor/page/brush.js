// A photo with all but its subject dimmed, and a brush that keeps or erases. A pointer, a finger or the keyboard moves it.

import { box, button, clamp, drag, element, svgElement } from "./dom.js";
import { historyButtons } from "./history.js";
import { say } from "./language.js";
import { show } from "./pictures.js";

/** @import { Details, Stroke } from "./types.js" */

const MOST_POINTS = 2000;

/** With no stroke, the photo is to be cut out anew. @param {(stroke: Stroke | null) => Promise<unknown>} commit @param {AbortSignal} signal */
export function brush(commit, signal) {
  const photo = element("img", { alt: "", draggable: false });
  const [veil, tip] = [svgElement("path", { class: "veil" }), svgElement("circle", { class: "tip" })];
  const sheet = svgElement("svg", { "aria-hidden": "true" }, veil, tip);
  const area = element("div", { className: "brush-area", tabIndex: 0, role: "application" }, photo, sheet);
  area.ariaLabel = say("brush-keys");
  const size = element("input", {
    type: "range",
    min: "1",
    max: "12",
    value: "4",
    ariaLabel: say("brush-size"),
  });
  let keeps = true;
  const modes = [true, false].map((value) =>
    button("", () => choose(value), say(value ? "brush-keep" : "brush-erase")),
  );
  const choose = (/** @type {boolean} */ value) => {
    keeps = value;
    modes.forEach((mode, index) => (mode.ariaPressed = String(index === (keeps ? 0 : 1))));
  };
  choose(true);
  const help = element("p", { className: "help" });
  const anew = button("link", () => commit(null), say("brush-anew"));
  const modeChoice = element(
    "div",
    { className: "segments", role: "group", ariaLabel: say("brush") },
    ...modes,
  );
  const root = box(
    "brush",
    area,
    box("row", modeChoice, size, ...historyButtons(signal)),
    box("row", help, anew),
  );

  /** The sheet's units are the photo's pixels, and a place is in shares of its width and height. */
  const pixels = (/** @type {[number, number]} */ [x, y]) => [
    x * photo.naturalWidth,
    y * photo.naturalHeight,
  ];
  const radius = () => size.valueAsNumber / 100;
  const reach = () => radius() * Math.max(photo.naturalWidth, photo.naturalHeight);
  /** @type {[number, number]} */
  let place = [0.5, 0.5];
  const moveTo = (/** @type {[number, number]} */ next) => {
    const [cx, cy] = pixels((place = next));
    Object.entries({ cx, cy, r: reach() }).forEach(([name, value]) => tip.setAttribute(name, String(value)));
  };
  const follow = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const { left, top, width, height } = photo.getBoundingClientRect();
    moveTo([(clientX - left) / width, (clientY - top) / height]);
  };
  photo.addEventListener("load", () => {
    sheet.setAttribute("viewBox", `0 0 ${photo.naturalWidth} ${photo.naturalHeight}`);
    veil.setAttribute("transform", `scale(${photo.naturalWidth} ${photo.naturalHeight})`);
    moveTo(place);
  });
  size.oninput = () => moveTo(place);

  /** Starts a stroke at the tip. It shows until the outline has taken it in. */
  const begin = () => {
    const stroke = {
      keeps,
      aspect: photo.naturalWidth / photo.naturalHeight,
      radius: radius(),
      points: [place],
    };
    const line = svgElement("path", {
      class: keeps ? "keeps" : "erases",
      "stroke-width": String(2 * reach()),
    });
    const extend = () => {
      const [x, y] = stroke.points[stroke.points.length - 1];
      const isFar = Math.hypot(x - place[0], y - place[1]) > stroke.radius / 8;
      if (isFar && stroke.points.length < MOST_POINTS) stroke.points.push(place);
      line.setAttribute("d", `M${stroke.points.map(pixels).join("L")}h0`);
    };
    extend();
    tip.before(line);
    return { extend, end: () => commit(stroke).finally(() => line.remove()) };
  };
  area.onpointermove = follow;
  area.onpointerdown = (start) => {
    if (!photo.naturalWidth || start.button !== 0 || !start.isPrimary) return;
    follow(start);
    const { extend, end } = begin();
    drag(start, (event) => (follow(event), extend()), end);
  };
  area.onkeydown = (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!photo.naturalWidth || (!step && event.key !== " ")) return;
    event.preventDefault();
    if (step) moveTo([clamp(place[0] + step[0] / 50, 0, 1), clamp(place[1] + step[1] / 50, 0, 1)]);
    else begin().end();
  };

  const update = (/** @type {Pick<Details, "photo" | "outline">} */ { photo: shown, outline }) => {
    root.hidden = !shown || outline === null;
    if (!shown || outline === null) return;
    show(photo, shown.original);
    veil.setAttribute("d", `M-1,-1H2V2H-1Z${outline}`);
    help.textContent = say(shown.cut === "sticker" ? "brush-help" : "brush-makes-sticker");
    anew.hidden = shown.cut !== "sticker" || shown.isWaiting;
  };
  return { root, update };
}
