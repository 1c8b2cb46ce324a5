// What only the site has: storage, tabs, links, workers and the app. user.js says how to run it.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { drawing, photo, SITE } from "./harness.js";
import { begin, drawn, folder, hands, run } from "./user.js";

let isUpdated = false;
const update = (request, response) => {
  const name = /\/(offline\.js|)$/.exec(request.url)?.[1];
  if (!isUpdated || name === undefined) return false;
  const text = readFileSync(join(SITE, name || "index.html"), "utf8");
  response.writeHead(200, { "content-type": name ? "text/javascript" : "text/html" });
  return response.end(
    name ? text.replace(/"[0-9a-f]{10}"/g, '"next"') : text.replace("<body>", '<body id="next">'),
  );
};
const {
  page,
  editor,
  newProfile,
  button,
  dialog,
  tile,
  says,
  idle,
  edit,
  choose,
  download,
  saved,
  shot,
  step,
  end,
} = await begin(update);
const type = async (user, text) => {
  await user.page.getByPlaceholder("Type a word").fill(text);
  if (text.includes("\n")) await user.page.keyboard.press("Enter");
  await user.edit(() => (text.includes("\n") ? addList(user) : user.page.keyboard.press("Enter")));
};
const addList = (user) => user.page.getByRole("button", { name: /^Add \d/ }).click();

/** Opens the site in a profile of its own, after `script` has run. */
async function visit(script, address = editor.address, options = {}) {
  const other = await (await newProfile(options)).newPage();
  if (script) await other.addInitScript(script);
  await other.goto(address);
  return hands(other);
}

await step("A link carries a deck of words to another browser", async () => {
  await type(hands(page), "un\ndeux\ntrois\nquatre\ncinq\nsix\n🦩");
  await edit(() => button("Hexagon").click());
  await button("Other downloads").click();
  await page.getByRole("button", { name: /^Link/ }).click();
  const link = await dialog.getByRole("textbox").inputValue();
  await shot("link");
  await page.keyboard.press("Escape");
  const other = await visit(null, link);
  await other.says("7 symbols: 7 cards of 3");
  assert.equal((await other.saved()).settings.shape, "hexagon");
  await other.page.goto(link.slice(0, -200));
  await other.says("This link is cut short");
  await other.page.close();
});

await step("Two tabs build on each other's work", async () => {
  const other = hands(await page.context().newPage());
  await other.page.goto(editor.address);
  await other.says("7 symbols");
  await type(hands(page), "huit");
  await type(other, "neuf");
  await other.says("9 symbols");
  await other.page.close();
  await page.reload();
  await says("9 symbols");
});

await step("Decks are named, copied, listed and deleted", async () => {
  await button("My decks").click();
  await dialog.getByLabel("Name of this deck").fill("French");
  await page.keyboard.press("Enter");
  await button("Copy “French”").click();
  await page.getByRole("button", { name: /^French \(copy\)/ }).click();
  await dialog.waitFor({ state: "hidden" });
  await type(hands(page), "dix");
  await button("My decks").click();
  await button("Delete “French (copy)”").click();
  await shot("decks");
  await button("Delete").click();
  await says("9 symbols");
  await button("Delete “French”").waitFor();
  assert.equal(await dialog.getByRole("listitem").count(), 1);
  await button("Credits and licences").click();
  await says("Twemoji");
  await page.keyboard.press("Escape");
});

await step("A project of the first release opens with its cards", async () => {
  const project = join(import.meta.dirname, "../fixtures/editor-project-1.zip");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button("Pictures…").click()]);
  await chooser.setFiles(project);
  await tile("Gran").waitFor();
  run("python3", "-m", "zipfile", "-e", project, "first");
  assert.deepEqual(
    (await saved()).cards,
    JSON.parse(readFileSync(join(folder, "first/layout.json"), "utf8")).cards,
  );
});

await step("HEIC is read by Rondel, and AVIF by the browser", async () => {
  for (const [name, width, coder] of [
    ["phone.heic", 800, "heif-enc"],
    ["web.avif", 840, "avifenc"],
  ]) {
    writeFileSync(join(folder, "photo.jpg"), (await photo(page, "", width)).buffer);
    run(coder, "photo.jpg", "-o", name);
    await choose(button("Pictures…"), join(folder, name));
    await tile(name.split(".")[0]).waitFor({ state: "attached" });
  }
});

