import {goToFrontPage, linkTo, site} from "./address.js";
import {askToPaste, copy} from "./clipboard.js";
import {chooseFile, download} from "./files.js";
import {measure} from "./lettering.js";
import {Network} from "./network.js";
import {askForText} from "./prompt.js";
import {Voice} from "./voice.js";

/**
 * @typedef {object} Parts
 * @property {import("./loop.js").Loop} loop
 * @property {import("./jobs.js").Jobs} jobs
 * @property {import("./languages.js").Languages} languages
 * @property {import("./pointer.js").Pointer} pointer
 * @property {import("./storage.js").Saves} saves
 * @property {import("./sound.js").Sound} sound
 * @property {() => import("./protocol.js").Words} words
 * @property {() => import("./program.js").Files} files
 */

/**
 * All that the game's C++ may ask of the page.
 * @param {Parts} parts
 * @returns {Record<string, Function>}
 */
export function servicesOf({loop, jobs, languages, pointer, saves, sound, words, files}) {
    /**
     * @param {string} label
     * @param {string} text
     * @param {boolean} isNumber
     */
    const editText = (label, text, isNumber) => {
        /** @param {string} typed */
        const take = (typed) => loop.press({kind: "replacement", text: typed});
        pointer.afterLift(() => askForText(words(), {label, text, isNumber}, take));
    };
    const [network, voice] = [new Network(), new Voice(loop)];
    return {
        measure,
        play: sound.play.bind(sound),
        loop: sound.loop.bind(sound),
        setVolumes: sound.setVolumes.bind(sound),
        say: voice.say.bind(voice),
        hush: voice.hush.bind(voice),
        fetchLanguage: languages.fetch.bind(languages),
        read: saves.read,
        write: saves.write,
        erase: saves.erase,
        paths: saves.paths,
        startJob: jobs.start.bind(jobs),
        answerOf: jobs.answerOf.bind(jobs),
        endJob: jobs.end.bind(jobs),
        fetch: network.send.bind(network),
        fetched: network.answerOf.bind(network),
        endFetch: network.end.bind(network),
        copy,
        askToPaste: () => void askToPaste(loop, words()),
        editText,
        download: (/** @type {string} */ name, /** @type {string} */ path) => download(files(), name, path),
        chooseFile,
        linkTo,
        site,
        goToFrontPage,
    };
}
