// The data that the server sends, as src/web/view.rs and tray.rs write it. Lengths are in mm.

/** @typedef {{message: string, place: string | null, hints: string[]}} Problem */

/** @typedef {{x: number, y: number, size: number}} Crop */

/**
 * @typedef {object} DeckSymbol
 * @property {string} name No two symbols have the same.
 * @property {string[]} faces The address of each face's picture.
 * @property {boolean} isUsed
 * @property {boolean} isPicture
 * @property {{original: string, cut: string, crop: Crop | null} | null} photo
 * @property {Problem[]} warnings
 */

/** @typedef {{x: number, y: number, angle: number, size: number}} Pose From the card's centre, clockwise. */

/** @typedef {Pose & {symbol: number, face: number, isPinned: boolean}} Slot */

/** @typedef {{picture: string, blank: string, slots: Slot[]}} Card */

/**
 * @typedef {object} Deck
 * @property {string} game
 * @property {number} perCard
 * @property {string} shape
 * @property {number} width
 * @property {number} height
 * @property {number} gap
 * @property {string} colour
 * @property {number | null} firstPile
 * @property {number} sheets
 * @property {string[]} formats
 * @property {string | null} back
 * @property {Card[]} cards
 */

/** @typedef {{picture: string, width: number, height: number}} Sheet */

/**
 * @typedef {object} State
 * @property {string} folder
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {Record<string, string | undefined>} values The options that the user or a preset has set.
 * @property {Record<string, string>} defaults
 * @property {string[]} presets
 * @property {{name: string, picture: string | null}[]} themes
 * @property {number} own How many symbols are the user's own list; 0 for a theme.
 * @property {number} atHand
 * @property {{symbols: number, cards: number, perCard: number} | null} next
 * @property {DeckSymbol[]} symbols
 * @property {Deck | null} deck
 * @property {Problem | null} problem Why there is no deck.
 * @property {Problem[]} warnings Those that are about no single symbol.
 * @property {Problem[]} notices
 */

/** @typedef {Record<string, string | null>} Values Options to set; `null` takes one back. */

/**
 * @typedef {{do: "again"} | {do: "unpin", symbol: string} | ({do: "pin", symbol: string} & Pose)} CardChange
 * @typedef {{do: "undo" | "redo"}
 *   | {do: "set", values: Values}
 *   | {do: "cover", option: string, upload: number}
 *   | {do: "theme", name: string}
 *   | {do: "add", uploads?: number[], words?: string[]}
 *   | {do: "rename", symbol: string, name: string}
 *   | {do: "remove" | "use", symbol: string}
 *   | {do: "replace", symbol: string, upload?: number, word?: string}
 *   | {do: "cut", symbol: string, cut: string, crop?: string}
 *   | {do: "card", card: number, change: CardChange}} Edit
 */

export {};
