// Puts the page together.

import {
  edit,
  events,
  life,
  problemOf,
  refresh,
  startAfresh,
  state,
  status,
  transport,
  use,
  watch,
  watchStatus,
} from "./core.js";
import { box, button, element, fill } from "./dom.js";
import { banners, header, progress } from "./header.js";
import { historyKeys, offerUndo } from "./history.js";
import { language, learn, say } from "./language.js";
import { optionsPane } from "./options.js";
import { previewPane } from "./preview.js";
import { note, toasts } from "./problems.js";
import { symbolsPane } from "./sources.js";

function build() {
  startAfresh();
  // A narrow window shows one pane at a time.
  const tabs = ["symbols", "preview", "options"].map((value) =>
    Object.assign(
      button("", () => reveal(value), say(`pane-${value}`)),
      { value },
    ),
  );
  const reveal = (/** @type {string} */ pane) => {
    document.body.dataset.pane = pane;
    tabs.forEach((tab) => (tab.ariaPressed = String(tab.value === pane)));
  };
  document.documentElement.lang = language;
  fill(
    document.body,
    header(() => refresh().finally(build)),
    banners(),
    element(
      "main",
      {},
      symbolsPane(() => reveal("symbols")),
      previewPane(() => reveal("symbols")),
      optionsPane(),
    ),
    element("nav", { ariaLabel: say("panes") }, ...tabs),
    toasts,
  );
  reveal(document.body.dataset.pane ?? "preview");
  watchStatus(() => (document.body.dataset.busy = String(status.waiting > 0)));
  watch(() => (document.title = [state.values.title, "Rondel"].filter(Boolean).join(" · ")));
  addEventListener("keydown", historyKeys, { signal: life.signal });
  // Another tab may have changed the deck.
  addEventListener("focus", () => status.waiting === 0 && refresh().catch(() => {}), { signal: life.signal });
}

/** Until there is a state, the cards show as they are laid out. */
function opening() {
  startAfresh();
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  const cards = box("cards");
  const show = (/** @type {Event} */ event) =>
    cards.append(
      box("card", element("img", { src: /** @type {CustomEvent} */ (event).detail.source, alt: "" })),
    );
  events.addEventListener("card", show, { signal: life.signal });
  const root = element(
    "main",
    { className: "opening" },
    element("h1", {}, say("opening")),
    progress(),
    cards,
  );
  fill(document.body, root);
  return root;
}

/** Shows the transport's deck, from the start. */
export async function open() {
  const root = opening();
  try {
    await refresh();
  } catch (error) {
    return fill(
      root,
      element("h1", {}, "Rondel"),
      note(problemOf(error), "error"),
      box("row", ...(transport.waysOut?.() ?? [])),
    );
  }
  build();
  // A new deck takes the page's language for its names and rules.
  if (state.isNew && !state.values.lang && language !== "en")
    await edit({ do: "set", values: { lang: language } });
}

/** @param {import("./language.js").Words} words @param {import("./core.js").Transport} chosen */
export function prepare(words, chosen) {
  learn(words);
  use(chosen);
  events.addEventListener("told", (event) => offerUndo(/** @type {CustomEvent} */ (event).detail));
  addEventListener("beforeunload", (event) => status.waiting > 0 && state && event.preventDefault());
  opening();
}
