// One symbol: rename, replace, remove, cut and crop. Enter and Done save what is typed; Escape and Close do not.

import { edit, flush, photoOf, state, watch } from "./core.js";
import { cropper } from "./crop.js";
import { openDialog } from "./dialog.js";
import { box, button, element, fill, icon, list } from "./dom.js";
import { chooseFiles } from "./files.js";
import { say } from "./language.js";
import { show } from "./pictures.js";
import { errorBox, note } from "./problems.js";
import { textField } from "./typing.js";

/** @import { Crop, Photo } from "./types.js" */

export const CUTS = ["cutout", "disc", "rounded", "whole"];

/** @param {number} symbol Its id. */
export function openSymbol(symbol) {
  const { root, title, body, signal } = openDialog("symbol-dialog");
  const errors = errorBox();
  const current = () => state.symbols.find(({ id }) => id === symbol);
  const act = async (/** @type {Parameters<typeof edit>[0]} */ change) => errors.report(await edit(change));
  const cut = (/** @type {string} */ cut, /** @type {Crop | null} */ crop) =>
    act({ do: "cut", symbol, cut, crop: crop && `${crop.x},${crop.y},${crop.size}` });

  const faces = box("faces");
  const showFaces = list(faces, () => {
    const image = element("img", { alt: say("as-printed"), draggable: false });
    return { root: image, update: (/** @type {string} */ address) => show(image, address) };
  });
  /** @type {Photo | null} */
  let photo = null;
  const crop = cropper((chosen) => cut(photo?.cut === "rounded" ? "rounded" : "disc", chosen));
  const cuts = CUTS.map((value) => {
    const choose = () => cut(value, ["disc", "rounded"].includes(value) ? (photo?.crop ?? null) : null);
    return Object.assign(button("", choose, say(`cut-${value}`)), { value });
  });
  const cutChoice = element(
    "div",
    { className: "segments", role: "group", ariaLabel: say("outline") },
    ...cuts,
  );
  const warnings = box("notes");

  const name = textField(
    { id: "symbol-name", maxLength: 200 },
    (name) => act({ do: "rename", symbol, name }),
    signal,
  );
  name.root.onkeydown = (event) => void (event.key === "Tab" && name.commit());
  const word = textField(
    { id: "symbol-word", maxLength: 200, placeholder: say("word-or-emoji") },
    async (word) => word.trim() === "" || act({ do: "replace", symbol, word, upload: null }),
    signal,
  );
  const replace = async () => {
    const [chosen] = await chooseFiles({ accept: "image/*,.heic,.hif,.svg" });
    if (chosen)
      act(async (upload) => ({
        do: "replace",
        symbol,
        word: null,
        upload: (await upload(chosen.file)).upload,
      }));
  };
  let isLeaving = false;
  /** A second click finds the first at work. */
  const closeAfter = (/** @type {() => Promise<boolean>} */ action) => async () => {
    if (isLeaving) return;
    isLeaving = true;
    if (await action()) root.close();
    else isLeaving = false;
  };
  const typed = async () => (await name.commit()) && word.commit();
  const use = button(
    "plain",
    closeAfter(async () => (await typed()) && act({ do: "use", symbol })),
    icon("plus"),
    say("put-in-deck"),
  );

  fill(
    body,
    box("symbol-pictures", crop.root, faces),
    cutChoice,
    warnings,
    box("field", element("label", { htmlFor: name.root.id }, say("name")), name.root),
    box(
      "field",
      element("label", { htmlFor: word.root.id }, say("replace-with")),
      box("row", word.root, button("plain", replace, icon("picture"), say("a-picture"))),
    ),
    errors.root,
    box(
      "dialog-foot",
      button(
        "plain danger",
        closeAfter(() => act({ do: "remove", symbol })),
        icon("bin"),
        say("remove"),
      ),
      use,
      button("primary", closeAfter(typed), say("done")),
    ),
  );
  signal.addEventListener("abort", flush);

  const showPhoto = (/** @type {Photo | null} */ shown) => {
    photo = shown;
    cutChoice.hidden = !photo;
    cuts.forEach((one) => (one.ariaPressed = String(one.value === photo?.cut)));
    crop.update(photo);
  };
  watch(() => {
    const shown = current();
    if (!shown) return root.close();
    title.textContent = shown.name;
    name.update(shown.name);
    showFaces(shown.faces);
    use.hidden = shown.isUsed || !state.deck;
    fill(warnings, ...shown.warnings.map((warning) => note(warning, "warning")));
    if (shown.isUsed || !shown.photo) return showPhoto(shown.photo);
    // Rondel has not yet chosen how to cut a photo that is on no card.
    if (!photo) showPhoto(null);
    photoOf(symbol).then(
      (found) => shown === current() && showPhoto(found),
      () => {},
    );
  }, signal);
}
