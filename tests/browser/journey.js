// From pictures to a PDF in Chromium, as a user goes: node journey.js RONDEL EMPTY-FOLDER [SCREENSHOT-FOLDER]

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { coarse, drawing, photo, startChromium, startRondel } from "./harness.js";

const [program, folder, screenshots] = process.argv.slice(2);
const run = (command, ...words) => execFileSync(command, words, { cwd: folder, maxBuffer: 1e8 });
const saved = () => JSON.parse(readFileSync(join(folder, "rondel-project/layout.json"), "utf8"));

let rondel = await startRondel(program, folder);
const browser = await startChromium();
const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en-GB" });
page.setDefaultTimeout(30_000);
const faults = [];
page.on("pageerror", (error) => faults.push(error.message));
page.on("dialog", (dialog) => faults.push(`a script ran: ${dialog.message()}`));
page.on(
  "console",
  (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
);
page.on(
  "request",
  (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
);

const button = (name, within = page) => within.getByRole("button", { name, exact: true });
const dialog = page.getByRole("dialog");
const tile = (name) => page.locator(".tile").filter({ has: page.getByText(name, { exact: true }) });
const says = (text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** Does something, and waits until the page shows the server's answer. */
async function edit(action) {
  await Promise.all([page.waitForResponse(/\/edit$/), action()]);
  await page.locator("body[data-busy=false]").waitFor();
}

async function choose(opener, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), opener.click()]);
  await edit(() => chooser.setFiles(files));
}

async function dragBy(target, right, down, whileHeld) {
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 5 });
  await whileHeld?.();
  await edit(() => page.mouse.up());
}

async function download(action) {
  const [file] = await Promise.all([page.waitForEvent("download"), action()]);
  await file.saveAs(join(folder, file.suggestedFilename()));
  return readFileSync(join(folder, file.suggestedFilename()));
}

async function shot(name) {
  if (!screenshots) return;
  await page.waitForTimeout(900);
  await page.screenshot({ path: join(screenshots, `${name}.png`) });
}

async function step(name, work) {
  console.log(name);
  await work();
  assert.deepEqual(faults, []);
}

await step("It opens on a finished deck, and a theme changes it", async () => {
  await page.goto(rondel.address);
  await says("Classic: 57 cards of 8");
  assert.equal(await page.locator("button.card").count(), 57);
  await page
    .locator("button.card img")
    .first()
    .evaluate((image) => image.decode());
  await shot("opening");
  await edit(() => button("Animals").click());
  await tile("fox").waitFor();
});

await step("Words and emoji: too few, then filled up", async () => {
  await page.getByPlaceholder("Words or emoji").fill("Zoé");
  await edit(() => page.keyboard.press("Enter"));
  await says("1 symbol: no deck yet");
  await shot("too-few");
  await page.getByPlaceholder("Words or emoji").fill("<img src=x onerror=alert(1)>, 🦊🐸");
  await edit(() => button("Add").click());
  await tile("<img src=x onerror=alert(1)>").waitFor();
  await edit(() => button("Fill up with built-in symbols").click());
  await says(/4 symbols and \d+ built in/);
  await edit(() => button("Classic").click());
});

await step("Pictures come by chooser, folder and drop, and a bad one harms nothing", async () => {
  const bad = { name: "broken.png", mimeType: "image/png", buffer: Buffer.from("not a picture") };
  const stars = Array.from({ length: 38 }, (_, number) => drawing(number));
  await choose(button("Pictures…"), [
    await photo(page, "beach.jpg", 1600),
    await photo(page, "tiny.jpg", 80),
    bad,
    ...stars.slice(0, 11),
  ]);
  await says("13 pictures: 13 cards of 4");
  await page.locator(".symbols .error", { hasText: "broken.png" }).waitFor();
  await tile("tiny").locator(".badge").waitFor();
  await shot("bad-upload");

  mkdirSync(join(folder, "holiday"));
  [...stars.slice(11, 37), { name: "notes.txt", buffer: "no symbol" }].forEach(({ name, buffer }) =>
    writeFileSync(join(folder, "holiday", name), buffer),
  );
  await choose(button("Folder…"), join(folder, "holiday"));
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [stars[37].name, stars[37].buffer.toString()],
  );
  await page.dispatchEvent("main", "dragover", { dataTransfer });
  await shot("dropping");
  await edit(() => page.dispatchEvent("main", "drop", { dataTransfer }));
  await says("40 pictures: 31 cards of 6; 17 more for 57 cards of 8");
});

