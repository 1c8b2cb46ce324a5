// Which of the stored decks this tab shows, and the ways to come by another.

import { open } from "../../editor/page/app.js";
import { inTurn, problemOf, Refusal, refusal } from "../../editor/page/core.js";
import { language, say } from "../../editor/page/language.js";
import { toastProblems } from "../../editor/page/problems.js";
import { Deck } from "./deck.js";
import * as storage from "./storage.js";

/** @import { Problem } from "../../editor/page/types.js" */

/** @type {Deck} */
export let deck;

/** Shows it, after the edits that are under way. @param {Deck} next */
export async function show(next) {
  await inTurn(async () => {
    deck?.close();
    deck = next;
    // Unlike any storage, this is the tab's own.
    history.replaceState({ deck: deck.entry.id }, "", location.href.split("#")[0]);
  });
  await open();
}

export async function newDeck() {
  const names = (await storage.entries()).map(({ name }) => name);
  let number = 1;
  while (names.includes(say("untitled", { number }))) number += 1;
  return Deck.create(say("untitled", { number }));
}

/** The one that this tab showed before a reload, or else the last one that was changed. */
export async function lastDeck() {
  const all = await storage.entries();
  const entry = all.find(({ id }) => id === history.state?.deck) ?? all[0];
  return (entry && (await Deck.load(entry.id).catch(() => null))) ?? newDeck();
}

/** @param {storage.Entry} entry */
export async function copyOf({ id, name }) {
  const files = id === deck.entry.id ? await inTurn(async () => deck.files) : (await storage.load(id))?.files;
  return Deck.create(say("copy-of", { name }), files);
}

/** Opens a project's zip as a deck of its own. Gives the reason if it cannot. @param {File} file @returns {Promise<Problem[]>} */
export async function openProject(file) {
  const opened = Deck.create(file.name.replace(/(-project)?\.zip$/i, ""));
  /** @param {string} path @param {Blob} body */
  const post = async (path, body) => {
    const answer = await opened.call(path, { name: file.name, lang: language }, body);
    const json = JSON.parse(await answer.body.text());
    if (!answer.ok) throw new Refusal(json);
    return json;
  };
  try {
    const { refused } = await inTurn(async () => {
      const { upload, isProject } = await post("upload", file);
      if (!isProject) throw refusal("not-a-project");
      return post("edit", new Blob([JSON.stringify({ do: "open", upload })]));
    });
    await show(opened);
    toastProblems(refused);
    return [];
  } catch (error) {
    opened.close();
    return [problemOf(error)];
  }
}
