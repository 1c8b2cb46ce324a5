// Every symbol as it will print.

import { arrowKeys, box, element, icon, list } from "./dom.js";
import { count, say } from "./language.js";
import { show } from "./pictures.js";
import { state, watch } from "./server.js";
import { openSymbol } from "./symbol-dialog.js";

/** @import { DeckSymbol } from "./types.js" */

function tile() {
  const image = element("img", { alt: "", loading: "lazy", draggable: false });
  const name = element("span");
  const badge = element("b", { className: "badge", ariaHidden: "true" }, "!");
  const root = element("button", { type: "button", className: "tile" }, image, name, badge);
  const update = (/** @type {DeckSymbol} */ symbol) => {
    show(image, symbol.faces[0] ?? "logo.svg");
    root.title = name.textContent = symbol.name;
    badge.hidden = symbol.warnings.length === 0;
    root.ariaLabel = badge.hidden
      ? null
      : `${symbol.name}, ${count(symbol.warnings.length, "warning", "avertissement")}`;
    root.onclick = () => openSymbol(symbol.name);
  };
  return { root, update };
}

export function tray() {
  const [used, spare] = [box("tiles"), box("tiles spare")];
  const [showUsed, showSpare] = [used, spare].map((grid) => list(grid, tile));
  [used, spare].forEach(arrowKeys);
  const [heading, spareHeading] = [element("h2"), element("span")];
  const fold = element("details", {}, element("summary", {}, spareHeading, icon("down")), spare);
  const root = box("tray", heading, used, fold);
  watch(() => {
    const inDeck = state.symbols.filter((symbol) => symbol.isUsed || !state.deck);
    const others = state.symbols.slice(inDeck.length);
    showUsed(inDeck);
    showSpare(others);
    heading.textContent = `${say("In this deck", "Dans ce jeu")} · ${inDeck.length}`;
    spareHeading.textContent = `${say("Left over", "En réserve")} · ${others.length}`;
    fold.hidden = others.length === 0;
    document.body.style.setProperty("--card", state.deck?.colour ?? "#fff");
  });
  return root;
}