await step("A symbol is cropped, renamed, replaced and removed", async () => {
  await tile("beach").click();
  await edit(() => button("Square", dialog).click());
  await dialog.locator(".crop-area img").evaluate((image) => image.decode());
  await dragBy(dialog.locator(".crop-frame .handle"), -40, -40);
  await dragBy(dialog.locator(".crop-frame"), 300, 0);
  await shot("crop");
  const [pixels] = await coarse(
    page,
    await dialog
      .locator(".faces img")
      .evaluate((image) => image.decode())
      .then(() => dialog.locator(".faces img").screenshot()),
  );
  const [red, , blue] = pixels.slice(4 * (30 * 60 + 30));
  assert.ok(blue > red, "the crop shows the photo's blue side");
  await dialog.getByLabel("Name").fill("star 1");
  await edit(() => page.keyboard.press("Enter"));
  await says('Another symbol is called "star 1"');
  await dialog.getByLabel("Name").fill("Seaside");
  await edit(() => button("Done").click());
  assert.equal(saved().symbols[0].name, "Seaside");

  await tile("star 2").click();
  await dialog.getByLabel("Replace with").fill("=moon");
  await edit(() => page.keyboard.press("Enter"));
  await page.keyboard.press("Escape");
  await tile("tiny").click();
  await says("It will look blurred");
  await shot("warning");
  await edit(() => button("Remove").click());
  await says("39 symbols: 31 cards of 6");
});

await step("Options change the deck, and a wrong one is refused beside its field", async () => {
  await page.getByLabel("Card size").fill("900");
  await edit(() => page.keyboard.press("Enter"));
  await page.locator(".field-size .error", { hasText: "does not fit" }).waitFor();
  await shot("bad-option");
  await edit(() => page.getByLabel("Symbols per card").selectOption("5"));
  await edit(() => button("Hexagon").click());
  await edit(() => page.getByLabel("Back", { exact: true }).selectOption("colour"));
  await page.getByText("Spacing", { exact: true }).click();
  await edit(() => page.getByLabel("Gap").fill("3"));
  const { settings, cards } = saved();
  assert.deepEqual([settings.shape, settings.size, settings.gap, cards.length], ["hexagon", "85mm", "3", 21]);
  await shot("options");
});

await step("A symbol is dragged, turned and resized, with undo and redo", async () => {
  const before = saved().cards;
  const pin = () => saved().cards[0].symbols.find((slot) => slot.pinned);
  const smallest = before[0].symbols.reduce((a, b) => (a.size < b.size ? a : b));
  await page.locator("button.card").first().click();
  const scale = (await dialog.locator(".stage").boundingBox()).width / 85;
  await dragBy(button(smallest.name, dialog), -smallest.x * scale, -smallest.y * scale, () =>
    shot("dragging"),
  );
  assert.equal(pin().name, smallest.name);
  assert.ok(Math.hypot(pin().x, pin().y) < 0.6, "it lies where it was dropped");
  assert.deepEqual(saved().cards.slice(1), before.slice(1));

  const moved = pin();
  await edit(() => page.keyboard.press("+"));
  assert.ok(Math.abs(pin().size - 1.1 * moved.size) < 0.1);
  const radians = (moved.angle * Math.PI) / 180;
  await dragBy(dialog.locator(".handle.turn"), 60 * Math.cos(radians), 60 * Math.sin(radians));
  assert.ok(Math.abs(pin().angle - moved.angle) > 15);
  await shot("pinned");

  const [turned, kept] = [saved().cards[0], pin()];
  await edit(() => button("Lay out again").click());
  const again = saved().cards[0];
  assert.notDeepEqual(again.symbols, turned.symbols);
  assert.deepEqual(pin(), kept);
  await edit(() => page.keyboard.press("Control+z"));
  assert.deepEqual(saved().cards[0], turned);
  await edit(() => button("Redo", dialog).click());
  assert.deepEqual(saved().cards[0], again);
  await page.keyboard.press("Escape");
});

