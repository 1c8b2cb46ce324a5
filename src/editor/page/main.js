// Puts the page together.

import { button, element } from "./dom.js";
import { header } from "./header.js";
import { historyKeys } from "./history.js";
import { isFrench, say, wantsFrench } from "./language.js";
import { optionsPane } from "./options.js";
import { previewPane } from "./preview.js";
import { toasts } from "./problems.js";
import { edit, events, refresh, state, status, watch } from "./server.js";
import { symbolsPane } from "./sources.js";

// A narrow window shows one pane at a time.
const tabs = Object.entries({
  symbols: say("Symbols", "Symboles"),
  preview: say("Preview", "Aperçu"),
  options: say("Options", "Options"),
}).map(([value, label]) =>
  Object.assign(
    button("", () => reveal(value), label),
    { value },
  ),
);

/** @param {string} pane */
function reveal(pane) {
  document.body.dataset.pane = pane;
  tabs.forEach((tab) => (tab.ariaPressed = String(tab.value === pane)));
}

const stopped = element(
  "p",
  { className: "stopped", role: "alert" },
  say(
    "Rondel has stopped. Your work is saved: start it again, and open the new address.",
    "Rondel est arrêté. Votre travail est enregistré : relancez-le, puis ouvrez la nouvelle adresse.",
  ),
);

function showStatus() {
  stopped.hidden = status.isConnected;
  document.body.dataset.busy = String(status.waiting > 0);
}

document.documentElement.lang = say("en", "fr");
document.body.append(
  header(),
  stopped,
  element(
    "main",
    {},
    symbolsPane(() => reveal("symbols")),
    previewPane(),
    optionsPane(),
  ),
  element("nav", { ariaLabel: say("Panes", "Volets") }, ...tabs),
  toasts,
);
reveal("preview");
showStatus();
events.addEventListener("status", showStatus);
addEventListener("keydown", historyKeys);
addEventListener("focus", refresh);
watch(() => {
  document.title = [state.values.title, "Rondel"].filter(Boolean).join(" · ");
  // All the work is on the server, so a reload is the simplest way to change every word.
  if (wantsFrench() !== isFrench) location.reload();
});

// A new deck takes the browser's language for its names and rules.
if (isFrench && !state.values.lang && !state.canUndo && !state.canRedo)
  edit({ do: "set", values: { lang: "fr" } });
