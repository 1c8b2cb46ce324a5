// The pane of symbols: themes, the user's pictures and words, and the tray.

import { box, button, element, icon } from "./dom.js";
import { addFiles, chooseFiles, droppedFiles } from "./files.js";
import { count, say, themeName } from "./language.js";
import { outlook } from "./outlook.js";
import { errorBox, toast, toastProblems } from "./problems.js";
import { edit, problemOf, state, watch } from "./server.js";
import { tray } from "./tray.js";

function themes() {
  const choose = async (/** @type {string} */ name) => {
    const hadOwn = state.own > 0;
    toastProblems(await edit({ do: "theme", name }));
    if (hadOwn && state.own === 0) {
      toast(
        say(
          "The theme has replaced your symbols. Undo brings them back.",
          "Le thème a remplacé vos symboles. Annulez pour les retrouver.",
        ),
      );
    }
  };
  const buttons = state.themes.map(({ name, picture }) => {
    const sample = picture && element("img", { src: picture, alt: "", draggable: false });
    const made = button("theme", () => choose(name), sample, themeName(name));
    watch(() => (made.ariaPressed = String(state.own === 0 && name === (state.values.theme ?? "classic"))));
    return made;
  });
  return element(
    "div",
    { className: "themes", role: "group", ariaLabel: say("Themes", "Thèmes") },
    ...buttons,
  );
}

/** Lets files be dropped or pasted anywhere on the page. @param {(files: Promise<File[]>) => void} take */
function acceptDrops(take) {
  const cover = box("drop-cover", box("", icon("picture"), say("Drop to add", "Déposez pour ajouter")));
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    if (!cover.isConnected) document.body.append(cover);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || cover.remove());
  addEventListener("drop", (event) => {
    cover.remove();
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    take(droppedFiles(event.dataTransfer));
  });
  addEventListener("paste", ({ clipboardData }) => {
    // A spreadsheet's cells come with a picture of themselves.
    const files = clipboardData?.types.includes("text/plain") ? [] : [...(clipboardData?.files ?? [])];
    if (files.length > 0) take(Promise.resolve(files));
  });
}

/** @param {() => void} reveal Brings this pane into view. */
function pictures(reveal) {
  const errors = errorBox();
  const invitation = say("Drop pictures, a folder or a zip", "Déposez des images, un dossier ou un zip");
  const caption = element("p", { role: "status" }, invitation);
  const bar = element("progress", { hidden: true, ariaLabel: say("Adding files", "Ajout des fichiers") });
  const take = async (/** @type {Promise<File[]>} */ chosen) => {
    const files = await chosen.catch((error) => void errors.report([problemOf(error)]));
    if (!files?.length) return;
    reveal();
    Object.assign(bar, { hidden: false, max: files.length, value: 0 });
    caption.textContent = say("Adding ", "Ajout de ") + `${count(files.length, "file", "fichier")}…`;
    const progress = (/** @type {number} */ sent) =>
      sent < files.length ? (bar.value = sent) : bar.removeAttribute("value");
    errors.report(await addFiles(files, progress));
    [bar.hidden, caption.textContent] = [true, invitation];
  };
  acceptDrops(take);
  const files = button(
    "plain",
    () => take(chooseFiles({ multiple: true })),
    icon("picture"),
    say("Pictures…", "Images…"),
  );
  const folder = button(
    "plain",
    () => take(chooseFiles({ webkitdirectory: true })),
    say("Folder…", "Dossier…"),
  );
  return [box("drop", caption, bar, box("row", files, folder)), errors.root];
}

/** Commas and line ends part words; emoji need nothing between them. @param {string} typed */
function splitWords(typed) {
  const isEmoji = (/** @type {string} */ letter) =>
    /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u.test(letter);
  // A comma between two digits is a decimal one.
  return typed.split(/[\n\t;，、]|,(?!\d)|(?<!\d),/).flatMap((part) => {
    const letters = [...new Intl.Segmenter().segment(part)]
      .map(({ segment }) => segment)
      .filter((letter) => letter.trim());
    return letters.every(isEmoji) ? letters : [part.trim()];
  });
}

function words() {
  const errors = errorBox();
  const input = element("textarea", {
    rows: 1,
    ariaLabel: say("Words or emoji, with commas between them", "Mots ou émojis, séparés par des virgules"),
    placeholder: say("Words or emoji: cat, dog…", "Mots ou émojis…"),
  });
  const add = async () => {
    const words = splitWords(input.value);
    input.value = "";
    if (words.length > 0) errors.report(await edit({ do: "add", words }));
  };
  input.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    add();
  };
  return [box("row words", input, button("plain", add, say("Add", "Ajouter"))), errors.root];
}

/** @param {() => void} reveal */
export function symbolsPane(reveal) {
  return element(
    "section",
    { className: "pane symbols", ariaLabel: say("Symbols", "Symboles") },
    element("h2", {}, say("Pick a theme", "Choisissez un thème")),
    themes(),
    element("h2", {}, say("Or use your own", "Ou vos propres symboles")),
    ...pictures(reveal),
    ...words(),
    // A narrow window hides the preview, and its line with it.
    outlook(),
    tray(),
  );
}