await step("Try it tells the match from the rest", async () => {
  await button("Try it").click();
  const names = (stage) => stage.getByRole("button").evaluateAll((all) => all.map((one) => one.ariaLabel));
  const stages = await dialog.locator(".stage").all();
  const [left, right] = await Promise.all(stages.map(names));
  const shared = left.filter((name) => right.includes(name));
  assert.equal(shared.length, 1);
  await button(
    left.find((name) => name !== shared[0]),
    stages[0],
  ).press("Enter");
  await says("Not that one");
  await button(shared[0], stages[1]).click({ force: true });
  await says("Found: 1");
  await shot("try-it");
  await page.keyboard.press("Escape");
});

await step("A reload and a restart lose nothing", async () => {
  const cards = () =>
    page.locator("button.card img").evaluateAll((all) => all.map((one) => one.dataset.address));
  const [before, shown] = [saved(), await cards()];
  await page.reload();
  await says("39 symbols: 21 cards of 5");
  assert.deepEqual(await cards(), shown);
  await rondel.stop();
  await button("Square").click();
  await says("Rondel has stopped. Your work is saved");
  await shot("stopped");
  rondel = await startRondel(program, folder);
  await page.goto(rondel.address);
  await says("39 symbols: 21 cards of 5");
  assert.deepEqual(await cards(), shown);
  assert.deepEqual(saved(), before);
});

await step("The PDF is what was previewed, and what rondel make prints", async () => {
  await button("Sheets").click();
  const sheet = page.locator(".sheet img").first();
  await sheet.evaluate((image) => image.decode());
  await shot("sheets");
  const preview = await sheet.screenshot();
  const pdf = await download(() => button("Download PDF").click());
  assert.match(
    run("pdfinfo", "deck.pdf").toString(),
    new RegExp(`Pages: +${await page.locator(".sheet").count()}\n`),
  );
  const printed = (number) => run("pdftoppm", "-png", "-r", "60", "-f", number, "-l", number, "deck.pdf");
  const [seen, first, other] = await coarse(page, preview, printed("1"), printed("3"));
  const distance = (colours) => colours.reduce((sum, value, index) => sum + Math.abs(value - seen[index]), 0);
  assert.ok(distance(first) < distance(other) / 4, `${distance(first)} against ${distance(other)}`);
  run(program, "make", "rondel-project", "--quiet");
  assert.ok(pdf.equals(readFileSync(join(folder, "output/deck.pdf"))));

  await button("Other downloads").click();
  await shot("downloads");
  const zip = await download(() => page.getByRole("button", { name: /^SVG/ }).click());
  assert.ok(zip.includes("cards/card-21.svg"));
});

await step("It speaks French, in a narrow window too", async () => {
  await button("Français").click();
  await says("39 symboles : 21 cartes de 5");
  await shot("french");
  await page.setViewportSize({ width: 360, height: 740 });
  for (const pane of ["Symboles", "Options", "Aperçu"]) {
    await button(pane).click();
    const overflows = (all) => all.some((one) => one.scrollWidth > innerWidth);
    assert.equal(await page.locator("header, main > section").evaluateAll(overflows), false, pane);
    await shot(`narrow-${pane}`);
  }
  await page.locator("button.card").first().focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await says("Carte 2 sur 21");
  await shot("narrow-card");
  await page.keyboard.press("Escape");
  await button("Essayer").click();
  await shot("narrow-try-it");
});

await browser.close();
await rondel.stop();
