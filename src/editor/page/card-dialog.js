// One card: lay it out again, or drag, turn and resize its symbols.

import { edit, flush, postpone, state, watch } from "./core.js";
import { openDialog } from "./dialog.js";
import { box, button, clamp, drag, element, enable, fill, icon, iconButton } from "./dom.js";
import { historyButtons } from "./history.js";
import { say } from "./language.js";
import { errorBox } from "./problems.js";
import { placeAt, Stage } from "./stage.js";

/** @import { CardChange, Slot } from "./types.js" */

/** @typedef {Pick<Slot, "x" | "y" | "angle" | "size">} Pose */

const SMALLEST = 3;

/** What each key does to a pose. @type {Record<string, ((pose: Pose) => Partial<Pose>) | undefined>} */
const NUDGES = {
  ArrowLeft: ({ x }) => ({ x: x - 1 }),
  ArrowRight: ({ x }) => ({ x: x + 1 }),
  ArrowUp: ({ y }) => ({ y: y - 1 }),
  ArrowDown: ({ y }) => ({ y: y + 1 }),
  r: ({ angle }) => ({ angle: angle + 15 }),
  R: ({ angle }) => ({ angle: angle - 15 }),
  "+": ({ size }) => ({ size: size * 1.1 }),
  "=": ({ size }) => ({ size: size * 1.1 }),
  "-": ({ size }) => ({ size: size / 1.1 }),
};

class CardEditor {
  stage = new Stage();
  errors = errorBox();
  turnHandle = box("handle turn", icon("turnRight"));
  sizeHandle = box("handle grow", icon("resize"));
  ring = box("ring", this.turnHandle, this.sizeHandle);
  selected = -1;
  /** The selected symbol's pose, from the first move until Rondel has answered. @type {Pose | null} */
  held = null;
  nudges = postpone(() => this.pin(), 350);
  tools = [
    iconButton("turnLeft", say("turn-left"), () => this.nudge("R")),
    iconButton("turnRight", say("turn-right"), () => this.nudge("r")),
    iconButton("minus", say("smaller"), () => this.nudge("-")),
    iconButton("plus", say("larger"), () => this.nudge("+")),
  ];
  pinButton = button("plain", () => this.togglePin());

