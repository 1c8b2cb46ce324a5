// Every symbol as it will print.

import { edit, state, watch } from "./core.js";
import { arrowKeys, box, button, element, icon, list } from "./dom.js";
import { say } from "./language.js";
import { show } from "./pictures.js";
import { toastProblems } from "./problems.js";
import { selection } from "./selection.js";
import { CUTS, openSymbol } from "./symbol-dialog.js";

/** @import { DeckSymbol, Edit } from "./types.js" */

export function tray() {
  const toAll = async (/** @type {(symbol: DeckSymbol) => Edit[]} */ change) => {
    const edits = state.symbols.filter(({ id }) => several.chosen.has(id)).flatMap(change);
    if (edits.length === 0) return;
    several.stop();
    toastProblems(await edit({ do: "several", edits }));
  };
  const cuts = CUTS.map((cut) =>
    button(
      "plain",
      () => toAll(({ id, photo }) => (photo ? [{ do: "cut", symbol: id, cut, crop: null }] : [])),
      say(`cut-${cut}`),
    ),
  );
  const remove = button(
    "plain danger",
    () => toAll(({ id }) => [{ do: "remove", symbol: id }]),
    icon("bin"),
    say("remove"),
  );
  const several = selection(say("select-symbols"), () => update(), [remove, ...cuts]);

  const tile = () => {
    const image = element("img", { alt: "", draggable: false });
    const name = element("span");
    const badge = element("b", { className: "badge", ariaHidden: "true" }, "!");
    const root = element("button", { type: "button", className: "tile" }, image, name, badge);
    const update = (/** @type {DeckSymbol} */ symbol) => {
      if (symbol.faces[0]) show(image, symbol.faces[0]);
      root.title = name.textContent = symbol.name;
      badge.hidden = symbol.warnings.length === 0;
      root.ariaLabel = badge.hidden
        ? null
        : say("with-warnings", { name: symbol.name, count: symbol.warnings.length });
      several.join(root, symbol.id, () => openSymbol(symbol.id));
    };
    return { root, update };
  };
  const [used, spare] = [box("tiles"), box("tiles spare")];
  const [showUsed, showSpare] = [used, spare].map((grid) => list(grid, tile));
  [used, spare].forEach(arrowKeys);
  const [heading, spareHeading] = [element("h2"), element("span")];
  const fold = element("details", {}, element("summary", {}, spareHeading, icon("down")), spare);
  const update = () => {
    const inDeck = state.symbols.filter((symbol) => symbol.isUsed || !state.deck);
    const others = state.symbols.slice(inDeck.length);
    several.keep((id) => state.symbols.some((symbol) => symbol.id === id));
    showUsed(inDeck);
    showSpare(others);
    cuts.forEach((one) => (one.hidden = !state.symbols.some((symbol) => symbol.photo)));
    heading.textContent = say("in-this-deck", { count: inDeck.length });
    spareHeading.textContent = say("left-over", { count: others.length });
    fold.hidden = others.length === 0;
    document.body.style.setProperty("--card", state.deck?.colour ?? "#fff");
  };
  watch(update);
  return box("tray", box("row spread", heading, several.toggle), several.bar, used, fold);
}
