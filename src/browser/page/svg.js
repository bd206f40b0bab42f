// The part of SVG that the games' art uses, as paths for a canvas. An <img> would do, but it loads frames later.

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */
/** @typedef {{path: Path2D, matrix: DOMMatrix, style: Record<string, string>}} Part */

const parser = new DOMParser();

/**
 * @param {string} color "#rgb" or "#rrggbb".
 * @returns {string}
 */
export function sixDigits(color) {
    return color.length === 4 ? color.replace(/\w/g, "$&$&") : color;
}

export class Picture {
    /** @type {Part[]} */
    #parts = [];
    #root;

    /** @param {string} svg */
    constructor(svg) {
        this.#root = parser.parseFromString(svg, "image/svg+xml").documentElement;
        const [, , width, height] = (this.#root.getAttribute("viewBox") ?? "0 0 1 1").split(" ").map(Number);
        this.width = width;
        this.height = height;
        this.#collect(this.#root, new DOMMatrix(), {fill: "#000", stroke: "none"});
    }

    /**
     * @param {Context} context Its transform places the picture.
     * @param {(color: string) => string} [repaint]
     */
    draw(context, repaint = (color) => color) {
        const placed = context.getTransform();
        /** @type {DOMMatrix | null} */
        let current = null;
        context.save();
        context.miterLimit = 4;
        for (const {path, matrix, style} of this.#parts) {
            if (matrix !== current) {
                current = matrix;
                context.setTransform(placed.multiply(matrix));
            }
            const alpha = Number(style.opacity ?? 1);
            if (style.fill !== "none") {
                context.globalAlpha = alpha * Number(style["fill-opacity"] ?? 1);
                context.fillStyle = this.#paint(context, style.fill, repaint);
                context.fill(path);
            }
            const width = Number(style["stroke-width"] ?? 1);
            if (style.stroke !== "none" && width > 0) {
                context.globalAlpha = alpha * Number(style["stroke-opacity"] ?? 1);
                context.strokeStyle = this.#paint(context, style.stroke, repaint);
                context.lineWidth = width;
                context.lineCap = /** @type {CanvasLineCap} */ (style["stroke-linecap"] ?? "butt");
                context.lineJoin = /** @type {CanvasLineJoin} */ (style["stroke-linejoin"] ?? "miter");
                context.setLineDash(style["stroke-dasharray"]?.split(/[ ,]+/).map(Number) ?? []);
                context.lineDashOffset = Number(style["stroke-dashoffset"] ?? 0);
                context.stroke(path);
            }
        }
        context.restore();
    }

    /**
     * @param {Element} parent
     * @param {DOMMatrix} outer
     * @param {Record<string, string>} inherited
     */
    #collect(parent, outer, inherited) {
        for (const child of parent.children) {
            if (child instanceof SVGGraphicsElement && !(child instanceof SVGDefsElement)) {
                const style = {...inherited};
                for (const {name, value} of child.attributes) {
                    style[name] = value;
                }
                const own = child.hasAttribute("transform") ? child.transform.baseVal.consolidate()?.matrix : null;
                const matrix = own ? outer.multiply(new DOMMatrix([own.a, own.b, own.c, own.d, own.e, own.f])) : outer;
                if (child.localName === "g") {
                    this.#collect(child, matrix, style);
                } else {
                    this.#parts.push({path: pathOf(child), matrix, style});
                }
            }
        }
    }

    /**
     * @param {Context} context
     * @param {string} paint A colour, or "url(#id)" for a gradient in user space.
     * @param {(color: string) => string} repaint
     * @returns {string | CanvasGradient}
     */
    #paint(context, paint, repaint) {
        const source = paint.startsWith("url(") && this.#root.querySelector(paint.slice(4, -1));
        if (!source) {
            return repaint(paint);
        }
        const [x1, y1, x2, y2, cx, cy, r] = numbers(source, ["x1", "y1", "x2", "y2", "cx", "cy", "r"]);
        const gradient =
            r > 0 ? context.createRadialGradient(cx, cy, 0, cx, cy, r) : context.createLinearGradient(x1, y1, x2, y2);
        for (const stop of source.children) {
            const alpha = Math.round(255 * Number(stop.getAttribute("stop-opacity") ?? 1));
            const color = sixDigits(repaint(stop.getAttribute("stop-color") ?? ""));
            gradient.addColorStop(Number(stop.getAttribute("offset")), color + alpha.toString(16).padStart(2, "0"));
        }
        return gradient;
    }
}

/**
 * @param {Element} shape
 * @param {string[]} names
 * @returns {number[]}
 */
function numbers(shape, names) {
    return names.map((name) => Number(shape.getAttribute(name)));
}

/**
 * @param {Element} shape
 * @returns {Path2D}
 */
function pathOf(shape) {
    if (shape.localName === "path") {
        return new Path2D(shape.getAttribute("d") ?? "");
    }
    const path = new Path2D();
    if (shape.localName === "rect") {
        const [x, y, width, height, radius] = numbers(shape, ["x", "y", "width", "height", "rx"]);
        path.roundRect(x, y, width, height, {x: Math.min(radius, width / 2), y: Math.min(radius, height / 2)});
    } else if (shape.localName === "circle" || shape.localName === "ellipse") {
        const [x, y, r, rx, ry] = numbers(shape, ["cx", "cy", "r", "rx", "ry"]);
        path.ellipse(x, y, Math.abs(r || rx), Math.abs(r || ry), 0, 0, 2 * Math.PI);
        path.closePath();
    } else {
        throw new Error(`A picture has a <${shape.localName}>, which is not drawn`);
    }
    return path;
}
