// The options that the page offers, the common ones first. Their names are those of `rondel make`.

import { decimal, say } from "./language.js";
import { state } from "./server.js";

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {"common" | "spacing" | "style" | "print"} group
 * @property {"select" | "shape" | "text" | "slider" | "switch" | "paint" | "extras"} kind
 * @property {[string, string][]} [choices] Values and their labels.
 * @property {[number, number, number]} [range] Least, most and step.
 * @property {(value: number) => string} [format]
 * @property {string} [placeholder]
 * @property {string[]} [resets] Options that would not suit the new value.
 * @property {() => boolean} [applies]
 * @property {() => string | undefined} [help]
 */

const AUTOMATIC = say("Automatic", "Automatique");
const millimetres = (/** @type {number} */ value) => `${decimal(value)} mm`;

/** @type {Record<string, [string, string]>} */
const GAMES = {
  dobble: [
    say("Spot the match", "Trouver la paire"),
    say("Any two cards share exactly one symbol.", "Deux cartes ont toujours un seul symbole en commun."),
  ],
  diffle: [
    say("Spot the difference", "Trouver la différence"),
    say("Any two cards differ by one symbol each.", "Deux cartes diffèrent toujours d’un seul symbole."),
  ],
  memobble: [
    say("Memory (Mémobble)", "Mémoire (Mémobble)"),
    say(
      "Turn over two cards; keep them if they share a symbol.",
      "Retournez deux cartes ; gardez-les si elles ont un symbole commun.",
    ),
  ],
  multi: [
    say("Several matches", "Plusieurs paires"),
    say(
      "Any two cards share the same number of symbols.",
      "Deux cartes ont toujours autant de symboles en commun.",
    ),
  ],
  conic: [
    say("Two matches (conic)", "Deux paires (coniques)"),
    say("Any two cards share two symbols.", "Deux cartes ont toujours deux symboles en commun."),
  ],
  dual: [
    say("The missing symbol (dual)", "Le symbole absent (dual)"),
    say(
      "Exactly one symbol is on neither of two cards.",
      "Un seul symbole est absent de deux cartes à la fois.",
    ),
  ],
};

/** @type {Record<string, string | undefined>} */
const PRESETS = {
  cricut: say("Cricut cutter", "Découpeuse Cricut"),
  silhouette: say("Silhouette cutter", "Découpeuse Silhouette"),
  "game-crafter": "The Game Crafter",
  "print-house": say("Print shop", "Imprimeur"),
  "punch-3in": say("3-inch circle punch", "Perforatrice de 3 pouces"),
  "tabletop-simulator": "Tabletop Simulator",
};

/** @param {number[]} values @returns {[string, string][]} */
const numbers = (values) => [
  ["", AUTOMATIC],
  ...values.map((value) => /** @type {[string, string]} */ ([`${value}`, `${value}`])),
];