  /** @param {number} card */
  constructor(card) {
    this.card = card;
    const { root } = this.stage;
    root.append(this.ring);
    root.onpointerdown = (event) => this.press(event);
    root.addEventListener("focusin", (event) =>
      this.select(this.stage.buttons.findIndex((one) => one === event.target)),
    );
    // The press has chosen what to focus.
    root.onmousedown = (event) => event.preventDefault();
    root.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key.toLowerCase() === "p") this.togglePin();
      else if (this.nudge(event.key)) event.preventDefault();
    };
  }

  /** @returns {Slot | undefined} */
  get slot() {
    return this.stage.slots[this.selected];
  }

  update() {
    const card = state.deck?.cards[this.card];
    if (card) this.stage.show(card);
    const { slot } = this;
    const pose = this.held ?? slot;
    this.ring.hidden = !slot;
    if (slot && pose)
      [this.ring, this.stage.buttons[this.selected]].forEach((target) => placeAt(target, pose));
    this.stage.buttons.forEach((one, index) => one.classList.toggle("selected", index === this.selected));
    [...this.tools, this.pinButton].forEach((tool) => enable(tool, Boolean(slot)));
    fill(this.pinButton, icon("pin"), slot?.isPinned ? say("unpin") : say("pin"));
  }

  /** @param {number} index */
  select(index) {
    if (index === this.selected) return;
    flush();
    [this.selected, this.held] = [index, null];
    this.update();
  }

  /** @param {PointerEvent} start */
  press(start) {
    if (start.button !== 0) return;
    const handle = [this.turnHandle, this.sizeHandle].find((handle) => handle === start.target);
    if (!handle) this.select(this.stage.slotAt(start));
    const from = this.held ?? this.slot;
    if (!from) return;
    this.stage.buttons[this.selected].focus({ preventScroll: true });
    const first = this.stage.point(start);
    const bearing = (/** @type {typeof first} */ { x, y }) =>
      (Math.atan2(y - from.y, x - from.x) * 180) / Math.PI;
    const reach = (/** @type {typeof first} */ { x, y }) => Math.hypot(x - from.x, y - from.y);
    const move = (/** @type {PointerEvent} */ event) => {
      const now = this.stage.point(event);
      this.stage.root.classList.add("dragging");
      if (!handle) this.hold({ x: from.x + now.x - first.x, y: from.y + now.y - first.y });
      else if (handle === this.turnHandle) this.hold({ angle: from.angle + bearing(now) - bearing(first) });
      else this.hold({ size: from.size + 2 * (reach(now) - reach(first)) });
    };
    drag(start, move, (wasDragged) => {
      this.stage.root.classList.remove("dragging");
      if (wasDragged) return void this.pin();
      if (!this.nudges.isPending()) this.held = null;
      this.update();
    });
  }

  /** @param {Partial<Pose>} change */
  hold(change) {
    const before = this.held ?? this.slot;
    if (!before) return;
    const { x, y, angle, size } = { ...before, ...change };
    this.held = { x, y, angle: angle % 360, size: clamp(size, SMALLEST, state.deck?.width ?? size) };
    this.update();
  }

  /** A run of key presses makes one edit. @param {string} key */
  nudge(key) {
    const [change, pose] = [NUDGES[key], this.held ?? this.slot];
    if (!change || !pose) return false;
    this.hold(change(pose));
    this.nudges.later();
    return true;
  }

  pin() {
    if (!this.slot) return;
    const { x, y, angle, size } = this.held ?? this.slot;
    this.send({ do: "pin", symbol: state.symbols[this.slot.symbol].id, x, y, angle, size });
  }

  togglePin() {
    if (this.nudges.isPending()) return flush();
    if (this.slot?.isPinned) this.send({ do: "unpin", symbol: state.symbols[this.slot.symbol].id });
    else this.pin();
  }

  /** @param {CardChange} change */
  async send(change) {
    const sent = this.held;
    const problems = await edit({ do: "card", card: this.card, change });
    if (this.held === sent) this.held = null;
    this.update();
    this.errors.report(problems);
  }
}

/** @param {number} card */
export function openCard(card) {
  const editor = new CardEditor(card);
  const step = (/** @type {number} */ by) => {
    const count = state.deck?.cards.length ?? 1;
    editor.select(-1);
    editor.card = (editor.card + by + count) % count;
    // Another card's symbols should not be seen to glide into place.
    editor.stage.root.classList.add("still");
    update();
    editor.stage.root.getBoundingClientRect();
    editor.stage.root.classList.remove("still");
  };
  const history = box("row");
  const { root, title, body, signal } = openDialog(
    "card-dialog",
    history,
    iconButton("left", say("previous-card"), () => step(-1)),
    iconButton("right", say("next-card"), () => step(1)),
  );
  fill(history, ...historyButtons(signal));
  const again = button("plain", () => editor.send({ do: "again" }), icon("shuffle"), say("lay-out-again"));
  const help = say("card-help");
  fill(
    body,
    box("table", editor.stage.root, editor.errors.root),
    box("dialog-foot", again, box("row", ...editor.tools, editor.pinButton)),
    element("p", { className: "help" }, help),
  );
  function update() {
    if (!state.deck?.cards[editor.card]) return root.close();
    fill(
      title,
      say("card-number", { number: editor.card + 1 }),
      element("span", { className: "roomy" }, ` ${say("of-cards", { count: state.deck.cards.length })}`),
    );
    editor.update();
    editor.errors.report([]);
  }
  watch(update, signal);
  signal.addEventListener("abort", flush);
}
