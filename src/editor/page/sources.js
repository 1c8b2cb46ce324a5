// The pane of symbols: themes, the user's pictures and words, and the tray.

import { edit, life, problemOf, readList, state, watch } from "./core.js";
import { box, button, element, icon } from "./dom.js";
import { addFiles, chooseFiles, droppedFiles } from "./files.js";
import { say } from "./language.js";
import { reviewList } from "./list-dialog.js";
import { outlook } from "./outlook.js";
import { pickBuiltIn } from "./picker.js";
import { show } from "./pictures.js";
import { errorBox, toastProblems } from "./problems.js";
import { stickerButton, stickerProgress } from "./stickers.js";
import { tray } from "./tray.js";
import { isEnter } from "./typing.js";

/** @import { Chosen } from "./files.js" */

function themes() {
  const buttons = state.themes.map(({ name, label }, index) => {
    const sample = element("img", { alt: "", draggable: false });
    const made = button("theme", async () => toastProblems(await edit({ do: "theme", name })), sample, label);
    watch(() => {
      const { picture } = state.themes[index];
      if (picture) show(sample, picture);
      made.ariaPressed = String(name === state.theme);
    });
    return made;
  });
  const mine = button("plain", async () => toastProblems(await edit({ do: "unshelve" })));
  watch(() =>
    Object.assign(mine, {
      hidden: state.shelved === 0,
      textContent: say("my-symbols", { count: state.shelved }),
    }),
  );
  return element("div", { className: "themes", role: "group", ariaLabel: say("themes") }, ...buttons, mine);
}

/** Lets files be dropped or pasted anywhere on the page. @param {(files: Promise<Chosen[]>) => void} take */
function acceptDrops(take) {
  const cover = box("drop-cover", box("", icon("picture"), say("drop-to-add")));
  cover.ariaHidden = "true";
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  /** @template {keyof WindowEventMap} Type @param {Type} type @param {(event: WindowEventMap[Type]) => void} listener */
  const on = (type, listener) => addEventListener(type, listener, { signal: life.signal });
  on("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    if (!cover.isConnected) document.body.append(cover);
  });
  on("dragleave", (event) => event.relatedTarget || cover.remove());
  on("drop", (event) => {
    cover.remove();
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    take(droppedFiles(event.dataTransfer));
  });
  on("paste", ({ clipboardData }) => {
    // A spreadsheet's cells come with a picture of themselves.
    const files = clipboardData?.types.includes("text/plain") ? [] : [...(clipboardData?.files ?? [])];
    if (files.length > 0) take(Promise.resolve(files.map((file) => ({ file, path: file.name }))));
  });
}

/** @param {() => void} reveal Brings this pane into view. */
function pictures(reveal) {
  const errors = errorBox();
  const isPhone = matchMedia("(pointer: coarse)").matches;
  const invitation = say(isPhone ? "choose-photos" : "drop-here");
  const caption = element("p", { role: "status" }, invitation);
  const bar = element("progress", { hidden: true, ariaLabel: say("standing-working") });
  const take = async (/** @type {Promise<Chosen[]>} */ chosen) => {
    const files = await chosen.catch((error) => void errors.report([problemOf(error)]));
    if (!files?.length) return;
    reveal();
    const lists = files.filter(
      ({ path }) => !path.includes("/") && state.lists.includes(path.toLowerCase().split(".").pop() ?? ""),
    );
    const values = lists.length === 1 ? await reviewList(lists[0].file, lists[0].path) : undefined;
    if (values === null) return;
    Object.assign(bar, { hidden: false, max: files.length, value: 0 });
    caption.textContent = say("adding-files", { count: files.length });
    const progress = (/** @type {number} */ sent) =>
      sent < files.length ? (bar.value = sent) : bar.removeAttribute("value");
    const problems = await addFiles(files, progress, values);
    // The others are about a list whose words did go in.
    const count = problems.filter(({ id }) => !/^(list|table|column)-|^cancelled$/.test(id)).length;
    errors.report(problems, count > 0 ? say("not-added", { count }) : undefined);
    [bar.hidden, caption.textContent] = [true, invitation];
  };
  acceptDrops(take);
  // A phone opens its photo picker only when pictures alone are asked for, and has no folders to give.
  const choose = (/** @type {Partial<HTMLInputElement>} */ kind) => () => take(chooseFiles(kind));
  const files = button(
    "plain",
    choose({ multiple: true, accept: isPhone ? "image/*" : "" }),
    icon("picture"),
    say("pictures"),
  );
  const folder = button(
    "plain",
    choose(isPhone ? { multiple: true } : { webkitdirectory: true }),
    say(isPhone ? "files" : "folder"),
  );
  return [box("drop", caption, bar, box("row", files, folder)), errors.root];
}

const TYPED_FILE = "typed.txt";
const TYPED_PLACE = /^typed\.txt\W*/;

/** One word goes straight in; anything else is a list. Gives nothing if it is not to be added. @param {string} typed */
async function addTyped(typed) {
  const file = new File([typed], TYPED_FILE);
  const found = await readList(file, {}).catch(() => null);
  const word = typed.trim();
  if (!/[\n\t,]/.test(word) && (found?.symbols.flat().length ?? 1) <= 1)
    return edit({ do: "add", words: [word] });
  const values = await reviewList(file, say("your-list"));
  return values && addFiles([{ file, path: file.name }], () => {}, values);
}

function words() {
  const errors = errorBox();
  const input = element("textarea", {
    rows: 1,
    ariaLabel: say("words-label"),
    placeholder: say("words-placeholder"),
  });
  let isAdding = false;
  const add = async () => {
    const typed = input.value;
    if (typed.trim() === "" || isAdding) return;
    isAdding = true;
    const problems = await addTyped(typed).finally(() => (isAdding = false));
    if (problems)
      errors.report(
        problems.map((problem) => ({ ...problem, place: problem.place?.replace(TYPED_PLACE, "") || null })),
      );
    // Text that was refused stays, to be mended, and so does whatever has been typed since.
    if (problems?.length === 0 && input.value.startsWith(typed))
      input.value = input.value.slice(typed.length);
  };
  input.onkeydown = (event) => {
    if (!isEnter(event) || event.shiftKey) return;
    event.preventDefault();
    add();
  };
  const pick = async () => {
    const chosen = await pickBuiltIn("");
    if (chosen) errors.report(await edit({ do: "add", icon: chosen }));
  };
  const find = button(
    "plain",
    async () => errors.report(await edit({ do: "set", values: { illustrate: "true" } })),
    icon("picture"),
    say("find-pictures"),
  );
  watch(() => (find.hidden = !state.lacksPictures));
  return [
    box("row words", input, button("plain", add, say("add"))),
    box(
      "row more-symbols",
      button("plain", pick, icon("search"), say("built-in-symbols")),
      find,
      stickerButton(),
    ),
    stickerProgress(),
    errors.root,
  ];
}

/** @param {() => void} reveal */
export function symbolsPane(reveal) {
  return element(
    "section",
    { className: "pane symbols", ariaLabel: say("pane-symbols") },
    element("h2", {}, say("pick-a-theme")),
    themes(),
    element("h2", {}, say("or-your-own")),
    ...pictures(reveal),
    ...words(),
    // A narrow window hides the preview, and its line with it.
    outlook(),
    tray(),
  );
}
