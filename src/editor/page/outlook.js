// The line that tells what the present symbols give, and what should be looked at before printing.

import { edit, state, watch } from "./core.js";
import { box, button, element, fill } from "./dom.js";
import { say } from "./language.js";
import { note, sentence, toastProblems } from "./problems.js";
import { openSymbol } from "./symbol-dialog.js";

/** @import { DeckSymbol, Problem } from "./types.js" */

/** "40 pictures: 31 cards of 6; 17 more for 57 cards of 8", and "9 pictures will not print". */
function lines() {
  const { deck, next, own, atHand, symbols, themes, theme } = state;
  const kind = symbols.slice(0, own).every((symbol) => symbol.isPicture) ? "pictures" : "symbols";
  const mine = say(`own-${kind}`, { count: own });
  const builtIn = deck ? symbols.length - own : 0;
  const stock =
    themes.find(({ name }) => name === theme)?.label ??
    (builtIn > 0 ? say("and-built-in", { mine, count: builtIn }) : mine);
  const gives = deck ? say("deck-size", { cards: deck.cards.length, perCard: deck.perCard }) : say("no-deck");
  const more =
    own > 0 && next && say("more-for", { count: next.symbols - atHand, deck: say("deck-size", next) });
  const unused = deck ? symbols.filter((symbol) => !symbol.isUsed).length : 0;
  return [
    element("span", {}, element("strong", {}, say("stock-gives", { stock, gives })), more),
    unused > 0 && element("span", { className: "unused" }, say(`unused-${kind}`, { count: unused })),
  ];
}

export function outlook() {
  const text = element("p", { role: "status" });
  const toggle = async () =>
    toastProblems(await edit({ do: "set", values: { "top-up": state.isToppedUp ? null : "classic" } }));
  // Left to itself, a deck grows no further than 8 symbols a card.
  const wouldGrow = () =>
    state.next &&
    (state.values["per-card"] ||
      (state.deck?.perCard ?? 0) < 8 ||
      state.next.perCard === state.deck?.perCard);
  const topUp = button("link", toggle);
  watch(() => {
    fill(text, ...lines());
    topUp.hidden = state.own === 0 || !(state.isToppedUp || wouldGrow() || !state.deck);
    topUp.textContent = say(state.isToppedUp ? "only-my-own" : "fill-up");
  });
  return box("outlook", text, topUp);
}

export function warnings() {
  const root = box("notes");
  watch(() => {
    /** @type {Map<string, {problem: Problem, symbols: Set<DeckSymbol>}>} */
    const kinds = new Map();
    for (const symbol of state.symbols) {
      for (const problem of symbol.warnings) {
        const kind = kinds.get(problem.id) ?? { problem, symbols: new Set() };
        kinds.set(problem.id, { ...kind, symbols: kind.symbols.add(symbol) });
      }
    }
    const row = (/** @type {{problem: Problem, symbols: Set<DeckSymbol>}} */ { problem, symbols }) => {
      const links = [...symbols]
        .slice(0, 8)
        .map(({ id, name }) => button("link", () => openSymbol(id), name));
      return box(
        "note warning names",
        ...links,
        symbols.size > links.length && "…",
        sentence(problem.message),
      );
    };
    fill(
      root,
      ...[...state.notices, ...state.warnings].map((warning) => note(warning, "warning")),
      ...[...kinds.values()].map(row),
    );
  });
  return root;
}
