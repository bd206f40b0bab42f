import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {createRequire} from "node:module";
import {join} from "node:path";
import {after, before, test} from "node:test";
import {Host, root} from "./host.js";

const {chromium} = createRequire(join(root, "build/browser-tools/"))("playwright-core");

export const DESKTOP = {viewport: {width: 1280, height: 720}};
export const PHONE = {viewport: {width: 390, height: 844}, deviceScaleFactor: 3, hasTouch: true, isMobile: true};
export const CHROMIUM = {
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], {encoding: "utf8"}).trim(),
    args: [
        "--disable-gpu",
        "--autoplay-policy=document-user-activation-required",
        // Random presses can paste anything as a server's address.
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
};
const PATIENCE_MS = 30_000;
/** A scene slides in for this long, and a second tap within it would be a double one. */
const SLIDE_MS = 360;

export {chromium};
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** A page of the site, worked as a player does. It finds the controls from the game's description of its screen. */
export class Tab {
    constructor(page, host, byTouch) {
        Object.assign(this, {page, host, byTouch});
    }

    /** A whole address, or a path on the host. */
    async open(path) {
        await this.page.goto(new URL(path, this.host.url).href);
        return this.loaded();
    }

    async reload() {
        await this.page.reload();
        return this.loaded();
    }

    async loaded() {
        await this.page.waitForSelector('body[data-state="playing"]', {state: "attached"});
        return this;
    }

    describe() {
        return this.page.evaluate(() => globalThis.describeGame());
    }

    async scene() {
        return (await this.describe()).scene;
    }

    async control(id) {
        return (await this.describe()).controls.find((control) => control.id === id);
    }

    async until(what, find) {
        for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(25)) {
            const found = await find();
            if (found) {
                return found;
            }
        }
        const {scene, controls, paragraphs} = await this.describe();
        const screen = [`${scene}: ${controls.map(({id}) => id)}`, ...paragraphs].join("\n");
        assert.fail(`Still no ${what}, in "${await this.page.title()}", ${screen}`);
    }

    reach(scene) {
        return this.until(scene, async () => (await this.scene()) === scene);
    }

    titled(pattern) {
        return this.until(pattern, async () => (await this.page.title()).match(pattern));
    }

    /** Waits for a notice, or anything else that is announced. */
    told(words) {
        return this.until(words, async () => (await this.page.textContent("#announcements")).includes(words));
    }

    /** Waits for words on the screen. */
    shows(words) {
        return this.until(words, async () => (await this.describe()).paragraphs.some((text) => text.includes(words)));
    }

    /** A headless tab is never really hidden. */
    setHidden(hidden) {
        return this.page.evaluate((value) => {
            Object.defineProperty(document, "hidden", {value, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }, hidden);
    }

    async pressAt(x, y) {
        await (this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }

    async press(...ids) {
        for (const id of ids) {
            const scene = await this.scene();
            const [x, y, width, height] = (await this.until(id, () => this.control(id))).rect;
            await this.pressAt(x + width / 2, y + height / 2);
            if ((await this.scene()) !== scene) {
                await pause(SLIDE_MS);
            }
        }
    }

    /** Replaces a field's text. A finger gets the page's own box for it. */
    async write(id, text) {
        await this.press(id);
        if (this.byTouch) {
            await this.page.fill("#prompt-text", text);
            await this.page.tap("#prompt-done");
        } else {
            await this.page.keyboard.press("Control+a");
            await this.page.keyboard.type(text);
        }
    }

    saves() {
        return this.page.evaluate(() => ({...localStorage}));
    }

    /** Each saved game of the first player's, parsed. */
    async games(program) {
        const entries = Object.entries(await this.saves()).sort();
        return entries.filter(([key]) => key.startsWith(`drnim:${program}/games/`)).map(([, text]) => JSON.parse(text));
    }

    /** How many colours a coarse copy of the canvas has: one, if it is blank. */
    colours() {
        return this.page.evaluate(() => {
            const copy = new OffscreenCanvas(48, 48).getContext("2d");
            copy.drawImage(document.querySelector("canvas"), 0, 0, 48, 48);
            return new Set(new Uint32Array(copy.getImageData(0, 0, 48, 48).data.buffer)).size;
        });
    }

    offlineIsReady() {
        const isKept = () =>
            navigator.serviceWorker.controller?.scriptURL === new URL("service-worker.js", location).href;
        return this.until("service worker", () => this.page.evaluate(isKept));
    }
}

/**
 * Gives a file's tests one browser, and each its own profile and host. An error on the page, a missing file or a
 * request to a site that the test has not added to `sites` fails the test.
 */
export function browserTests() {
    let browser;
    before(async () => (browser = await chromium.launch(CHROMIUM)));
    after(() => browser.close());
    return (name, device, body) =>
        test(name, async () => {
            const host = await new Host().start();
            const [sites, contexts, faults] = [[host], [], []];
            const newProfile = async () => {
                const context = await browser.newContext(device);
                contexts.push(context);
                context.on("weberror", (error) => faults.push(error.error().stack));
                context.on("request", (request) => {
                    const {origin} = new URL(request.url());
                    if (!sites.some(({url}) => new URL(url).origin === origin)) {
                        faults.push(request.url());
                    }
                });
                return context;
            };
            const context = await newProfile();
            const newTab = async (profile = context) =>
                new Tab(await profile.newPage(), host, Boolean(device.hasTouch));
            try {
                await body(await newTab(), {host, context, newTab, newProfile, sites});
                // Random presses can look for a server at the page's own host.
                const missing = host.requests.filter(({path, isFound}) => !isFound && !path.startsWith("api/"));
                assert.deepEqual([...faults, ...missing], []);
            } finally {
                await Promise.all(contexts.map((profile) => profile.close()));
                host.stop();
            }
        });
}
