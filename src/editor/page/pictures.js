// Changes pictures, those in sight first.

/** How long a picture that is out of sight lets the others load, in milliseconds. */
const HEAD_START = 1000;

/** @type {WeakSet<Element>} */
const outOfSight = new WeakSet();
const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    outOfSight[isIntersecting ? "delete" : "add"](target);
    if (isIntersecting && target instanceof HTMLImageElement) load(target);
  }
});

/** @param {HTMLImageElement} image */
function load(image) {
  const { address } = image.dataset;
  if (address && image.getAttribute("src") !== address) image.src = address;
}

/** The old picture stays, fading, until the new one has come. @param {HTMLImageElement} image @param {string} address */
export function show(image, address) {
  if (image.dataset.address === address) return;
  image.dataset.address = address;
  image.classList.toggle("outdated", image.hasAttribute("src") && image.getAttribute("src") !== address);
  image.onload = () =>
    image.classList.toggle("outdated", image.getAttribute("src") !== image.dataset.address);
  observer.observe(image);
  if (outOfSight.has(image)) setTimeout(() => image.dataset.address === address && load(image), HEAD_START);
  else load(image);
}
