// The list of decks: open, name, copy and delete.

import { problemOf, status } from "../../editor/page/core.js";
import { openDialog } from "../../editor/page/dialog.js";
import { box, button, element, fill, icon, iconButton } from "../../editor/page/dom.js";
import { save } from "../../editor/page/downloads.js";
import { chooseFiles } from "../../editor/page/files.js";
import { language, say } from "../../editor/page/language.js";
import { errorBox } from "../../editor/page/problems.js";
import { textField } from "../../editor/page/typing.js";
import { asset } from "./assets.js";
import { Deck } from "./deck.js";
import { copyOf, deck, lastDeck, newDeck, openProject, show } from "./shelf.js";
import * as storage from "./storage.js";

async function openNotices() {
  const text = new TextDecoder().decode(await asset("notices"));
  const { title, body } = openDialog("notices-dialog");
  title.textContent = say("notices");
  body.tabIndex = 0;
  fill(body, element("pre", { lang: "en" }, text));
}

export function openDecks() {
  const { root, title, body, signal } = openDialog("decks-dialog");
  const [errors, rows] = [errorBox(), element("ul", { className: "deck-list" })];
  const attempt = (/** @type {() => Promise<unknown>} */ work) => () =>
    work().catch((error) => errors.report([problemOf(error)]));
  /** While the open deck is not stored, leaving it would lose it. @param {() => Promise<unknown>} work */
  const leaving = (work) =>
    attempt(async () => {
      if (!status.trouble) return work();
      const question = box("note error", element("p", {}, status.trouble));
      question.append(
        box(
          "row",
          button("plain", () => save("project"), say("download-the-project")),
          button("plain danger", attempt(work), say("leave-unsaved")),
        ),
      );
      fill(errors.root, question);
    });

  let relabel = () => {};
  /** @param {storage.Entry} entry */
  const row = (entry) => {
    const { id, changed } = entry;
    const isOpen = id === deck.entry.id;
    const present = () => (isOpen ? deck.entry : entry);
    const date = new Date(changed).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    const choose = isOpen
      ? () => root.close()
      : leaving(async () => show((await Deck.load(id)) ?? (await lastDeck())));
    const remove = attempt(async () => {
      await storage.remove(id);
      await (isOpen ? show(await lastDeck()).then(openDecks) : update());
    });
    const ask = () => {
      const keep = button("plain", update, say("keep"));
      fill(
        item,
        element("span", { className: "open" }, say("delete-question", { name: present().name })),
        button("plain danger", remove, say("delete")),
        keep,
      );
      keep.focus();
    };
    const heading = element("strong");
    const copy = iconButton(
      "copy",
      "",
      attempt(async () => (await copyOf(present())).save().then(update)),
    );
    const bin = iconButton("bin", "", ask);
    const item = element(
      "li",
      { ariaCurrent: String(isOpen) },
      button("open", choose, heading, element("span", { className: "help" }, date)),
      copy,
      bin,
    );
    const label = () => {
      const { name } = present();
      heading.textContent = name;
      copy.title = copy.ariaLabel = say("copy-deck", { name });
      bin.title = bin.ariaLabel = say("delete-deck", { name });
    };
    label();
    if (isOpen) relabel = label;
    return item;
  };
  const update = async () => {
    const hadFocus = rows.contains(document.activeElement);
    fill(rows, ...(await storage.entries()).map(row));
    if (hadFocus) rows.querySelector("button")?.focus();
  };

  const rename = async (/** @type {string} */ typed) => {
    deck.entry.name = typed.trim() || deck.entry.name;
    name.update(deck.entry.name);
    await attempt(() => storage.rename(deck.entry.id, deck.entry.name))();
    // In place, since the click that ended the typing may be on its way to a row.
    relabel();
    return true;
  };
  const name = textField({ id: "deck-name", maxLength: 100 }, rename, signal);
  name.update(deck.entry.name);
  name.root.onblur = () => root.open && name.commit();
  name.root.onkeydown = (event) => void (event.key === "Escape" && name.cancel());
  const chooseProject = async () => {
    const [chosen] = await chooseFiles({ accept: ".zip" });
    if (chosen) errors.report(await openProject(chosen.file));
  };

  title.textContent = say("my-decks");
  fill(
    body,
    box("field", element("label", { htmlFor: name.root.id }, say("deck-name")), name.root),
    rows,
    errors.root,
    element(
      "p",
      { className: "help" },
      say("saved-in-browser"),
      " ",
      button(
        "link",
        attempt(() => openNotices().then(() => root.close())),
        say("notices"),
      ),
    ),
    box(
      "dialog-foot",
      button("plain", leaving(chooseProject), say("open-project")),
      button(
        "primary",
        leaving(async () => show(await newDeck())),
        icon("plus"),
        say("new-deck"),
      ),
    ),
  );
  update();
}
