import assert from "node:assert/strict";
import {spawn} from "node:child_process";
import {mkdtemp, readdir, readFile, rm} from "node:fs/promises";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {root} from "./host.js";
import {actInSwamp, controlsLike, finishSwamp, hurry, leave, pilesOnTurn, swampTurn, winNim} from "./players.js";
import {browserTests, DESKTOP, PHONE} from "./tab.js";

const test = browserTests();

for (const [hand, device] of [
    ["mouse", DESKTOP],
    ["touch", PHONE],
]) {
    test(`from the front page to a win over Dr. NIM, by ${hand}`, device, async (tab, {host, context}) => {
        await hurry(context, "drnim");
        await tab.page.goto(host.url);
        await tab.page.getByRole("link", {name: /Play Dr/}).click();
        await tab.loaded();
        assert.equal(await tab.page.title(), "Dr. NIM");
        assert.ok((await tab.colours()) > 100);
        await tab.press("play");
        await winNim(tab);
        assert.equal(JSON.parse((await tab.saves())["drnim:drnim/progress.json"]).results.nim.wins, 1);
    });

    test(`a whole game of Swamp, by ${hand}`, device, async (tab, {host, context}) => {
        await hurry(context, "swamp");
        await tab.open("swamp/?seed=1");
        await tab.press("new-game", "seat-2", "level-medium", "start");
        await swampTurn(tab);
        await tab.titled(/setup, Red to move/);
        while (/setup, Red to move/.test(await tab.page.title())) {
            await tab.press((await controlsLike(tab, "area-"))[0]);
        }
        await tab.titled(/round 1, Red to move/);
        await finishSwamp(tab);
        await tab.press("review");
        await tab.until("the chart", async () => (await tab.control("chart"))?.name === "Winning chances");
        await tab.press("done", "title");
        assert.equal(await tab.control("quit"), undefined);
        await Promise.all([tab.page.waitForURL(host.url), tab.press("front-page").catch(() => {})]);
    });
}

test("a reload in mid-game goes on with the game, and starts no other", DESKTOP, async (tab) => {
    await tab.open("drnim/?piles=3,4,5&second");
    assert.deepEqual(await pilesOnTurn(tab), [1, 4, 5]);
    await leave(tab, 2, 3);
    const piles = await pilesOnTurn(tab);
    await tab.reload();
    assert.deepEqual(await pilesOnTurn(tab), piles);
    assert.equal((await tab.games("drnim")).length, 1);

    await tab.open("swamp/?seats=human,easy&seed=1");
    await swampTurn(tab);
    await actInSwamp(tab);
    const ready = await controlsLike(tab, "area-");
    assert.equal(ready.length, 4);
    await tab.reload();
    await swampTurn(tab);
    assert.deepEqual(await controlsLike(tab, "area-"), ready);
});

test("a shift saved on the desktop goes on with the same patients", DESKTOP, async (tab, {context}) => {
    const progress = await readFile(join(root, "tests/samples/night-shift/v1.json"), "utf8");
    await context.addInitScript((text) => (localStorage["drnim:drnim/progress.json"] ??= text), progress);
    await tab.open("drnim/?continue");
    await tab.titled(/night shift \(7 6 1\)/);
});

test("Hard thinks in a worker, which Undo ends, and gives hints there", DESKTOP, async (tab) => {
    await tab.open("swamp/?seats=human,hard&seed=1");
    await swampTurn(tab);
    await tab.page.keyboard.press("e");
    await tab.titled(/Blue to move/);
    const worker = await tab.until("worker", () => tab.page.workers()[0]);
    await tab.page.keyboard.press("u");
    await tab.until("end of the worker", () => !tab.page.workers().includes(worker));
    await tab.titled(/round 1, Red to move/);
    await tab.page.keyboard.press("h");
    await tab.told("Try this");
    await tab.page.keyboard.press("e");
    await tab.titled(/round 2, Red to move/);
});

test("Master takes its turn in a Feast on a large board", DESKTOP, async (tab) => {
    await tab.open("swamp/?seats=human,master&board=37&ending=feast&start=fair&seed=1");
    await swampTurn(tab);
    await tab.page.keyboard.press("e");
    await tab.titled(/round 2, Red to move/);
    const [game] = await tab.games("swamp");
    assert.deepEqual(game.setup.format, {board: 37, ending: "feast", start: "fair", teams: false});
    assert.ok(game.moves.some((move) => / (double|evolve) /.test(move)));
});

async function desktopMoves(tab, program, flags, count) {
    const home = await mkdtemp(join(tmpdir(), "drnim-"));
    const env = {XDG_DATA_HOME: home, SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy"};
    const child = spawn(join(root, "build", program), flags, {env});
    const ended = new Promise((resolve) => child.on("close", resolve));
    try {
        const folder = join(home, program, "games");
        return await tab.until("desktop game", async () => {
            const name = (await readdir(folder).catch(() => [])).find((file) => file.endsWith(".json"));
            const moves = name ? JSON.parse(await readFile(join(folder, name), "utf8")).moves : [];
            return moves.length >= count && moves.slice(0, count);
        });
    } finally {
        child.kill();
        await ended;
        await rm(home, {recursive: true});
    }
}

for (const [program, query, count] of [
    ["swamp", "seats=medium,easy,medium&seed=18446744073709551557", 28],
    ["swamp", "seats=medium,easy,medium,otter,newt&board=61&ending=feast&start=fair&seed=3", 40],
    ["drnim", "piles=31,30,29,28,27&second&opponent=intern&seed=9007199254740993", 1],
]) {
    test(`a seed gives ${program} the game that it gives on the desktop`, DESKTOP, async (tab) => {
        await tab.open(`${program}/?${query}`);
        const expected = await desktopMoves(
            tab,
            program,
            query.split("&").map((flag) => `--${flag}`),
            count,
        );
        const moves = await tab.until("moves", async () => {
            const [game] = await tab.games(program);
            return game.moves.length >= count && game.moves;
        });
        assert.deepEqual(moves.slice(0, count), expected);
    });
}

for (const program of ["drnim", "swamp"]) {
    test(
        `random presses and turns of the phone never stop ${program}`,
        {...PHONE, deviceScaleFactor: 1},
        async (tab, {context}) => {
            const settings = JSON.stringify({version: 1, all_levels: true, animation_speed: 200});
            await context.addInitScript(
                ([key, text]) => (localStorage[key] ??= text),
                [`drnim:${program}/settings.json`, settings],
            );
            await tab.open(`${program}/?seed=3`);
            let state = Number(process.env.MONKEY_SEED ?? 1);
            const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
            const scenes = new Set();
            for (let press = 0; press < Number(process.env.MONKEY_PRESSES ?? 300); ++press) {
                const {scene, controls} = await tab.describe();
                scenes.add(scene);
                const [x, y, width, height] = controls[below(controls.length || 1)]?.rect ?? [0, 0, 0, 0];
                const isWayOut = controls.some(
                    ({id, rect}) => id === "front-page" && Math.abs(rect[0] - x) + Math.abs(rect[1] - y) < 1,
                );
                if (below(40) === 0) {
                    await tab.page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
                    await tab.page.setViewportSize({width: 320 + below(900), height: 320 + below(900)}).catch(() => {});
                } else if (isWayOut || below(12) === 0) {
                    await tab.page.keyboard.press("Escape");
                } else {
                    await tab.pressAt(x + width / 2, y + height / 2);
                }
                assert.equal(await tab.page.textContent("#failure-cause"), "");
            }
            assert.ok(scenes.size > 5, [...scenes].join());
        },
    );
}
