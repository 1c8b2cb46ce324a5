// Starts Rondel, a static host and Chromium, and makes the journeys' pictures.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

/** Runs `rondel web` in `folder`, and gives its address and a way to stop it. */
export async function startRondel(program, folder, ...words) {
  const child = spawn(program, ["web", "--port", "0", "--no-open", ...words], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  process.on("exit", () => child.kill());
  const [address] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  if (typeof address !== "string") throw new Error("rondel web did not start");
  return { address, stop: () => (child.kill("SIGKILL"), ended) };
}

export const SITE = process.env.RONDEL_SITE ?? join(import.meta.dirname, "../../target/site");

/** Serves the site from a folder, as the plainest of hosts would. `other` may answer a request first. */
export async function startHost(other = () => false) {
  if (!existsSync(join(SITE, "index.html"))) throw new Error(`run: bash .ci/site ${SITE}`);
  const types = { html: "text/html", js: "text/javascript", css: "text/css", svg: "image/svg+xml" };
  const server = createServer((request, response) => {
    if (other(request, response)) return;
    const name = /^\/some\/folder\/([\w.-]*)$/.exec(request.url)?.[1];
    const path = join(SITE, name || "index.html");
    if (name === undefined || !existsSync(path)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": types[path.split(".").pop()] ?? "application/octet-stream" });
    response.end(readFileSync(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => (server.close(), server.closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}/some/folder/`, stop };
}

/** The browser that CHROMIUM names, or else the one on the path. */
export function startChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  if (!executablePath) throw new Error("install Chromium, or name it in CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Stars that differ in colour and in their number of points. */
export function drawing(number) {
  const points = 3 + (number % 6);
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [radius, angle] = [index % 2 ? 16 + 4 * (number % 5) : 48, (index * Math.PI) / points];
    return `${50 + radius * Math.sin(angle)},${50 - radius * Math.cos(angle)}`;
  });
  const fill = `hsl(${(number * 137) % 360}, 75%, ${30 + 10 * (number % 3)}%)`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><polygon points="${corners.join(" ")}" fill="${fill}"/></svg>`;
  return { name: `star ${number}.svg`, mimeType: "image/svg+xml", buffer: Buffer.from(svg) };
}

/** A JPEG that is busy all over, as a photo is: red on the left, blue on the right. */
export async function photo(page, name, width) {
  const address = await page.evaluate((width) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height: width / 2 });
    const [pen, step] = [canvas.getContext("2d"), width / 40];
    for (let cell = 0; cell < 800; cell++) {
      pen.fillStyle = `hsl(${(cell % 40 < 20 ? 350 : 210) + ((cell * 7) % 23)}, 70%, ${25 + ((cell * cell * 31) % 41)}%)`;
      pen.fillRect((cell % 40) * step, Math.floor(cell / 40) * step, step, step);
    }
    return canvas.toDataURL("image/jpeg");
  }, width);
  return { name, mimeType: "image/jpeg", buffer: Buffer.from(address.split(",")[1], "base64") };
}

/** Each PNG's colours on a grid of 60 by 60, on white. */
export function coarse(page, ...pictures) {
  const shrink = async (bytes) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))]),
    );
    const pen = new OffscreenCanvas(60, 60).getContext("2d");
    Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" }).fillRect(0, 0, 60, 60);
    pen.drawImage(image, 0, 0, 60, 60);
    return [...pen.getImageData(0, 0, 60, 60).data];
  };
  return Promise.all(pictures.map((picture) => page.evaluate(shrink, picture.toString("base64"))));
}
