// The cards, or the sheets, as they will print.

import { openCard } from "./card-dialog.js";
import { arrowKeys, box, button, element, fill, icon, list } from "./dom.js";
import { count, say } from "./language.js";
import { outlook, warnings } from "./outlook.js";
import { show } from "./pictures.js";
import { note } from "./problems.js";
import { problemOf, sheets, state, watch } from "./server.js";

/** @import { Card, Problem, Sheet } from "./types.js" */

function cardTile() {
  const image = element("img", { alt: "", loading: "lazy", draggable: false });
  const caption = element("span");
  const root = element("button", { type: "button", className: "card" }, image, caption);
  const update = (/** @type {Card} */ card, /** @type {number} */ index) => {
    show(image, card.picture);
    fill(caption, String(index + 1), card.slots.some((slot) => slot.isPinned) && icon("pin"));
    const names = card.slots.map((slot) => state.symbols[slot.symbol].name).join(", ");
    root.ariaLabel = `${say("Card", "Carte")} ${index + 1}: ${names}`;
    root.onclick = () => openCard(index);
  };
  return { root, update };
}

function sheetTile() {
  const image = element("img", { loading: "lazy", draggable: false });
  const caption = element("figcaption");
  const update = (/** @type {Sheet} */ sheet, /** @type {number} */ index) => {
    image.alt = caption.textContent = `Page ${index + 1}`;
    image.style.aspectRatio = `${sheet.width} / ${sheet.height}`;
    show(image, sheet.picture);
  };
  return { root: element("figure", { className: "sheet" }, image, caption), update };
}

function cardGrid() {
  const root = box("cards");
  const showCards = list(root, cardTile);
  const backImage = element("img", { alt: "", draggable: false });
  const back = box("card back", backImage, element("span", {}, say("Back", "Dos")));
  root.append(back);
  arrowKeys(root);
  watch(() => {
    const { deck } = state;
    showCards(deck?.cards ?? []);
    back.hidden = !deck?.back;
    if (deck?.back) show(backImage, deck.back);
    if (deck) root.style.setProperty("--aspect", String(deck.width / deck.height));
  });
  return root;
}

/** @param {Problem} problem */
function noDeck(problem) {
  const isTooFew = state.own > 0 && /need \d+ symbols/.test(problem.message);
  const advice = say(
    "Add a few more pictures or words, and the cards will appear here.",
    "Ajoutez encore quelques images ou quelques mots, et les cartes apparaîtront ici.",
  );
  return [box("empty-card", icon("picture")), isTooFew ? box("note", advice) : note(problem, "error")];
}

/** How to print, in a line. */
export function printingAdvice() {
  const sides = state.deck?.back ? say(", on both sides", ", en recto verso") : "";
  return say(`Print at actual size (100%)${sides}.`, `Imprimez en taille réelle (100 %)${sides}.`);
}

export function previewPane() {
  const [cards, pages, trouble] = [cardGrid(), box("sheets"), box("trouble")];
  const showPages = list(pages, sheetTile);
  const help = element("p", { className: "help" });
  let showsSheets = false;
  const tabs = [say("Cards", "Cartes"), say("Sheets", "Feuilles")].map((label, index) => {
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
    help.hidden = !shown.deck;
    help.textContent = showsSheets
      ? `${count(shown.deck?.sheets ?? 0, "sheet", "feuille")}${say(" of cards", " de cartes")}. ${printingAdvice()}`
      : say("Click a card to adjust it.", "Cliquez sur une carte pour la retoucher.");
    if (pages.hidden) return;
    try {
      const found = await sheets();
      if (shown === state) showPages(found);
    } catch (error) {
      if (shown === state) fill(trouble, note(problemOf(error), "error"));
    }
  }
  watch(update);
  return element(
    "section",
    { className: "preview", ariaLabel: say("Preview", "Aperçu") },
    box(
      "preview-head",
      outlook(),
      element("div", { className: "segments", role: "group", ariaLabel: say("View", "Vue") }, ...tabs),
    ),
    box("preview-body", warnings(), trouble, help, cards, pages),
  );
}