/** @type {Field[]} */
export const FIELDS = [
  {
    name: "game",
    label: say("Game", "Jeu"),
    group: "common",
    kind: "select",
    choices: Object.entries(GAMES).map(([name, [label]]) => [name === "dobble" ? "" : name, label]),
    resets: ["per-card", "cards", "shared", "algo", "groups", "from"],
    help: () => GAMES[state.deck?.game ?? ""]?.[1],
  },
  {
    name: "per-card",
    label: say("Symbols per card", "Symboles/carte"),
    group: "common",
    kind: "select",
    choices: numbers([3, 4, 5, 6, 7, 8, 9, 10, 12]),
    resets: ["cards"],
  },
  {
    name: "shared",
    label: say("Matches", "Symboles communs"),
    group: "common",
    kind: "select",
    choices: numbers([2, 3, 4]),
    resets: ["per-card", "cards"],
    applies: () => state.deck?.game === "multi",
  },
  {
    name: "cards",
    label: say("Cards", "Cartes"),
    group: "common",
    kind: "text",
    placeholder: say("All", "Toutes"),
  },
  { name: "shape", label: say("Shape", "Forme"), group: "common", kind: "shape" },
  { name: "size", label: say("Card size", "Taille des cartes"), group: "common", kind: "text" },
  {
    name: "paper",
    label: say("Paper", "Papier"),
    group: "common",
    kind: "select",
    choices: [
      ["a4", "A4"],
      ["letter", "US Letter"],
      ["a3", "A3"],
      ["a5", "A5"],
      ["legal", "US Legal"],
      ["tabloid", "Tabloid"],
      ["card", say("One card a page", "Une carte par page")],
    ],
  },
  {
    name: "back",
    label: say("Back", "Dos"),
    group: "common",
    kind: "paint",
    resets: ["duplex", "separate-backs"],
    choices: [
      ["none", say("None", "Aucun")],
      ["pattern", say("Pattern", "Motif")],
      ["colour", say("Colour", "Couleur")],
      ["picture", say("Picture", "Image")],
    ],
  },
  {
    name: "title",
    label: say("Title", "Titre"),
    group: "common",
    kind: "text",
    placeholder: say("Optional", "Facultatif"),
  },
  {
    name: "preset",
    label: say("Made for", "Préréglage"),
    group: "common",
    kind: "select",
    choices: [
      ["", say("Home printer", "Imprimante maison")],
      ...state.presets.map((name) => /** @type {[string, string]} */ ([name, PRESETS[name] ?? name])),
    ],
  },

  {
    name: "gap",
    label: say("Gap", "Écart"),
    group: "spacing",
    kind: "slider",
    range: [0, 8, 0.1],
    format: millimetres,
  },
  {
    name: "margin",
    label: say("Margin", "Marge"),
    group: "spacing",
    kind: "slider",
    range: [0, 12, 0.5],
    format: millimetres,
  },
  {
    name: "fill",
    label: say("Symbol size", "Taille des symboles"),
    group: "spacing",
    kind: "slider",
    range: [0.5, 1, 0.05],
    format: (share) => say(`${Math.round(share * 100)}%`, `${Math.round(share * 100)} %`),
  },
  {
    name: "size-ratio",
    label: say("Size contrast", "Contraste des tailles"),
    group: "spacing",
    kind: "slider",
    range: [1, 4, 0.1],
    format: (ratio) => `× ${decimal(ratio)}`,
  },
  {
    name: "rotation",
    label: say("Rotation", "Rotation"),
    group: "spacing",
    kind: "slider",
    range: [0, 180, 15],
    format: (angle) => `± ${angle}°`,
  },

  {
    name: "background",
    label: say("Background", "Fond"),
    group: "style",
    kind: "paint",
    choices: [
      ["none", say("White", "Blanc")],
      ["colour", say("Colour", "Couleur")],
      ["picture", say("Picture", "Image")],
    ],
  },
  {
    name: "border",
    label: say("Border", "Bordure"),
    group: "style",
    kind: "paint",
    choices: [
      ["none", say("None", "Aucune")],
      ["colour", say("Colour", "Couleur")],
    ],
  },
  {
    name: "corner",
    label: say("Rounded corners", "Coins arrondis"),
    group: "style",
    kind: "slider",
    range: [0, 15, 0.5],
    format: millimetres,
    applies: () => state.deck?.shape !== "circle",
  },
  {
    name: "faces",
    label: say("Two faces", "Deux faces"),
    group: "style",
    kind: "select",
    applies: () => state.symbols.some((symbol) => symbol.faces.length > 1),
    choices: [
      ["mixed", say("Mixed", "Mélangées")],
      ["split", say("Two piles", "Deux piles")],
      ["first", say("First only", "La première")],
    ],
  },
  { name: "numbers", label: say("Number the cards", "Numéroter les cartes"), group: "style", kind: "switch" },

  {
    name: "extras",
    label: say("Also print", "Imprimer aussi"),
    group: "print",
    kind: "extras",
    choices: [
      ["rules", say("Rules", "Règles")],
      ["legend", say("Legend", "Légende")],
      ["box", say("Box", "Boîte")],
      ["answers", say("Answers", "Réponses")],
    ],
  },
  {
    name: "duplex",
    label: say("Flip on the", "Retourner sur le"),
    group: "print",
    kind: "select",
    applies: () => Boolean(state.deck?.back),
    choices: [
      ["", say("Long edge", "Bord long")],
      ["short", say("Short edge", "Bord court")],
    ],
  },
  {
    name: "back-offset",
    label: say("Shift the backs", "Décaler les dos"),
    group: "print",
    kind: "text",
    applies: () => Boolean(state.deck?.back),
  },
  { name: "bleed", label: say("Bleed", "Fond perdu"), group: "print", kind: "text" },
  {
    name: "spacing",
    label: say("Between cards", "Entre les cartes"),
    group: "print",
    kind: "text",
    placeholder: AUTOMATIC,
  },
  { name: "printer-margin", label: say("Paper margin", "Marge du papier"), group: "print", kind: "text" },
];
