import assert from "node:assert/strict";
import {execFile} from "node:child_process";
import {appendFile, cp, mkdtemp, rm} from "node:fs/promises";
import {homedir, tmpdir} from "node:os";
import {basename, join} from "node:path";
import {promisify} from "node:util";
import {root} from "./host.js";
import {leave, pilesOnTurn, swampTurn, winNim} from "./players.js";
import {browserTests, DESKTOP, pause, PHONE} from "./tab.js";

const test = browserTests();

const visibleText = (tab) => tab.page.innerText("#cover");

test("after one visit the front page and both games start and play offline", PHONE, async (tab, {host, context}) => {
    await tab.page.goto(host.url);
    await tab.offlineIsReady();
    for (const game of ["drnim/", "swamp/"]) {
        await (await tab.open(game)).offlineIsReady();
    }
    host.meddle = () => "drop";
    await (await context.newCDPSession(tab.page)).send("Network.clearBrowserCache");
    const failed = [];
    context.on("requestfailed", (request) => request.serviceWorker() || failed.push(request.url()));
    await tab.open("drnim/?piles=2,3");
    await winNim(tab);
    await tab.open("swamp/index.html?seats=human,hard&seed=7");
    await swampTurn(tab);
    await tab.page.goto(host.url);
    assert.ok(await tab.page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0)));
    assert.deepEqual(failed, []);
});

test("each game can be installed", DESKTOP, async (tab, {context}) => {
    for (const game of ["drnim/", "swamp/"]) {
        await tab.open(game);
        const session = await context.newCDPSession(tab.page);
        const {errors, data} = await session.send("Page.getAppManifest");
        assert.deepEqual([errors, JSON.parse(data).name], [[], await tab.page.title()]);
        const {installabilityErrors} = await session.send("Page.getInstallabilityErrors");
        assert.deepEqual(
            installabilityErrors.filter(({errorId}) => errorId !== "in-incognito"),
            [],
        );
    }
});

test("an ordinary reload brings a new version, and the old saves", DESKTOP, async (tab, {host}) => {
    await (await tab.open("drnim/?piles=5,6,7")).offlineIsReady();
    await leave(tab, 0, 2);
    const piles = await pilesOnTurn(tab);
    const scratch = await mkdtemp(join(tmpdir(), "drnim-"));
    try {
        for (const name of ["drnim.js", "drnim.wasm", "swamp.js", "swamp.wasm", "lang"]) {
            await cp(join(root, "build/wasm", name), join(scratch, name), {recursive: true});
        }
        await appendFile(join(scratch, "drnim.js"), "\nglobalThis.isNewVersion = true;\n");
        const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "drnim/web");
        host.folder = join(scratch, "site");
        const site = ["-B", join(root, "scripts/lib/web_site.py"), root, scratch, cache, host.folder];
        await promisify(execFile)("python3", site);
        await tab.reload();
        assert.equal(await tab.page.evaluate(() => globalThis.isNewVersion), true);
        assert.deepEqual(await pilesOnTurn(tab), piles);

        const isKept = async () =>
            (await caches.keys()).length === 2 && !(await navigator.serviceWorker.ready).installing;
        await tab.until("the new version to be kept", () => tab.page.evaluate(isKept));
        host.meddle = () => "drop";
        await tab.reload();
        assert.equal(await tab.page.evaluate(() => globalThis.isNewVersion), true);
    } finally {
        await rm(scratch, {recursive: true});
    }
});

test("it shows progress while it loads, and needs no sound or later art to start", DESKTOP, async (tab, {host}) => {
    const gate = () => {
        let open;
        return Object.assign(new Promise((resolve) => (open = resolve)), {open});
    };
    const [module, rest] = [gate(), gate()];
    host.meddle = (path) => (path.includes(".wasm") ? module : /later|Rubik/.test(path) && rest);
    await tab.page.goto(`${host.url}drnim/`, {waitUntil: "commit"});
    await tab.until("progress", () => tab.page.evaluate(() => document.querySelector("progress")?.value > 0.05));
    await tab.page.waitForSelector("progress");
    assert.deepEqual(
        host.requests.filter(({path}) => path.endsWith(".mp3")),
        [],
    );
    module.open();
    await tab.loaded();
    await tab.press("campaign");
    await tab.reach("story");
    const waiting = await tab.page.screenshot();
    rest.open();
    await tab.until("the story's art", async () => !waiting.equals(await tab.page.screenshot()));
});

