// The line that tells what the present symbols give, and what should be looked at before printing.

import { box, button, element, fill } from "./dom.js";
import { count, say, themeName } from "./language.js";
import { note, sentence, toastProblems } from "./problems.js";
import { edit, state, watch } from "./server.js";
import { openSymbol } from "./symbol-dialog.js";

/** @import { Problem } from "./types.js" */

/** @param {number} cards @param {number} perCard */
function deckSize(cards, perCard) {
  return `${count(cards, "card", "carte")} ${say("of", "de")} ${perCard}`;
}

/** "40 pictures: 31 cards of 6; 17 more for 57 cards of 8" */
function line() {
  const { deck, next, own, atHand, symbols } = state;
  const builtIn = own > 0 && deck ? symbols.length - own : 0;
  const arePictures = symbols.slice(0, own).every((symbol) => symbol.isPicture);
  let stock = arePictures ? count(own, "picture", "image") : count(own, "symbol", "symbole");
  if (own === 0) stock = themeName(state.values.theme ?? "classic");
  if (builtIn > 0) stock += say(` and ${builtIn} built in`, ` et ${count(builtIn, "", "intégré")}`);
  const gives = deck ? deckSize(deck.cards.length, deck.perCard) : say("no deck yet", "pas encore de jeu");
  const more =
    own > 0 &&
    next &&
    `${next.symbols - atHand} ${say("more for", "de plus pour")} ${deckSize(next.cards, next.perCard)}`;
  return [element("strong", {}, stock + say(": ", " : ") + gives), more && say("; ", " ; ") + more];
}

export function outlook() {
  const text = element("p", { role: "status" });
  const isToppedUp = () => !["none", undefined].includes(state.values["top-up"]);
  const toggle = async () =>
    toastProblems(await edit({ do: "set", values: { "top-up": isToppedUp() ? null : "classic" } }));
  // Left to itself, a deck grows no further than 8 symbols a card.
  const wouldGrow = () =>
    state.next &&
    (state.values["per-card"] ||
      (state.deck?.perCard ?? 0) < 8 ||
      state.next.perCard === state.deck?.perCard);
  const topUp = button("link", toggle);
  watch(() => {
    fill(text, ...line());
    topUp.hidden = state.own === 0 || !(isToppedUp() || wouldGrow() || !state.deck);
    topUp.textContent = isToppedUp()
      ? say("Use only my own", "Garder seulement les miens")
      : say("Fill up with built-in symbols", "Compléter avec des symboles intégrés");
  });
  return box("outlook", text, topUp);
}

export function warnings() {
  const root = box("notes");
  watch(() => {
    // Warnings of one kind share their remedy.
    /** @type {Map<string, {problem: Problem, names: Set<string>}>} */
    const kinds = new Map();
    for (const { name, warnings } of state.symbols) {
      for (const problem of warnings) {
        const kind = kinds.get(problem.hints[0]) ?? { problem, names: new Set() };
        kinds.set(problem.hints[0], { ...kind, names: kind.names.add(name) });
      }
    }
    const row = (/** @type {{problem: Problem, names: Set<string>}} */ { problem, names }) => {
      const links = [...names].slice(0, 8).map((name) => button("link", () => openSymbol(name), name));
      return box("note warning names", ...links, names.size > links.length && "…", sentence(problem.message));
    };
    fill(
      root,
      ...[...state.notices, ...state.warnings].map((warning) => note(warning, "warning")),
      ...[...kinds.values()].map(row),
    );
  });
  return root;
}
