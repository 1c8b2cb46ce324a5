// A photo with a frame over it, which the pointer or the keyboard moves and resizes.

import { postpone } from "./core.js";
import { box, clamp, drag, element } from "./dom.js";
import { say } from "./language.js";
import { show } from "./pictures.js";

/** @import { Crop, DeckSymbol } from "./types.js" */

const SMALLEST = 0.05;

/** @param {(crop: Crop) => void} commit */
export function cropper(commit) {
  const photo = element("img", { alt: "", draggable: false });
  const handle = box("handle");
  const frame = element("div", { className: "crop-frame", tabIndex: 0, role: "application" }, handle);
  frame.ariaLabel = say("crop-keys");
  const area = box("crop-area", photo, frame);
  const help = say("crop-help");
  const root = box("crop", area, element("p", { className: "help" }, help));
  let crop = { x: 0.5, y: 0.5, size: 1 };
  /** While the user is at it, answers about earlier crops must not move the frame. */
  let isHeld = false;
  const keyed = postpone(() => commit(crop), 400);

  /** A crop's size is a share of the photo's shorter side; these are its shares of the width and the height. */
  const shares = (/** @type {number} */ size) => {
    const aspect = photo.naturalWidth / photo.naturalHeight || 1;
    return [size * Math.min(1, 1 / aspect), size * Math.min(1, aspect)];
  };
  const place = (/** @type {Crop} */ wanted) => {
    const round = (/** @type {number} */ value) => Math.round(value * 1000) / 1000;
    const size = round(clamp(wanted.size, SMALLEST, 1));
    const [width, height] = shares(size);
    const inside = (/** @type {number} */ centre, /** @type {number} */ side) =>
      round(clamp(centre, side / 2, 1 - side / 2));
    crop = { x: inside(wanted.x, width), y: inside(wanted.y, height), size };
    const [left, top] = [crop.x - width / 2, crop.y - height / 2];
    for (const [name, share] of Object.entries({ left, top, width, height }))
      frame.style.setProperty(name, `${share * 100}%`);
  };
  let saved = crop;
  // Until the photo has come, its proportions are unknown.
  photo.addEventListener("load", () => {
    frame.hidden = false;
    place(saved);
  });
  frame.hidden = true;

  frame.onpointerdown = (start) => {
    const [from, { width, height }] = [crop, photo.getBoundingClientRect()];
    const move = (/** @type {PointerEvent} */ event) => {
      const [right, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (start.target !== handle)
        return place({ ...from, x: from.x + right / width, y: from.y + down / height });
      // The opposite corner stays where it is.
      const size = clamp(from.size + (right + down) / 2 / Math.min(width, height), SMALLEST, 1);
      const [wider, taller] = shares(size - from.size);
      place({ x: from.x + wider / 2, y: from.y + taller / 2, size });
    };
    isHeld = true;
    drag(start, move, (wasDragged) => {
      isHeld = false;
      if (wasDragged) commit(crop);
      else place(from);
    });
  };
  frame.onkeydown = (event) => {
    const step = {
      ArrowLeft: [-1, 0, 0],
      ArrowRight: [1, 0, 0],
      ArrowUp: [0, -1, 0],
      ArrowDown: [0, 1, 0],
      "+": [0, 0, 2],
      "=": [0, 0, 2],
      "-": [0, 0, -2],
    }[event.key];
    if (!step || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    place({ x: crop.x + step[0] / 50, y: crop.y + step[1] / 50, size: crop.size + step[2] / 50 });
    keyed.later();
  };

  const update = (/** @type {DeckSymbol["photo"]} */ shown) => {
    root.hidden = !shown || !["disc", "rounded"].includes(shown.cut);
    if (!shown || root.hidden || isHeld || keyed.isPending()) return;
    show(photo, shown.original);
    frame.dataset.cut = shown.cut;
    saved = shown.crop ?? { x: 0.5, y: 0.5, size: 1 };
    place(saved);
  };
  return { root, update };
}