test("a download that breaks is told of, and can be tried again", DESKTOP, async (tab, {host}) => {
    host.meddle = (path) => path.includes(".wasm") && "drop";
    await tab.page.goto(`${host.url}swamp/`);
    await tab.until("a message", async () => (await visibleText(tab)).includes("did not load"));
    host.meddle = () => null;
    await tab.page.getByRole("button", {name: "Load again"}).click();
    await tab.loaded();
});

test("a browser without WebAssembly is told so", DESKTOP, async (tab, {host, context}) => {
    await context.addInitScript(() => delete globalThis.WebAssembly);
    await tab.page.goto(`${host.url}drnim/`);
    assert.match(await visibleText(tab), /cannot run the game/);
    assert.doesNotMatch(await visibleText(tab), /Loading/);
});

test("a browser without JavaScript is told so", {...DESKTOP, javaScriptEnabled: false}, async (tab, {host}) => {
    await tab.page.goto(`${host.url}drnim/`);
    assert.ok(await tab.page.isVisible("noscript p"));
    assert.equal(await tab.page.isVisible("progress"), false);
});

test("a lost graphics context is painted afresh", DESKTOP, async (tab) => {
    await tab.open("drnim/");
    const coloursLeft = await tab.page.evaluate(() => {
        const canvas = document.querySelector("canvas");
        const context = canvas.getContext("2d");
        const count = () => new Set(new Uint32Array(context.getImageData(0, 0, 1280, 720).data.buffer)).size;
        canvas.dispatchEvent(new Event("contextlost"));
        context.reset();
        const lost = count();
        canvas.dispatchEvent(new Event("contextrestored"));
        return [lost, count()];
    });
    assert.ok(coloursLeft[0] === 1 && coloursLeft[1] > 1000, String(coloursLeft));
});

test("a hidden tab draws nothing, and draws again when it shows", DESKTOP, async (tab) => {
    await tab.open("swamp/?seats=easy,easy");
    const strokesWhile = (hidden) =>
        tab.page.evaluate(async (value) => {
            Object.defineProperty(document, "hidden", {value, configurable: true});
            const context = document.querySelector("canvas").getContext("2d");
            let strokes = 0;
            context.clip = () => {
                ++strokes;
                CanvasRenderingContext2D.prototype.clip.call(context);
            };
            document.dispatchEvent(new Event("visibilitychange"));
            await new Promise((resolve) => setTimeout(resolve, 700));
            return strokes;
        }, hidden);
    await pause(500);
    assert.equal(await strokesWhile(true), 0);
    assert.ok((await strokesWhile(false)) > 0);
});

test("every picture of both games is drawn as the browser itself draws its file", DESKTOP, async (tab, {context}) => {
    await context.route("**/source/*", (route) =>
        route.fulfill({path: join(root, "src/browser/page", basename(route.request().url()))}),
    );
    for (const game of ["drnim/", "swamp/"]) {
        await tab.open(game);
        const {count, unlike} = await tab.page.evaluate(async () => {
            const release = JSON.parse(document.getElementById("release").textContent);
            const script = (name) => import(new URL(`source/${name}`, location.href));
            const [{Picture}, {unzipped}] = [await script("svg.js"), await script("unzipped.js")];
            const artOf = async (url) => Object.entries((await (await unzipped(url)).json()).art);
            const art = [...(await artOf(release.firstPack)), ...(await artOf(release.laterPack))];
            const side = 128;
            const pixelsOf = (draw) => {
                const context = new OffscreenCanvas(side, side).getContext("2d");
                context.fillRect(0, 0, side, side);
                draw(context);
                return context.getImageData(0, 0, side, side).data;
            };
            const names = [];
            for (const [name, svg] of art) {
                const picture = new Picture(svg);
                const image = new Image();
                image.src = URL.createObjectURL(new Blob([svg], {type: "image/svg+xml"}));
                await image.decode();
                const [ours, theirs] = [
                    (context) => picture.draw(context),
                    (context) => context.drawImage(image, 0, 0, picture.width, picture.height),
                ].map((draw) =>
                    pixelsOf((context) => {
                        context.scale(side / picture.width, side / picture.height);
                        draw(context);
                    }),
                );
                if (ours.filter((level, index) => Math.abs(level - theirs[index]) > 64).length > ours.length / 200) {
                    names.push(name);
                }
            }
            return {count: art.length, unlike: names};
        });
        assert.ok(count > 100);
        assert.deepEqual(unlike, []);
    }
});
