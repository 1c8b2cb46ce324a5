// One symbol: rename, replace, remove, cut and crop.

import { cropper } from "./crop.js";
import { openDialog } from "./dialog.js";
import { box, button, element, fill, icon, list } from "./dom.js";
import { chooseFiles, withUpload } from "./files.js";
import { say } from "./language.js";
import { show } from "./pictures.js";
import { errorBox, note } from "./problems.js";
import { edit, state, watch } from "./server.js";

/** @import { Crop } from "./types.js" */

const CUTS = [
  ["cutout", say("Cut out", "Détourée")],
  ["disc", say("Round", "Ronde")],
  ["rounded", say("Square", "Carrée")],
  ["whole", say("Whole", "Entière")],
];

/** @param {string} name */
export function openSymbol(name) {
  const { root, title, body, signal } = openDialog("symbol-dialog");
  const errors = errorBox();
  // A symbol keeps its place when it is renamed or replaced.
  const index = state.symbols.findIndex((symbol) => symbol.name === name);
  const current = () => state.symbols[index];

  /** Each action waits for the one before, which may have changed the symbol's name. */
  let last = Promise.resolve();
  const act = (/** @type {(name: string) => Promise<import("./types.js").Problem[]>} */ action) => {
    last = last.then(async () => {
      const problems = await action(current().name);
      if (signal.aborted) return;
      update();
      errors.report(problems);
    });
  };
  const cut = (/** @type {string} */ cut, /** @type {Crop | null | undefined} */ crop) =>
    act((symbol) =>
      edit({ do: "cut", symbol, cut, crop: crop ? `${crop.x},${crop.y},${crop.size}` : undefined }),
    );

  const faces = box("faces");
  const showFaces = list(faces, () => {
    const image = element("img", {
      alt: say("As it will print", "Tel qu’il sera imprimé"),
      draggable: false,
    });
    return { root: image, update: (/** @type {string} */ address) => show(image, address) };
  });
  const crop = cropper((chosen) => cut(current().photo?.cut === "rounded" ? "rounded" : "disc", chosen));
  const cuts = CUTS.map(([value, label]) => {
    const choose = () => cut(value, ["disc", "rounded"].includes(value) ? current().photo?.crop : null);
    return Object.assign(button("", choose, label), { value });
  });
  const cutChoice = element(
    "div",
    { className: "segments", role: "group", ariaLabel: say("Outline", "Contour") },
    ...cuts,
  );
  const warnings = box("notes");

  const nameInput = element("input", {
    id: "symbol-name",
    type: "text",
    autocomplete: "off",
    maxLength: 200,
  });
  nameInput.onchange = () => {
    const name = nameInput.value;
    act((symbol) => edit({ do: "rename", symbol, name }));
  };
  const wordInput = element("input", {
    id: "symbol-word",
    type: "text",
    autocomplete: "off",
    maxLength: 200,
  });
  wordInput.placeholder = say("A word or an emoji", "Un mot ou un émoji");
  wordInput.onchange = () => {
    const word = wordInput.value.trim();
    wordInput.value = "";
    if (word) act((symbol) => edit({ do: "replace", symbol, word }));
  };
  const replace = async () => {
    const [file] = await chooseFiles({ accept: "image/*,.heic,.svg" });
    if (file) act((symbol) => withUpload(file, (upload) => ({ do: "replace", symbol, upload })));
  };
  const closeAfter = (/** @type {"remove" | "use"} */ action) => () =>
    act(async (symbol) => {
      const problems = await edit({ do: action, symbol });
      if (problems.length === 0) root.close();
      return problems;
    });

  const use = button("plain", closeAfter("use"), icon("plus"), say("Put in the deck", "Mettre dans le jeu"));

  fill(
    body,
    box("symbol-pictures", crop.root, faces),
    cutChoice,
    warnings,
    box("field", element("label", { htmlFor: nameInput.id }, say("Name", "Nom")), nameInput),
    box(
      "field",
      element("label", { htmlFor: wordInput.id }, say("Replace with", "Remplacer par")),
      box("row", wordInput, button("plain", replace, icon("picture"), say("A picture…", "Une image…"))),
    ),
    errors.root,
    box(
      "dialog-foot",
      button("plain danger", closeAfter("remove"), icon("bin"), say("Remove", "Retirer")),
      use,
      button("primary", () => root.close(), say("Done", "Terminé")),
    ),
  );

  function update() {
    const symbol = current();
    if (!symbol) return root.close();
    title.textContent = nameInput.value = symbol.name;
    showFaces(symbol.faces);
    use.hidden = symbol.isUsed || !state.deck;
    cutChoice.hidden = !symbol.photo;
    cuts.forEach((one) => (one.ariaPressed = String(one.value === symbol.photo?.cut)));
    crop.update(symbol.photo);
    fill(warnings, ...symbol.warnings.map((warning) => note(warning, "warning")));
  }
  watch(update, signal);
}
