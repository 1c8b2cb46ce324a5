// Changes pictures, those in sight first.

import { transport } from "./core.js";

/** How long a picture that is out of sight lets the others load, in milliseconds. */
const HEAD_START = 1000;

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const image = /** @type {HTMLImageElement} */ (target);
    const { address } = image.dataset;
    if (isIntersecting) load(image, true);
    else setTimeout(() => image.dataset.address === address && load(image, false), HEAD_START);
  }
});

/** @type {WeakMap<Element, string>} */
const asked = new WeakMap();

/** @param {HTMLImageElement} image @param {boolean} isInSight */
async function load(image, isInSight) {
  const { address = "" } = image.dataset;
  observer.unobserve(image);
  if (asked.get(image) === address) return;
  asked.set(image, address);
  const isWanted = () => image.dataset.address === address && image.isConnected;
  const source = await transport.picture(address, isWanted, isInSight);
  if (source && image.dataset.address === address) image.src = source;
  else if (asked.get(image) === address) asked.delete(image);
}

/** The old picture stays, fading, until the new one has come. @param {HTMLImageElement} image @param {string} address */
export function show(image, address) {
  if (image.dataset.address === address && asked.has(image)) return;
  if (image.dataset.address !== address) asked.delete(image);
  image.dataset.address = address;
  image.classList.toggle("outdated", image.hasAttribute("src") && !image.dataset.early);
  delete image.dataset.early;
  image.onload = () => asked.get(image) === image.dataset.address && image.classList.remove("outdated");
  // Observing anew has the observer say at once whether it is in sight.
  observer.unobserve(image);
  observer.observe(image);
}

/** Shows a picture that has come ahead of its state, and so has no address yet. @param {HTMLImageElement} image @param {string} source */
export function showEarly(image, source) {
  asked.delete(image);
  Object.assign(image.dataset, { address: "", early: "true" });
  image.classList.remove("outdated");
  image.src = source;
}
