import {element} from "./element.js";
import {controlElement, place, setAttributes, updateControl} from "./mirror-parts.js";

/** @import {Loop} from "./loop.js" */
/** @import {Description, Frame, Words} from "./protocol.js" */

const KEPT_ANNOUNCEMENTS = 30;

/** Real elements that lie unseen over the canvas, so that a screen reader can read and work the game. */
export class Mirror {
    #loop;
    #board = element("board", HTMLDivElement);
    #typing = element("typing", HTMLInputElement);
    /** @type {Map<string, HTMLElement>} By role and id. */
    #controls = new Map();
    /** @type {HTMLElement | null} The one that stands for the game's own focus. */
    #followed = null;
    #scene = "";

    /** @param {Loop} loop */
    constructor(loop) {
        this.#loop = loop;
        // Firefox presses a button as Space comes up, even if the game has taken it going down.
        addEventListener("keyup", (event) => event.target === this.#followed && event.preventDefault());
    }

    /** @param {Words} words */
    setWords({board, readings}) {
        this.#board.setAttribute("aria-label", board);
        const buttons = readings.map(({action, name}) =>
            Object.assign(document.createElement("button"), {
                textContent: name,
                onclick: () => this.#loop.press({kind: "read", action}),
            }),
        );
        element("readings", HTMLDivElement).replaceChildren(...buttons);
    }

    /**
     * @param {Frame} frame
     * @param {boolean} isTyping The unseen input has the focus, for the game's text field.
     */
    show({description, announcements}, isTyping) {
        if (description) {
            this.#showParagraphs(description);
            this.#showControls(description);
            this.#followFocus(description, isTyping);
        }
        const log = element("announcements", HTMLDivElement);
        log.append(...announcements.map((textContent) => Object.assign(document.createElement("p"), {textContent})));
        [...log.children].slice(0, -KEPT_ANNOUNCEMENTS).forEach((old) => old.remove());
    }

    /**
     * Whether a key is for these elements, and not the game's. On a board, Tab goes round the buttons.
     * @param {KeyboardEvent} event
     * @returns {boolean}
     */
    takes({key, target}) {
        const isAside = target instanceof HTMLButtonElement && target !== this.#followed;
        if ((key === "Tab" && !this.#board.hidden) || (isAside && ["Enter", " ", "Shift"].includes(key))) {
            return true;
        }
        if (isAside) {
            this.#followed?.focus({preventScroll: true});
        }
        return false;
    }

    /** @param {Description} description */
    #showParagraphs({paragraphs, paragraphRects}) {
        const list = element("paragraphs", HTMLDivElement);
        [...list.children].slice(paragraphs.length).forEach((old) => old.remove());
        paragraphs.forEach((text, index) => {
            const paragraph = list.children[index] ?? list.appendChild(document.createElement("p"));
            if (paragraph.textContent !== text) {
                paragraph.textContent = text;
            }
            place(paragraph, paragraphRects[index]);
        });
    }

    /**
     * An element lasts as long as its control, or a screen reader would lose its place.
     * @param {Description} description
     */
    #showControls({scene, controls}) {
        const list = element("controls", HTMLDivElement);
        const before = this.#controls;
        this.#controls = new Map();
        for (const control of controls.filter(({spare}) => !spare)) {
            const key = `${control.role} ${control.id}`;
            const known = scene === this.#scene ? before.get(key) : undefined;
            this.#controls.set(
                key,
                updateControl(known ?? controlElement(control, (deed) => this.#use(key, control.id, deed)), control),
            );
        }
        const wanted = [...this.#controls.values()];
        [...list.children].filter((old) => !wanted.some((part) => part === old)).forEach((old) => old.remove());
        wanted.forEach(
            (part, index) => list.children[index] !== part && list.insertBefore(part, list.children[index] ?? null),
        );
        this.#scene = scene;
    }

    /**
     * @param {string} key
     * @param {string} id
     * @param {import("./mirror-parts.js").Deed} deed
     */
    #use(key, id, deed) {
        if (deed !== "focus" || this.#controls.get(key) !== this.#followed) {
            this.#loop.press({kind: "use", text: id, deed: ["focus", "press", "lower", "raise"].indexOf(deed)});
        }
    }

    /**
     * @param {Description} description
     * @param {boolean} isTyping
     */
    #followFocus({isMenu, controls}, isTyping) {
        const focused = controls.find((control) => control.focused);
        const own = isMenu ? this.#controls.get(`${focused?.role} ${focused?.id}`) : this.#board;
        const followed = isTyping ? this.#typing : (own ?? null);
        this.#board.hidden = isMenu;
        setAttributes(this.#typing, {
            "aria-label": isTyping && focused?.name,
            "aria-description": isTyping && focused?.value,
        });
        const hasMoved = followed !== this.#followed;
        if (hasMoved) {
            this.#followed?.classList.remove("is-followed");
            followed?.classList.add("is-followed");
        }
        this.#followed = followed;
        if ((hasMoved || document.activeElement === document.body) && !document.querySelector("dialog[open]")) {
            followed?.focus({preventScroll: true});
        }
    }
}
