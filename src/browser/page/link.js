// A deck as a link. Its fragment, which a browser sends to nobody, holds a small project zip.

import { download, problemOf, refusal, state, watch } from "../../editor/page/core.js";
import { openDialog } from "../../editor/page/dialog.js";
import { box, button, element, fill } from "../../editor/page/dom.js";
import { menuItem } from "../../editor/page/downloads.js";
import { say } from "../../editor/page/language.js";
import { toastProblems } from "../../editor/page/problems.js";
import { openProject } from "./shelf.js";

/** @import { Problem } from "../../editor/page/types.js" */

const START = "#deck=";

async function share() {
  const bytes = new Uint8Array(await (await download("link")).arrayBuffer());
  const code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const link =
    location.href.split("#")[0] + START + code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const { title, body } = openDialog("decks-dialog");
  const field = element("input", {
    readOnly: true,
    value: link,
    ariaLabel: say("share-link"),
    onfocus: () => field.select(),
  });
  const copied = () => fill(copy, say("link-copied"));
  // Without the clipboard, the link is selected for the user to copy.
  const copy = button(
    "primary",
    () => (field.focus(), navigator.clipboard?.writeText(link).then(copied, () => {})),
    say("copy-link"),
  );
  title.textContent = say("share-link");
  fill(body, element("p", { className: "help" }, say("link-help")), field, box("dialog-foot", copy));
}

export function linkItem() {
  const item = menuItem(say("share-link"), say("share-link-help"), () =>
    share().catch((error) => toastProblems([problemOf(error)])),
  );
  // A file's address means nothing on another device.
  watch(() => (item.hidden = !state.fitsInLink || location.protocol === "file:"));
  return item;
}

export const hasLink = () => location.hash.startsWith(START);

/** Gives the reason if it cannot. @returns {Promise<Problem[]>} */
export async function openLink() {
  const damaged = refusal("link-damaged").problem;
  try {
    const code = location.hash.slice(START.length).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(code), (letter) => letter.charCodeAt(0));
    const problems = await openProject(new File([bytes], `${say("shared-deck")}.zip`));
    return problems.map((problem) => (/^(zip-|not-a-project$)/.test(problem.id) ? damaged : problem));
  } catch {
    return [damaged];
  }
}
