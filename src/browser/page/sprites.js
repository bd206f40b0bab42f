import {areaOf, intersection, reachOf, turnOf} from "./shapes.js";
import {Picture, sixDigits} from "./svg.js";

/** @import {Rect} from "./protocol.js" */
/** @import {Sprite} from "./shapes.js" */
/** @import {Context} from "./svg.js" */

/** As many pixels as this many screens hold are kept, for idle poses and the scene before. */
const KEPT_SCREENS = 6;

/** The game's art. Each picture is rasterised at its true size and angle, and kept while it is in use. */
export class Sprites {
    /** @type {Map<string, string>} */
    #art = new Map();
    /** @type {Map<string, Picture>} */
    #pictures = new Map();
    /** @type {Map<string, ImageBitmap>} The one used last comes last. */
    #images = new Map();
    #pixels = 0;

    /** @param {Record<string, string>} art */
    add(art) {
        Object.entries(art).forEach(([name, svg]) => this.#art.set(name, svg));
    }

    /**
     * @param {string} name
     * @returns {boolean}
     */
    has(name) {
        return this.#art.has(name);
    }

    /**
     * @param {Sprite} sprite
     * @param {string} theme
     * @param {Rect} screen
     * @returns {{bitmap: ImageBitmap, area: Rect}}
     */
    imageOf(sprite, theme, screen) {
        const name = this.has(`${theme}/${sprite.art}`) ? `${theme}/${sprite.art}` : sprite.art;
        const [x, y, width, height] = sprite.rect;
        const reach = reachOf(sprite);
        // Of one that dwarfs the screen, only what shows is made.
        const area = areaOf(reach) > 1.5 * areaOf(screen) ? intersection(reach, screen) : reach;
        /** @type {Rect} */
        const part = [area[0] - x, area[1] - y, area[2], area[3]];
        const key = [name, width, height, part, sprite.degrees, sprite.pivot, sprite.tone].join();
        const bitmap = this.#images.get(key) ?? this.#rasterise(name, sprite, part);
        this.#images.delete(key);
        this.#images.set(key, bitmap);
        return {bitmap, area};
    }

    /** @param {number} screenPixels With none, every image goes. */
    trim(screenPixels) {
        for (const [key, bitmap] of this.#images) {
            if (this.#pixels <= KEPT_SCREENS * screenPixels) {
                return;
            }
            this.#images.delete(key);
            this.#pixels -= bitmap.width * bitmap.height;
            bitmap.close();
        }
    }

    /**
     * @param {string} name
     * @param {Sprite} sprite
     * @param {Rect} part From the sprite's corner.
     * @returns {ImageBitmap}
     */
    #rasterise(name, sprite, part) {
        const picture = this.#pictures.get(name) ?? new Picture(this.#art.get(name) ?? "");
        this.#pictures.set(name, picture);
        // A new canvas each time, as one that is kept could be without its context just when it is needed.
        const canvas = new OffscreenCanvas(part[2], part[3]);
        const context = /** @type {Context} */ (canvas.getContext("2d"));
        const place = new DOMMatrix().translateSelf(-part[0], -part[1]).multiplySelf(turnOf(sprite));
        context.setTransform(place.scaleSelf(sprite.rect[2] / picture.width, sprite.rect[3] / picture.height));
        const {tone} = sprite;
        picture.draw(context, tone ? (color) => shadeOf(color, tone) : undefined);
        this.#pixels += areaOf(part);
        return canvas.transferToImageBitmap();
    }
}

/**
 * The shade between two colours that is as bright as `color`, as src/platform/art.cpp finds it.
 * @param {string} color "#rgb" or "#rrggbb".
 * @param {[dark: number, light: number]} tone
 * @returns {string}
 */
function shadeOf(color, [dark, light]) {
    /** @param {number} rgb */
    const channels = (rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
    const [red, green, blue] = channels(parseInt(sixDigits(color).slice(1), 16));
    const level = Math.min(1, (3 * red + 4 * green + blue) / 8 / 215);
    const shade = channels(dark).map((from, index) => Math.round(from + (channels(light)[index] - from) * level));
    return `#${shade.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
