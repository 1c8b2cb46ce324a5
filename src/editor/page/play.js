// Try it: two cards of the deck appear, and the player clicks the match.

import { state, watch } from "./core.js";
import { openDialog } from "./dialog.js";
import { box, button, element, fill } from "./dom.js";
import { say } from "./language.js";
import { Stage } from "./stage.js";

/** @import { Card, Deck } from "./types.js" */

/** The symbols to find: the shared ones, except in games where nearly all are shared. @param {Deck} deck @param {Card[]} pair */
function answers(deck, pair) {
  const [first, second] = pair.map((card) => card.slots.map((slot) => slot.symbol));
  const isShared = (/** @type {number} */ symbol) => first.includes(symbol) && second.includes(symbol);
  return new Set([...first, ...second].filter((symbol) => isShared(symbol) !== deck.seeksDifferences));
}

/** Two cards that have an answer, one from each pile if there are two. @param {Deck} deck */
function deal(deck) {
  const any = (/** @type {Card[]} */ cards) => cards[Math.floor(Math.random() * cards.length)];
  const first = any(deck.cards.slice(0, deck.firstPile ?? undefined));
  const partners = (/** @type {Card[]} */ cards) =>
    cards.filter((card) => card !== first && answers(deck, [first, card]).size > 0);
  return [first, any(partners(deck.cards.slice(deck.firstPile ?? 0))) ?? any(partners(deck.cards)) ?? first];
}

export function openPlay() {
  const score = element("span", { className: "score" });
  const { root, title, body, signal } = openDialog("play-dialog", score);
  const message = element("p", { className: "prompt", role: "status" });
  const stages = [new Stage(), new Stage()];
  /** @type {Set<number>} */
  let wanted = new Set();
  let [found, started, timer] = [0, 0, 0];

  const next = () => {
    clearTimeout(timer);
    if (!state.deck) return root.close();
    const pair = deal(state.deck);
    stages.forEach((stage, index) => {
      stage.show(pair[index]);
      stage.root.classList.remove("solved");
      stage.buttons.forEach((one) => one.classList.remove("right", "wrong"));
    });
    [wanted, started] = [answers(state.deck, pair), performance.now()];
    message.textContent = state.deck.seeksDifferences
      ? say("play-differences")
      : say("play-matches", { count: wanted.size });
  };
  const mark = (/** @type {number} */ symbol) =>
    stages.forEach((stage) =>
      stage.buttons[stage.slots.findIndex((slot) => slot.symbol === symbol)]?.classList.add("right"),
    );
  const finish = (/** @type {string} */ verdict) => {
    wanted.forEach(mark);
    wanted.clear();
    stages.forEach((stage) => stage.root.classList.add("solved"));
    message.textContent = verdict;
    timer = setTimeout(next, 1500);
  };
  const guess = (/** @type {Stage} */ stage, /** @type {number} */ index) => {
    if (index < 0 || wanted.size === 0 || stage.buttons[index].classList.contains("right")) return;
    const { symbol } = stage.slots[index];
    if (!wanted.delete(symbol)) {
      stage.buttons[index].classList.add("wrong");
      message.textContent = say("play-wrong");
      return;
    }
    mark(symbol);
    if (wanted.size > 0 && !state.deck?.seeksDifferences) {
      message.textContent = say("play-more", { count: wanted.size });
      return;
    }
    const [name, seconds] = [
      state.symbols[symbol].name,
      Math.round((performance.now() - started) / 100) / 10,
    ];
    score.textContent = say("play-score", { count: ++found });
    finish(say("play-right", { name, seconds }));
  };
  for (const stage of stages) {
    // A key press clicks a button, and a pointer clicks a place.
    stage.root.onclick = (event) => {
      const pressed = stage.buttons.findIndex((one) => one === event.target);
      guess(stage, pressed < 0 ? stage.slotAt(event) : pressed);
    };
  }
  const reveal = () => wanted.size > 0 && finish(say("play-there"));

  title.textContent = say("try-it");
  fill(
    body,
    box("table", ...stages.map((stage) => stage.root)),
    box("dialog-foot", message, button("plain", reveal, say("play-show"))),
  );
  signal.addEventListener("abort", () => clearTimeout(timer));
  watch(next, signal);
}
