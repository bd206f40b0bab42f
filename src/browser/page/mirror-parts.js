// The element that stands for each kind of control.

/** @import {Control, Rect} from "./protocol.js" */
/** @typedef {"focus" | "press" | "lower" | "raise"} Deed */

/** A range rests in the middle of three places, so that it can always be stepped either way. */
const RESTING = "1";

/**
 * @param {Control} control
 * @param {(deed: Deed) => void} use
 * @returns {HTMLElement}
 */
export function controlElement({role}, use) {
    if (role !== "slider" && role !== "choice") {
        return Object.assign(document.createElement("button"), {
            onclick: () => use("press"),
            onfocus: () => use("focus"),
        });
    }
    // A real one, since a phone's screen reader can step no other.
    const range = Object.assign(document.createElement("input"), {type: "range", min: "0", max: "2", value: RESTING});
    range.onfocus = () => use("focus");
    range.oninput = () => {
        const deed = range.value < RESTING ? "lower" : "raise";
        range.value = RESTING;
        use(deed);
    };
    return range;
}

/**
 * @param {HTMLElement} part
 * @param {Control} control
 * @returns {HTMLElement}
 */
export function updateControl(part, {role, name, value, rect, selected, disabled}) {
    const isRange = part instanceof HTMLInputElement;
    const isSwitch = role === "toggle";
    setAttributes(part, {
        role: isSwitch && "switch",
        "aria-label": isRange || isSwitch || value === "" ? name : `${name}, ${value}`,
        "aria-valuetext": isRange && value,
        "aria-checked": isSwitch && String(selected),
        "aria-pressed": !isRange && !isSwitch && selected && "true",
        "aria-haspopup": role === "field" && "dialog",
        "aria-disabled": disabled && "true",
    });
    place(part, rect);
    return part;
}

/**
 * Where it is drawn, so that a finger that explores the screen finds it.
 * @param {Element} part
 * @param {Rect} rect
 */
export function place(part, rect) {
    const [left, top, width, height] = rect.map(Math.round);
    setAttributes(part, {style: `left:${left}px;top:${top}px;width:${width}px;height:${height}px`});
}

/**
 * Only what differs, since a screen reader may speak of any change.
 * @param {Element} part
 * @param {Record<string, string | false | undefined>} attributes
 */
export function setAttributes(part, attributes) {
    for (const [name, value] of Object.entries(attributes)) {
        if (!value) {
            part.removeAttribute(name);
        } else if (part.getAttribute(name) !== value) {
            part.setAttribute(name, value);
        }
    }
}
