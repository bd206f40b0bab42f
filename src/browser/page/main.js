import {followLinks, readVisit, rememberPlace} from "./address.js";
import {BackGesture} from "./back-gesture.js";
import {followPastes} from "./clipboard.js";
import {element} from "./element.js";
import {followFiles} from "./files.js";
import {Fullscreen} from "./fullscreen.js";
import {followGamepads} from "./gamepads.js";
import {Jobs} from "./jobs.js";
import {Keyboard} from "./keyboard.js";
import {preferredLanguages} from "./language-choice.js";
import {Languages} from "./languages.js";
import {loadStandInFont} from "./lettering.js";
import {Loop} from "./loop.js";
import {Mirror} from "./mirror.js";
import {Pointer} from "./pointer.js";
import {instantiate, putFile} from "./program.js";
import {Screen} from "./screen.js";
import {servicesOf} from "./services.js";
import {Sound} from "./sound.js";
import {openSaves} from "./storage.js";
import {untilDone, unzipped} from "./unzipped.js";

export {loadStandInFont};

/** @import {Files} from "./program.js" */
/** @import {Frame, Pack, Release, Words} from "./protocol.js" */

const SETTLING_MS = 100;

/**
 * Starts the game, once what its first frame needs has arrived.
 * @param {Release} release
 * @param {WebAssembly.Module} module
 * @param {Pack} pack
 * @param {{code: string, pack: Pack} | null} language The one that the game is likely to want, unless that is English.
 * @returns {Promise<void>}
 */
export async function play(release, module, pack, language) {
    const canvas = element("game", HTMLCanvasElement);
    const screen = new Screen(canvas);
    const [keyboard, pointer, sound, saves] = [new Keyboard(), new Pointer(), new Sound(release), openSaves()];
    /** @param {Frame} frame */
    const show = (frame) => {
        if (screen.show(frame)) {
            loop.send({kind: "redraw"});
        }
        keyboard.setCaret(frame.caret, pointer.isTouch);
        fullscreen.set(frame.fullscreen);
        backGesture.follow(frame.scene);
        rememberPlace(frame);
        if (document.title !== frame.title) {
            document.title = frame.title;
        }
        if (languages.follow(frame)) {
            words = /** @type {Words} */ (tell({kind: "words"}));
            mirror.setWords(words);
        }
        mirror.show(frame, keyboard.hasFocus);
    };
    const loop = new Loop(
        (message) => tell(message),
        show,
        (error) => showFailure(words, error),
    );
    const [fullscreen, backGesture] = [new Fullscreen(loop), new BackGesture(loop)];
    const jobs = new Jobs(module);
    const [mirror, languages] = [new Mirror(loop), new Languages(release, loop, () => files)];
    const services = servicesOf({loop, jobs, languages, pointer, saves, sound, words: () => words, files: () => files});
    const {tell, files} = await instantiate(module, services);
    for (const [path, text] of Object.entries(pack.files)) {
        putFile(files, path, text);
    }
    if (language) {
        languages.add(language.code, language.pack);
    }
    screen.painter.addArt(pack.art, false);
    tell({
        kind: "start",
        ...readVisit(),
        canSave: saves.lasts,
        byTouch: pointer.isTouch,
        languages: preferredLanguages(),
    });
    let words = /** @type {Words} */ (tell({kind: "words"}));
    Object.assign(globalThis, {describeGame: () => tell({kind: "describe"})});
    screen.follow(loop);

    keyboard.follow(loop, mirror);
    pointer.follow(canvas, loop);
    followGamepads(loop, () => sound.wake());
    followPastes(loop);
    followFiles(loop, files);
    followLinks();
    followAttention(loop, sound);
    // Not before the first frame is on the screen.
    const fetchLater = () => fetchTheRest(release, loop, screen, sound, files).then(() => languages.keep());
    requestAnimationFrame(() => setTimeout(fetchLater, SETTLING_MS));
}

/**
 * @param {Loop} loop
 * @param {Sound} sound
 */
function followAttention(loop, sound) {
    /** @param {boolean} on */
    const attend = (on) => {
        sound.attend(on);
        loop.send({kind: "attend", on});
    };
    addEventListener("focus", () => attend(true));
    addEventListener("blur", () => attend(false));
    document.addEventListener("visibilitychange", () => attend(!document.hidden));
}

/**
 * @param {Release} release
 * @param {Loop} loop
 * @param {Screen} screen
 * @param {Sound} sound
 * @param {Files} files
 * @returns {Promise<void>}
 */
async function fetchTheRest(release, loop, screen, sound, files) {
    await Promise.all([
        untilDone(async () => {
            /** @type {Pack} */
            const pack = await (await unzipped(release.laterPack)).json();
            screen.painter.addArt(pack.art, true);
            loop.send({kind: "redraw"});
        }),
        untilDone(() => sound.prepare()),
        untilDone(async () => {
            await loadStandInFont();
            loop.send({kind: "fonts"});
            // After the page's own use of them, so that they come from its cache.
        }).then(() => untilDone(() => fetchPaperFonts(release, files))),
    ]);
    // It is missing from a page that is not served securely, and refused where storage is.
    await navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

/**
 * @param {Release} release
 * @param {Files} files
 * @returns {Promise<void>}
 */
async function fetchPaperFonts(release, files) {
    for (const [path, url] of Object.entries(release.paperFonts)) {
        const response = await (url.endsWith(".gzip") ? unzipped(url) : fetch(url, {cache: "force-cache"}));
        if (!response.ok) {
            throw new Error(`${url}: ${response.status}`);
        }
        putFile(files, path, new Uint8Array(await response.arrayBuffer()));
    }
}

/**
 * @param {Words} words
 * @param {unknown} error
 */
function showFailure(words, error) {
    element("failure-text", HTMLParagraphElement).textContent = words.failure;
    element("failure-cause", HTMLParagraphElement).textContent = String(error);
    element("reload", HTMLButtonElement).textContent = words.reload;
    document.body.dataset.state = "failed";
    console.error(error);
}
