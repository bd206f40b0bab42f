import {followLinks, readVisit, rememberPlace} from "./address.js";
import {BackGesture} from "./back-gesture.js";
import {followPastes} from "./clipboard.js";
import {element} from "./element.js";
import {followFiles} from "./files.js";
import {Fullscreen} from "./fullscreen.js";
import {followGamepads} from "./gamepads.js";
import {Jobs} from "./jobs.js";
import {Keyboard} from "./keyboard.js";
import {loadStandInFont} from "./lettering.js";
import {Loop} from "./loop.js";
import {Pointer} from "./pointer.js";
import {instantiate} from "./program.js";
import {Screen} from "./screen.js";
import {servicesOf} from "./services.js";
import {Sound} from "./sound.js";
import {openSaves} from "./storage.js";
import {unzipped} from "./unzipped.js";

/** @import {Files} from "./program.js" */
/** @import {Frame, Pack, Release, Words} from "./protocol.js" */

const SETTLING_MS = 100;
const RETRY_MS = 3000;
const KEPT_ANNOUNCEMENTS = 20;

/**
 * Starts the game, once what its first frame needs has arrived.
 * @param {Release} release
 * @param {WebAssembly.Module} module
 * @param {Pack} pack
 * @returns {Promise<void>}
 */
export async function play(release, module, pack) {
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
        speakOf(frame);
    };
    const loop = new Loop(
        (message) => tell(message),
        show,
        (error) => showFailure(words, error),
    );
    const [fullscreen, backGesture] = [new Fullscreen(loop), new BackGesture(loop)];
    const jobs = new Jobs(module);
    const services = servicesOf({loop, jobs, pointer, saves, sound, words: () => words, files: () => files});
    const {tell, files} = await instantiate(module, services);
    for (const [path, text] of Object.entries(pack.files)) {
        putFile(files, path, text);
    }
    screen.painter.addArt(pack.art, false);
    tell({kind: "start", ...readVisit(), canSave: saves.lasts, byTouch: pointer.isTouch});
    const words = /** @type {Words} */ (tell({kind: "words"}));
    Object.assign(globalThis, {describeGame: () => tell({kind: "describe"})});
    screen.follow(loop);

    keyboard.follow(loop);
    pointer.follow(canvas, loop);
    followGamepads(loop, () => sound.wake());
    followPastes(loop);
    followFiles(loop, files);
    followLinks();
    followAttention(loop, sound);
    // Not before the first frame is on the screen.
    requestAnimationFrame(() => setTimeout(fetchTheRest, SETTLING_MS, release, loop, screen, sound, files));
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
        const response = await fetch(url, {cache: "force-cache"});
        if (!response.ok) {
            throw new Error(`${url}: ${response.status}`);
        }
        putFile(files, path, new Uint8Array(await response.arrayBuffer()));
    }
}

/**
 * @param {Files} files
 * @param {string} path
 * @param {string | Uint8Array} content
 */
function putFile(files, path, content) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, content);
}

/**
 * The network may go away for a while.
 * @param {() => Promise<unknown>} fetchOne
 * @returns {Promise<unknown>}
 */
function untilDone(fetchOne) {
    return fetchOne().catch(async () => {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        return untilDone(fetchOne);
    });
}

/** @param {Frame} frame */
function speakOf({title, announcements}) {
    if (document.title !== title) {
        document.title = title;
    }
    const log = element("announcements", HTMLDivElement);
    log.append(...announcements.map((textContent) => Object.assign(document.createElement("p"), {textContent})));
    [...log.children].slice(0, -KEPT_ANNOUNCEMENTS).forEach((old) => old.remove());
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