await step("A word that needs a font says so, and a font file can be added", async () => {
  await type(hands(page), "猫");
  assert.match(await page.locator(".symbols .error").last().textContent(), /font/i);
  await shot("font");
  await page.getByText("Look", { exact: true }).click();
  await choose(button("Add a font file…"), run("fc-match", "-f", "%{file}", "serif").toString());
  assert.match((await saved()).settings.font, /^files\//);
});

await step("Every game, extra, preset and format works, from a zip and a list", async () => {
  const user = await visit();
  const stars = Array.from({ length: 6 }, (_, number) => drawing(number));
  stars.forEach(({ name, buffer }) => writeFileSync(join(folder, name), buffer));
  run("python3", "-m", "zipfile", "-c", "stars.zip", ...stars.map(({ name }) => name));
  writeFileSync(join(folder, "list.txt"), Buffer.from("été\nforêt\nnoël\nc\nd\ne\nf\n", "latin1"));
  await user.choose(user.button("Pictures…"), join(folder, "stars.zip"));
  await user.choose(user.button("Pictures…"), join(folder, "list.txt"), () => addList(user));
  await user.tile("forêt").waitFor();
  const tryEach = async (label, check) => {
    const field = user.page.getByLabel(label, { exact: true });
    const [usual, ...others] = await field
      .locator("option")
      .evaluateAll((all) => all.map(({ value }) => value));
    assert.ok(others.length > 3);
    for (const value of [...others, usual]) {
      await user.edit(() => field.selectOption(value));
      assert.equal(await user.page.locator(".field.refused").count(), 0, value);
      await check(value);
    }
  };
  const main = () => user.download(() => user.page.locator(".split > button").first().click());
  await tryEach("Game", async (game) => assert.equal((await user.saved()).game, game));
  await user.edit(() => user.page.getByLabel("Symbols per card").selectOption("3"));
  await tryEach("Made for", async (preset) =>
    assert.match((await main()).toString("latin1", 0, 4), /^(PK|%PDF)/, preset),
  );
  await user.page.getByText("Printing", { exact: true }).click();
  for (const extra of ["Rules", "Legend", "Box", "Answers"])
    await user.edit(() => user.page.getByLabel(extra, { exact: true }).check());
  for (const [kind, file] of [
    ["PDF", "%PDF"],
    ["PNG", "card-07.png"],
    ["LuaLaTeX", "deck.tex"],
  ]) {
    await user.button("Other downloads").click();
    const zip = await user.download(() =>
      user.page.locator(".menu").getByText(kind, { exact: true }).click(),
    );
    assert.ok(zip.includes(file), kind);
  }
  await user.page.close();
});

await step("Long work can be cancelled, and changes nothing", async () => {
  const before = await saved();
  await button("Classic").click();
  await button("Cancel").click();
  await says("Cancelled, so nothing has changed");
  await page.reload();
  await idle();
  assert.deepEqual(await saved(), before);
});

await step("A picture that crashes the worker or hangs it is named, and the deck goes on", async () => {
  // The worker fails at its second picture, and the one that takes over never ends its third.
  const user = await visit(() => {
    const [RealBlob, wait] = [Blob, setTimeout];
    const spoil = `{ const tell = postMessage; let count = 0, isAdding = false;
      addEventListener("message", ({ data }) => (isAdding = data.path === "edit" && data.body));
      postMessage = (message) => { tell(message);
        if (isAdding && message.picture && ++count === 2 && name === "1") throw new Error("out of memory");
        if (isAdding && message.picture && count === 3 && name === "2") for (;;); }; }`;
    let workers = 0;
    window.Worker = class extends Worker {
      constructor(script) {
        super(script, { name: String(++workers) });
      }
    };
    window.Blob = new Proxy(RealBlob, {
      construct: (_, [parts, kind]) =>
        new RealBlob(kind?.type === "text/javascript" ? [spoil, ...parts] : parts, kind),
    });
    window.setTimeout = (action, delay, ...rest) => wait(action, rest[0] === "slow" ? 3000 : delay, ...rest);
  });
  await user.choose(
    user.button("Pictures…"),
    Array.from({ length: 9 }, (_, number) => drawing(number)),
  );
  await user.says("7 pictures: 7 cards of 3");
  assert.match(
    await user.page.locator(".symbols .errors").first().textContent(),
    /star \d\.svg.*stopped Rondel.*star \d\.svg.*too long/,
  );
  await user.page.close();
});

await step("Storage that is full or refused is named, and the project is offered", async () => {
  const full = () =>
    (IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    });
  const refused = () =>
    (IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    });
  for (const [script, text] of [
    [full, "storage is full"],
    [refused, "does not let Rondel store"],
  ]) {
    const user = await visit(script);
    await type(user, "kept");
    await user.says(text);
    await user.shot("storage");
    assert.ok(
      (await user.download(() => user.button("Download the project").click())).includes("symbols.csv"),
    );
    await user.page.close();
  }
});

await step("A finger moves a symbol on a phone", async () => {
  const user = await visit(null, editor.address, {
    viewport: { width: 320, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  await user.page.locator("button.card img").first().evaluate(drawn);
  await user.shot("phone");
  await user.page.locator("button.card").first().tap();
  const { x, y, width, height } = await user.dialog
    .locator(".stage")
    .getByRole("button")
    .first()
    .boundingBox();
  const screen = await user.page.context().newCDPSession(user.page);
  const touch = (type, ...moves) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: moves.map((by) => ({ x: x + width / 2 + by, y: y + height / 2 + by })),
    });
  await user.edit(() =>
    touch("touchStart", 0)
      .then(() => touch("touchMove", 20))
      .then(() => touch("touchEnd")),
  );
  assert.ok((await user.saved()).cards[0].symbols.some(({ pinned }) => pinned));
  for (const image of await user.dialog.locator("img").all()) await image.evaluate(drawn);
  await user.shot("phone-card");
  await user.page.close();
});

await step("An update keeps the decks, and the app works with its host gone", async () => {
  const before = await saved();
  isUpdated = true;
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  editor.stop();
  // The new version takes over a moment after the last tab has left.
  for (let tries = 0; tries < 20 && (await page.locator("#next").count()) === 0; tries++) {
    await page.goto("about:blank");
    await page.waitForTimeout(300);
    await page.goto(editor.address);
  }
  await page.locator("#next button.card img").first().evaluate(drawn);
  assert.deepEqual(await saved(), before);
  await type(hands(page), "🪼");
  await download(() => button("Download PDF").click());
  assert.match(run("pdfinfo", "zoé.pdf").toString(), /Pages: +[1-9]/);
});

await end();
