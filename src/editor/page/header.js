// The bar at the top: history, language, trying the game, and downloads.

import { box, button, element, enable, fill, icon } from "./dom.js";
import { historyButtons } from "./history.js";
import { isFrench, say } from "./language.js";
import { openPlay } from "./play.js";
import { printingAdvice } from "./preview.js";
import { toast, toastProblems } from "./problems.js";
import { download, edit, events, problemOf, state, status, watch } from "./server.js";

/** @param {string} kind */
async function save(kind) {
  try {
    const { name, content } = await download(kind);
    const address = URL.createObjectURL(content);
    element("a", { href: address, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
    if (kind === "pdf") toast(`${say(`${name} is ready.`, `${name} est prêt.`)} ${printingAdvice()}`);
  } catch (error) {
    toastProblems([problemOf(error)]);
  }
}

function downloads() {
  const menu = element("div", { className: "menu", popover: "auto" });
  const item = (/** @type {string} */ kind, /** @type {string} */ label, /** @type {string} */ help) => {
    const choose = () => {
      menu.hidePopover();
      save(kind);
    };
    return button("", choose, element("strong", {}, label), element("span", {}, help));
  };
  const pdf = item("pdf", "PDF", say("The sheets, ready to print", "Les feuilles, prêtes à imprimer"));
  const folder = element("code");
  fill(
    menu,
    pdf,
    item("svg", "SVG", say("A zip with a drawing of each card", "Un zip avec un dessin par carte")),
    item("png", "PNG", say("A zip with a picture of each card", "Un zip avec une image par carte")),
    item("tex", "LuaLaTeX", say("A zip with the sheets’ source", "Un zip avec la source des feuilles")),
    item(
      "project",
      say("Project", "Projet"),
      say("A zip to keep, or to pass on", "Un zip à garder ou à partager"),
    ),
    element(
      "p",
      { className: "help" },
      say("Your work is saved as you go, in ", "Votre travail est enregistré au fur et à mesure dans "),
      folder,
    ),
  );
  // A preset for a cutter or a service asks for files of its own.
  const wantsPdf = () => (state.deck?.formats.join() ?? "pdf") === "pdf";
  const label = element("span");
  const main = button(
    "primary",
    () => state.deck && save(wantsPdf() ? "pdf" : "preset"),
    icon("download"),
    label,
  );
  const more = element(
    "button",
    { type: "button", className: "primary", popoverTargetElement: menu },
    icon("down"),
  );
  more.title = more.ariaLabel = say("Other downloads", "Autres téléchargements");
  watch(() => {
    enable(main, state.deck !== null);
    folder.textContent = state.folder;
    main.ariaLabel = wantsPdf()
      ? say("Download PDF", "Télécharger le PDF")
      : say("Download files", "Télécharger les fichiers");
    fill(
      label,
      element("span", { className: "roomy" }, say("Download ", "Télécharger le ")),
      wantsPdf() ? "PDF" : "zip",
    );
  });
  return box("split", main, more, menu);
}

function saved() {
  const root = box("saved roomy");
  const update = () => {
    const isIdle = status.waiting === 0;
    root.hidden = !status.isConnected;
    root.title = state.folder;
    fill(root, isIdle && icon("tick"), isIdle ? say("Saved", "Enregistré") : say("Working…", "En cours…"));
  };
  events.addEventListener("status", update);
  update();
  return root;
}

export function header() {
  const switchLanguage = async () =>
    toastProblems(await edit({ do: "set", values: { lang: isFrench ? "en" : "fr" } }));
  const language = button("icon-button language", switchLanguage, say("FR", "EN"));
  language.title = language.ariaLabel = say("Français", "English");
  language.lang = say("fr", "en");
  const play = button(
    "plain",
    () => state.deck && openPlay(),
    icon("play"),
    element("span", { className: "roomy" }, say("Try it", "Essayer")),
  );
  play.ariaLabel = say("Try it", "Essayer");
  watch(() => enable(play, state.deck !== null));
  return element(
    "header",
    {},
    element(
      "h1",
      {},
      element("img", { src: "logo.svg", alt: "" }),
      element("span", { className: "roomy" }, "Rondel"),
    ),
    saved(),
    box("row tools", ...historyButtons(), language, play, downloads()),
  );
}
