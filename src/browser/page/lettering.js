import {unzipped} from "./unzipped.js";

/** @import {Label} from "./shapes.js" */

/** By `ui::Face`. Letters that ours lack come from Rubik, and then from the system. */
const FAMILIES = ["Heading, StandIn, sans-serif", "Body, StandIn, sans-serif", "StandIn, sans-serif"];
/** Text is measured once and large, so that layout is the same at every size. */
const RULER_PIXELS = 256;
/** Half the height of a capital, by which a line is centred. */
const HALF_CAP_HEIGHT = 0.345;
/** @type {CanvasTextAlign[]} */
const ALIGNMENTS = ["left", "center", "right"];

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * @param {string} text
 * @param {number} face
 * @returns {number} At size 1.
 */
export function measure(text, face) {
    ruler.font = `bold ${RULER_PIXELS}px ${FAMILIES[face]}`;
    return ruler.measureText(text).width / RULER_PIXELS;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Label} label
 */
export function drawLabel(context, label) {
    const [left, top, width, height] = label.rect;
    const x = left + (width * label.align) / 2;
    const y = Math.round(top + height / 2 + label.size * HALF_CAP_HEIGHT);
    context.font = `bold ${label.size}px ${FAMILIES[label.face]}`;
    context.textRendering = "geometricPrecision";
    context.textAlign = ALIGNMENTS[label.align];
    if (label.outline > 0) {
        context.strokeStyle = label.ink;
        context.lineWidth = 2 * label.outline;
        context.lineJoin = "round";
        context.strokeText(label.text, x, y);
    }
    context.fillStyle = label.color;
    context.fillText(label.text, x, y);
}

/** @type {Promise<unknown> | null} */
let standIn = null;

/** @returns {Promise<unknown>} */
export function loadStandInFont() {
    standIn ??= unzipped(new URL("Rubik-Bold.ttf.gzip", import.meta.url).href)
        .then(async (response) => new FontFace("StandIn", await response.arrayBuffer(), {weight: "bold"}).load())
        .then(
            (font) => document.fonts.add(font),
            (error) => {
                standIn = null;
                throw error;
            },
        );
    return standIn;
}
