// The editor as the site has it, with the core in a worker and the decks in the browser's storage.

import { open, prepare } from "../../editor/page/app.js";
import { button, element, icon } from "../../editor/page/dom.js";
import { say } from "../../editor/page/language.js";
import { toastProblems } from "../../editor/page/problems.js";
import { cutter } from "./cutter.js";
import { openDecks } from "./decks-dialog.js";
import { hasLink, linkItem, openLink } from "./link.js";
import { deck, lastDeck, openProject, show } from "./shelf.js";

/** Several screens of cards and symbols. */
const MOST_PICTURES = 600;
/** By address, the last used last. @type {Map<string, string>} */
const sources = new Map();

/** @type {import("../../editor/page/core.js").Transport["picture"]} */
async function picture(address, isWanted, isInSight) {
  const drawn = sources.has(address) ? null : await deck.picture(address, isWanted, isInSight);
  const source = sources.get(address) ?? (drawn && URL.createObjectURL(drawn));
  sources.delete(address);
  if (source) sources.set(address, source);
  for (const [address, source] of [...sources].slice(0, -MOST_PICTURES)) {
    sources.delete(address);
    URL.revokeObjectURL(source);
  }
  return source;
}

function decksButton() {
  const label = element("span", { className: "wide-only" }, say("my-decks"));
  return Object.assign(button("plain decks", openDecks, icon("decks"), label), {
    ariaLabel: say("my-decks"),
  });
}

async function start() {
  const isLink = hasLink();
  const problems = isLink ? await openLink() : [];
  if (!isLink || problems.length > 0) await show(await lastDeck());
  toastProblems(problems);
  // It fetches everything, so it waits for the first cards. Without it the page works all the same, but not offline.
  if (document.querySelector("link[rel=manifest]"))
    navigator.serviceWorker?.register("offline.js").catch(() => {});
}

prepare(WORDS, {
  call: (path, query, body) => deck.call(path, query, body),
  picture,
  key: () => deck.entry.id,
  home: () => [say("saved-in-browser")],
  cancel: () => deck.cancel(),
  cutter,
  openProject,
  tools: () => [decksButton()],
  downloads: () => [linkItem()],
  waysOut: () => [button("primary", open, say("try-again")), button("plain", openDecks, say("my-decks"))],
});
addEventListener("hashchange", () => hasLink() && start());
// Asks the browser not to clear the decks when it is short of space.
addEventListener("appinstalled", () => navigator.storage?.persist());
start();
