// The cards, or the sheets, as they will print.

import { openCard } from "./card-dialog.js";
import { events, life, problemOf, sheets, state, status, watch, watchStatus } from "./core.js";
import { arrowKeys, box, button, element, fill, icon, list } from "./dom.js";
import { mainKind, save } from "./downloads.js";
import { say } from "./language.js";
import { outlook, warnings } from "./outlook.js";
import { show, showEarly } from "./pictures.js";
import { note } from "./problems.js";
import { selection } from "./selection.js";

/** @import { Card, Problem, Sheet } from "./types.js" */

function sheetTile() {
  const image = element("img", { alt: "", draggable: false });
  const caption = element("figcaption");
  const update = (/** @type {Sheet} */ sheet, /** @type {number} */ index) => {
    caption.textContent = say("page-number", { number: index + 1 });
    image.style.aspectRatio = `${sheet.width} / ${sheet.height}`;
    show(image, sheet.picture);
  };
  return { root: element("figure", { className: "sheet" }, image, caption), update };
}

function cardGrid() {
  const again = button(
    "plain",
    () =>
      several.chosen.size > 0 &&
      save(
        mainKind(),
        [...several.chosen].map((index) => index + 1),
      ),
    icon("download"),
    say("download-chosen"),
  );
  const several = selection(say("select-cards"), () => update(), [again]);
  const grid = box("cards");
  const showCards = list(grid, () => {
    const image = element("img", { alt: "", draggable: false });
    const caption = element("span");
    const root = element("button", { type: "button", className: "card" }, image, caption);
    const update = (/** @type {Card} */ card, /** @type {number} */ index) => {
      show(image, card.picture);
      fill(caption, String(index + 1), card.slots.some((slot) => slot.isPinned) && icon("pin"));
      const names = card.slots.map((slot) => state.symbols[slot.symbol].name).join(", ");
      root.ariaLabel = say("card-with", { number: index + 1, names });
      several.join(root, index, () => openCard(index));
    };
    return { root, update };
  });
  const backImage = element("img", { alt: "", draggable: false });
  const back = box("card back", backImage, element("span", {}, say("back")));
  grid.append(back);
  arrowKeys(grid);
  let hasEarly = false;
  const update = () => {
    const { deck } = state;
    hasEarly = false;
    several.keep((index) => index < (deck?.cards.length ?? 0));
    showCards(deck?.cards ?? []);
    back.hidden = !deck?.back;
    if (deck?.back) show(backImage, deck.back);
    if (deck) grid.style.setProperty("--aspect", String(deck.width / deck.height));
  };
  const early = (/** @type {Event} */ event) => {
    const { index, source } = /** @type {CustomEvent} */ (event).detail;
    const image = grid.querySelectorAll(/** @type {"img"} */ ("button img"))[index];
    if (image) showEarly(image, source);
    hasEarly = true;
  };
  events.addEventListener("card", early, { signal: life.signal });
  watch(update);
  // The edit that they came from was refused or cancelled.
  watchStatus(() => hasEarly && status.waiting === 0 && update());
  const help = element("p", { className: "help" }, say("click-a-card"));
  return box("card-grid", box("row spread", help, several.toggle), several.bar, grid);
}

/** @param {Problem} problem */
function noDeck(problem) {
  const isTooFew = state.own > 0 && problem.id === "game-too-few-symbols";
  return [
    box("empty-card", icon("picture")),
    isTooFew ? box("note", say("add-more")) : note(problem, "error"),
  ];
}

/** For a deck that nobody has touched yet. @param {() => void} revealSymbols */
function welcome(revealSymbols) {
  const root = box(
    "welcome",
    element("p", {}, element("strong", {}, say("welcome")), " ", say("welcome-next")),
    button("plain", revealSymbols, icon("picture"), say("welcome-own")),
  );
  watch(() => (root.hidden = state.canUndo || state.canRedo || state.own > 0));
  return root;
}

/** @param {() => void} revealSymbols */
export function previewPane(revealSymbols) {
  const [cards, pages, trouble] = [cardGrid(), box("sheets"), box("trouble")];
  const showPages = list(pages, sheetTile);
  const advice = element("p", { className: "help" });
  let showsSheets = false;
  const tabs = [say("cards"), say("sheets")].map((label, index) => {
    const choose = () => {
      showsSheets = index === 1;
      update();
    };
    return button("", choose, label);
  });

  async function update() {
    const shown = state;
    tabs.forEach((tab, index) => (tab.ariaPressed = String(showsSheets === (index === 1))));
    [cards.hidden, pages.hidden] = [showsSheets || !shown.deck, !showsSheets || !shown.deck];
    fill(trouble, ...(shown.problem ? noDeck(shown.problem) : []));
    advice.textContent = pages.hidden ? "" : shown.advice.join(" ");
    if (pages.hidden) return;
    try {
      const found = await sheets();
      if (shown === state) showPages(found);
    } catch (error) {
      if (shown === state) fill(trouble, note(problemOf(error), "error"));
    }
  }
  watch(update);
  const body = box("preview-body", welcome(revealSymbols), warnings(), trouble, advice, cards, pages);
  // Sheets hold nothing that takes the focus, and must still scroll by keyboard.
  body.tabIndex = 0;
  return element(
    "section",
    { className: "preview", ariaLabel: say("pane-preview") },
    box(
      "preview-head",
      outlook(),
      element("div", { className: "segments", role: "group", ariaLabel: say("view") }, ...tabs),
    ),
    body,
  );
}
