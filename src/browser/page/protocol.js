// What the page and the game say to each other. src/browser/tab.cpp is the other side.

/** @typedef {[x: number, y: number, width: number, height: number]} Rect */
/** @typedef {{kind: string} & Record<string, unknown>} Message */
/** @typedef {(message: Message) => unknown} Tell */

/**
 * @typedef {object} Frame
 * @property {string} shapes A line for each; see shapes.js.
 * @property {string} theme A folder of the art whose pictures stand in for those of the same name.
 * @property {string} scene
 * @property {string} title
 * @property {Rect | null} caret Where text would be typed.
 * @property {boolean} fullscreen
 * @property {string} game The id of the unfinished game on the table, or empty.
 * @property {boolean} hasGame Finished or not.
 * @property {string} bookmark Where else a reload is to come back to, or empty.
 * @property {string} language Its code, such as "pt_BR".
 * @property {boolean} isLanguageChosen False while the game follows the browser.
 * @property {Description | null} description Null if the last one still holds.
 * @property {string[]} announcements All that is to be heard, but for the control that has the focus.
 */

/**
 * @typedef {object} Control
 * @property {string} id
 * @property {"button" | "toggle" | "slider" | "choice" | "field" | "item" | "area" | "place"} role
 * @property {string} name
 * @property {string} value
 * @property {Rect} rect
 * @property {boolean} focused
 * @property {boolean} selected
 * @property {boolean} disabled
 * @property {boolean} spare It is only the pointer's way to what other controls do.
 */

/**
 * @typedef {object} Description
 * @property {string} scene
 * @property {boolean} isMenu Otherwise keys work a board, and not the focus.
 * @property {Control[]} controls
 * @property {string[]} paragraphs
 * @property {Rect[]} paragraphRects
 */

/** @typedef {{frame: Frame | null, rest: number}} Step The rest is in seconds. */

/**
 * @typedef {Record<"done" | "cancel" | "paste" | "failure" | "reload" | "board", string> &
 *     {readings: {action: string, name: string}[]}} Words
 */

/**
 * The files of one version, which scripts/lib/web_site.py writes into the page.
 * @typedef {object} Release
 * @property {string} program
 * @property {string} main
 * @property {string} module
 * @property {string} firstPack
 * @property {string} laterPack
 * @property {number} firstBytes
 * @property {Record<string, {url: string, needsStandIn: boolean}>} languages By code. Our own fonts lack some letters.
 * @property {Record<string, string>} paperFonts The address of each font that a PDF embeds, by its path in the game.
 * @property {Record<string, string>} effects
 * @property {Record<string, {url: string, seconds: number}>} music
 */

/** @typedef {{files: Record<string, string>, art: Record<string, string>}} Pack */

export {};
