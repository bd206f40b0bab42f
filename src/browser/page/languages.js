import {forgetLinkedLanguage} from "./address.js";
import {linkedLanguage, rememberLanguage} from "./language-choice.js";
import {loadStandInFont} from "./lettering.js";
import {putFile} from "./program.js";
import {unzipped, untilDone} from "./unzipped.js";

/** @import {Loop} from "./loop.js" */
/** @import {Files} from "./program.js" */
/** @import {Frame, Pack, Release} from "./protocol.js" */

/** Fetches each language when the game first wants it, and keeps it for playing offline. */
export class Languages {
    #release;
    #loop;
    #files;
    /** @type {Set<string>} */
    #fetched = new Set();
    #followed = "";

    /**
     * @param {Release} release
     * @param {Loop} loop
     * @param {() => Files} files
     */
    constructor(release, loop, files) {
        this.#release = release;
        this.#loop = loop;
        this.#files = files;
    }

    /**
     * @param {string} code
     * @param {Pack} pack
     */
    add(code, pack) {
        this.#fetched.add(code);
        for (const [path, text] of Object.entries(pack.files)) {
            putFile(this.#files(), path, text);
        }
    }

    /** @param {string} code */
    fetch(code) {
        if (this.#fetched.has(code)) {
            return;
        }
        this.#fetched.add(code);
        const {url, needsStandIn} = this.#release.languages[code];
        void untilDone(async () => {
            const [pack] = await Promise.all([(await unzipped(url)).json(), needsStandIn && loadStandInFont()]);
            this.add(code, pack);
            this.#loop.send({kind: "fonts"});
            this.#loop.send({kind: "language"});
            await this.keep();
        });
    }

    /**
     * @param {Frame} frame
     * @returns {boolean} Whether the language has changed.
     */
    follow({language, isLanguageChosen}) {
        const before = this.#followed;
        this.#followed = `${language} ${isLanguageChosen}`;
        if (before === this.#followed) {
            return false;
        }
        document.documentElement.lang = language.replace("_", "-");
        // The player's own choice outlasts the link's.
        if (before !== "") {
            forgetLinkedLanguage();
        }
        if (!linkedLanguage()) {
            rememberLanguage(this.#release.program, isLanguageChosen ? language : null);
        }
        return true;
    }

    /**
     * The service worker keeps every other file, and finds these wherever they are.
     * @returns {Promise<void>}
     */
    async keep() {
        if (this.#fetched.size === 0) {
            return;
        }
        const address = (/** @type {string} */ code) => new URL(this.#release.languages[code].url, location.href).href;
        try {
            const cache = await caches.open(`${new URL(".", location.href)}languages`);
            const current = Object.keys(this.#release.languages).map(address);
            const old = (await cache.keys()).filter(({url}) => !current.includes(url));
            await cache.addAll([...this.#fetched].map(address));
            await Promise.all(old.map((request) => cache.delete(request)));
        } catch {
            // There is no cache on a page that is not served securely, nor where storage is refused.
        }
    }
}
