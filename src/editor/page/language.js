// The page's language. Each text stands in the code in both, side by side.

import { state } from "./server.js";

/** The deck's language, or the browser's if the deck has none. */
export function wantsFrench() {
  return /^fr/i.test(state.values.lang ?? navigator.language);
}

export const isFrench = wantsFrench();

/** French keeps its high punctuation with the word before it. @param {string} english @param {string} french */
export function say(english, french) {
  return isFrench ? french.replace(/ ([:;!?»%])/g, "\u00a0$1").replaceAll("« ", "«\u00a0") : english;
}

/** "1 card", "57 cards". @param {number} amount @param {string} english @param {string} french */
export function count(amount, english, french) {
  return `${amount} ${say(english, french)}${(isFrench ? amount > 1 : amount !== 1) ? "s" : ""}`;
}

/** @param {number} value */
export function decimal(value) {
  return value.toLocaleString(isFrench ? "fr" : "en", { maximumFractionDigits: 2 });
}

/** @type {Record<string, string | undefined>} */
const THEMES = {
  classic: say("Classic", "Classique"),
  animals: say("Animals", "Animaux"),
  food: say("Food", "À table"),
  holidays: say("Holidays", "Fêtes"),
  shapes: say("Shapes", "Formes"),
  travel: say("Travel", "Voyage"),
};

/** @param {string} name */
export function themeName(name) {
  return THEMES[name] ?? name;
}
