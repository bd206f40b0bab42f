import {element} from "./element.js";

/** @import {Loop} from "./loop.js" */
/** @import {Mirror} from "./mirror.js" */
/** @import {Rect} from "./protocol.js" */

/** @type {Record<string, string>} The games' names, where they differ. */
const NAMES = {
    " ": "Space",
    Escape: "Esc",
    ArrowUp: "Up",
    ArrowDown: "Down",
    ArrowLeft: "Left",
    ArrowRight: "Right",
    PageUp: "PgUp",
    PageDown: "PgDn",
    Insert: "Ins",
    Delete: "Del",
};
const BROWSERS_KEYS = ["F5", "F6", "F11", "F12"];
const EDITING_KEYS = ["Left", "Right", "Home", "End", "Backspace", "Del"];
const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** Keys, and the text that they type. An unseen input lies at the game's caret, so that input methods work. */
export class Keyboard {
    #input = element("typing", HTMLInputElement);
    #isTyping = false;

    /**
     * @param {Loop} loop
     * @param {Mirror} mirror
     */
    follow(loop, mirror) {
        addEventListener("keydown", (event) => this.#read(event, loop, mirror));
        const passText = () => {
            const text = this.#input.value;
            this.#input.value = "";
            loop.press({kind: text === "" ? "composition" : "text", text});
        };
        this.#input.addEventListener("input", (event) => {
            if (!(event instanceof InputEvent && event.isComposing)) {
                passText();
            }
        });
        this.#input.addEventListener("compositionupdate", ({data}) => loop.send({kind: "composition", text: data}));
        this.#input.addEventListener("compositionend", passText);
    }

    /** @returns {boolean} */
    get hasFocus() {
        return !this.#input.hidden;
    }

    /**
     * @param {Rect | null} caret
     * @param {boolean} isTouch Then the input must not take the focus, which would bring up a keyboard unasked.
     */
    setCaret(caret, isTouch) {
        this.#isTyping = caret !== null;
        this.#input.hidden = !caret || (isTouch && document.activeElement !== this.#input);
        if (!caret) {
            return;
        }
        Object.assign(this.#input.style, {left: `${caret[0]}px`, top: `${caret[1]}px`, height: `${caret[3]}px`});
        if (!isTouch) {
            this.#input.focus({preventScroll: true});
        }
    }

    /**
     * @param {KeyboardEvent} event
     * @param {Loop} loop
     * @param {Mirror} mirror
     */
    #read(event, loop, mirror) {
        // Safari ends a composition just before the key that ends it, which only this code then tells.
        const isComposing = event.isComposing || event.keyCode === 229;
        if (document.body.dataset.state !== "playing" || document.querySelector("dialog[open]") || isComposing) {
            return;
        }
        if (mirror.takes(event)) {
            return;
        }
        if (this.#isTyping) {
            this.#input.hidden = false;
            this.#input.focus({preventScroll: true});
        }
        const key = nameOf(event);
        if (!isGames(event, key, this.#isTyping)) {
            return;
        }
        const ctrl = event.ctrlKey || event.metaKey;
        const types = this.#isTyping && event.key.length === 1 && !ctrl;
        if (!types && event.key !== "Dead") {
            event.preventDefault();
        }
        loop.press({kind: "key", text: key, ctrl, alt: event.altKey, shift: event.shiftKey, repeat: event.repeat});
    }
}

/**
 * Digits go by their place, as some layouts need Shift for them; and so do letters that are not Latin.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function nameOf({key, code}) {
    if (/^Digit/.test(code) || (/^Key/.test(code) && /^[^ -~]$/.test(key))) {
        return code.slice(-1);
    }
    return NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

/**
 * The browser keeps its own shortcuts. Those that paste come back as a paste event.
 * @param {KeyboardEvent} event
 * @param {string} key
 * @param {boolean} isTyping
 * @returns {boolean}
 */
function isGames(event, key, isTyping) {
    const edits = isTyping && EDITING_KEYS.includes(key);
    if (event.altKey) {
        return !event.ctrlKey && !event.metaKey && (edits || key === "Enter");
    }
    if (event.ctrlKey || event.metaKey) {
        const keys = event.shiftKey ? ["Z"] : ["A", "C", "X", "Y", "Z", "Ins"];
        return (IS_APPLE || !event.metaKey) && (edits || keys.includes(key));
    }
    const isNamed = key.length === 1 || /^(F\d+|Enter|Tab|Backspace|Home|End)$/.test(key) || event.key in NAMES;
    return isNamed && !BROWSERS_KEYS.includes(key) && !(event.shiftKey && key === "Ins");
}
