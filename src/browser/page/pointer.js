/** @import {Loop} from "./loop.js" */

/** A notch of a wheel, by `WheelEvent.deltaMode`: in pixels, lines and pages. */
const NOTCHES = [100, 3, 1];
/** By `ui::Touch::Phase`. */
const PHASES = {touchstart: 0, touchmove: 1, touchend: 2};

/** The mouse and fingers. These are touch events, since Safari opens its keyboard only within the end of a touch. */
export class Pointer {
    #fingers = 0;
    /** @type {(() => void) | null} */
    #waiting = null;
    /** Whether a finger was used last, or is likely to be first. */
    isTouch = matchMedia("(pointer: coarse)").matches;

    /**
     * @param {HTMLCanvasElement} canvas It fills the window.
     * @param {Loop} loop
     */
    follow(canvas, loop) {
        this.#followMouse(canvas, loop);
        this.#followFingers(canvas, loop);
        followWheel(canvas, loop);
    }

    /**
     * A finger's press allows nothing until it is lifted.
     * @param {() => void} work
     */
    afterLift(work) {
        if (this.#fingers === 0) {
            work();
        } else {
            this.#waiting = work;
        }
    }

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Loop} loop
     */
    #followMouse(canvas, loop) {
        let isDown = false;
        canvas.addEventListener("contextmenu", (event) => event.preventDefault());
        canvas.addEventListener("mousedown", (event) => {
            if (event.button === 0 || event.button === 2) {
                // The focus stays on the field that takes typing, and a frame in another page must still get it.
                event.preventDefault();
                window.focus();
                this.isTouch = false;
                const secondary = event.button === 2;
                isDown ||= !secondary;
                const repeat = event.detail > 0 && event.detail % 2 === 0;
                loop.press({kind: "down", ...placeOf(event), secondary, repeat, shift: event.shiftKey});
            }
        });
        addEventListener("mousemove", (event) => {
            if (isDown || event.target === canvas) {
                loop.send({kind: "move", ...placeOf(event)});
            }
        });
        addEventListener("mouseup", (event) => {
            if (isDown && event.button === 0) {
                isDown = false;
                loop.press({kind: "up", ...placeOf(event)});
            }
        });
    }

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Loop} loop
     */
    #followFingers(canvas, loop) {
        for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"])) {
            /** @param {TouchEvent} event */
            const read = (event) => {
                if (event.cancelable) {
                    event.preventDefault();
                }
                this.isTouch = true;
                this.#fingers = event.targetTouches.length;
                if (type === "touchcancel") {
                    this.#waiting = null;
                    loop.send({kind: "cancel"});
                }
                const phase = PHASES[type === "touchcancel" ? "touchend" : type];
                for (const touch of event.changedTouches) {
                    const message = {kind: "touch", phase, finger: touch.identifier, ...placeOf(touch)};
                    type === "touchmove" ? loop.send(message) : loop.press(message);
                }
                if (this.#fingers === 0) {
                    this.#waiting?.();
                    this.#waiting = null;
                }
            };
            canvas.addEventListener(type, read, {passive: false});
        }
    }
}

/**
 * @param {MouseEvent | Touch} source
 * @returns {{x: number, y: number}}
 */
function placeOf(source) {
    return {x: source.clientX, y: source.clientY};
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Loop} loop
 */
function followWheel(canvas, loop) {
    let turned = 0;
    /** @param {WheelEvent} event */
    const read = (event) => {
        // With Ctrl it is the browser's zoom.
        if (!event.ctrlKey) {
            event.preventDefault();
            const turn = -event.deltaY / NOTCHES[event.deltaMode];
            turned = turn * turned < 0 ? turn : turned + turn;
            // Some mice give half the pixels for a notch.
            const steps = Math.round(turned);
            turned -= steps;
            if (steps !== 0) {
                loop.send({kind: "wheel", steps});
            }
        }
    };
    canvas.addEventListener("wheel", read, {passive: false});
}
