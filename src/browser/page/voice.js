/** @import {Loop} from "./loop.js" */

const LISTING_MS = 1500;

/** The device's own voices. Those that would send the words to a server are never used. */
export class Voice {
    #loop;
    /** @type {Promise<unknown> | null} */
    #listing = null;
    #hushes = 0;

    /** @param {Loop} loop */
    constructor(loop) {
        this.#loop = loop;
        addEventListener("pagehide", () => this.hush());
    }

    /**
     * @param {string} text
     * @param {string} language
     */
    say(text, language) {
        const hushes = this.#hushes;
        this.#listing ??= listVoices();
        void this.#listing.then(() => hushes === this.#hushes && this.#speak(text, language));
    }

    hush() {
        this.#hushes += 1;
        if (this.#listing) {
            globalThis.speechSynthesis?.cancel();
        }
    }

    /**
     * @param {string} text
     * @param {string} language
     */
    #speak(text, language) {
        const fail = () => this.#loop.send({kind: "voiceless"});
        /** @param {SpeechSynthesisVoice} voice */
        const merit = ({lang, default: isUsual}) => 2 * Number(lang.replace("_", "-") === language) + Number(isUsual);
        const [voice] = (globalThis.speechSynthesis?.getVoices() ?? [])
            .filter(({localService, lang}) => localService && lang.split(/[-_]/)[0] === language.split("-")[0])
            .sort((one, other) => merit(other) - merit(one));
        if (!voice) {
            fail();
            return;
        }
        const utterance = Object.assign(new SpeechSynthesisUtterance(text), {voice, lang: voice.lang});
        // Nothing is allowed before the player's first press.
        utterance.onerror = ({error}) => ["canceled", "interrupted", "not-allowed"].includes(error) || fail();
        speechSynthesis.speak(utterance);
    }
}

/**
 * A browser lists its voices a while after it is first asked.
 * @returns {Promise<void>}
 */
function listVoices() {
    return new Promise((resolve) => {
        if (globalThis.speechSynthesis?.getVoices().length === 0) {
            speechSynthesis.addEventListener("voiceschanged", () => resolve());
            setTimeout(resolve, LISTING_MS);
        } else {
            resolve();
        }
    });
}
