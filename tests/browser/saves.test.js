import assert from "node:assert/strict";
import {readFile} from "node:fs/promises";
import {hurry, leave, pilesOnTurn, winNim} from "./players.js";
import {browserTests, DESKTOP, PHONE} from "./tab.js";

const test = browserTests();

test("a level that is won is kept, though the tab is closed at once", DESKTOP, async (tab, {newTab}) => {
    await tab.open("drnim/");
    await tab.press("campaign", "skip", "level-1", "first");
    await pilesOnTurn(tab);
    await tab.press("drop-1-1", "end-turn");
    await tab.page.close();
    const next = await (await newTab()).open("drnim/");
    const {levels} = JSON.parse((await next.saves())["drnim:drnim/progress.json"]);
    assert.deepEqual(
        Object.values(levels).map(({won}) => won),
        [true],
    );
});

test("export, a clearing of the site's data, and import bring all back", PHONE, async (tab, {context}) => {
    await tab.open("swamp/?seats=human,easy");
    await tab.open("drnim/?piles=1,2");
    await winNim(tab);
    const [nim, swamp] = [await tab.games("drnim"), await tab.games("swamp")];
    await tab.open("drnim/");
    await tab.press("players");
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("export")]);
    assert.match(download.suggestedFilename(), /^player-star-[\d-]+\.json$/);
    const buffer = await readFile(await download.path());

    const session = await context.newCDPSession(tab.page);
    await session.send("Storage.clearDataForOrigin", {origin: new URL(tab.page.url()).origin, storageTypes: "all"});
    await tab.reload();
    assert.deepEqual(await tab.games("drnim"), []);
    await tab.press("players");
    for (const [bytes, words] of [
        [buffer.subarray(0, 99), "was not imported"],
        [buffer, "is playing now"],
    ]) {
        const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("import")]);
        await chooser.setFiles({name: "mine.json", mimeType: "application/json", buffer: bytes});
        await tab.told(words);
    }
    const {current} = JSON.parse((await tab.saves())["drnim:drnim/players.json"]);
    assert.deepEqual(await tab.games(`drnim/players/${current}`), nim);
    assert.deepEqual(await tab.games(`swamp/players/${current}`), swamp);
    assert.equal(JSON.parse((await tab.saves())[`drnim:drnim/players/${current}/progress.json`]).results.nim.wins, 1);
});

test("two tabs that move in one game lose neither move", DESKTOP, async (tab, {newTab}) => {
    await tab.open("drnim/?piles=7,8,9&opponent=human");
    const other = await (await newTab()).open("drnim/?continue");
    await leave(tab, 0, 1);
    await other.until("the first tab's move", async () => (await other.games("drnim"))[0].moves.length === 1);
    await leave(other, 1, 5);
    const moves = (await other.games("drnim")).map((game) => game.moves);
    assert.deepEqual(moves, [[{pile: 0, take: 6}], [{pile: 1, take: 3}]]);
});

test("a browser that refuses storage is told so, and plays on", DESKTOP, async (tab, {context}) => {
    await context.addInitScript(() =>
        Object.defineProperty(window, "localStorage", {
            get() {
                throw new DOMException("Access is denied", "SecurityError");
            },
        }),
    );
    await tab.open("drnim/?piles=1,2");
    await tab.told("does not let the game save");
    await winNim(tab);
});

test(
    "a full storage is told of, spoils no save, and takes the game once there is room",
    DESKTOP,
    async (tab, {context}) => {
        await hurry(context, "drnim");
        await tab.open("drnim/?piles=9,9,9");
        await tab.page.evaluate(() => {
            for (let size = 2 ** 22; size >= 1; size /= 2) {
                try {
                    localStorage.other = (localStorage.other ?? "") + "x".repeat(size);
                } catch {
                    continue;
                }
            }
        });
        await leave(tab, 0, 8);
        await pilesOnTurn(tab);
        assert.deepEqual((await tab.games("drnim"))[0].moves, []);
        await tab.told("no more room");
        await tab.page.evaluate(() => localStorage.removeItem("other"));
        await leave(tab, 1, 5);
        assert.equal((await tab.games("drnim"))[0].moves.length, 4);
    },
);

test(
    "a shared link opens the same game for a friend, even in a tab that has a game",
    DESKTOP,
    async (tab, {context, newTab, host}) => {
        await context.grantPermissions(["clipboard-read"]);
        await tab.open("drnim/?piles=5,6,7&misere&opponent=nurse");
        await leave(tab, 0, 2);
        const piles = await pilesOnTurn(tab);
        await tab.press("back", "copy-link");
        const link = await tab.page.evaluate(() => navigator.clipboard.readText());
        assert.ok(link.startsWith(`${host.url}drnim/#game=`));
        const friend = await (await newTab()).open("drnim/?fbclid=x&utm_source=mail");
        await friend.press("play");
        await Promise.all([
            friend.page.waitForEvent("load"),
            friend.page.evaluate((hash) => (location.hash = hash), new URL(link).hash),
        ]);
        assert.deepEqual(await pilesOnTurn(friend), piles);
        const [own, , shared] = await friend.games("drnim");
        assert.deepEqual([shared.setup, shared.moves], [own.setup, own.moves]);
    },
);

test("a link to a finished game adds it once, however often it is reloaded", DESKTOP, async (tab) => {
    await tab.open("drnim/#game=drnim+3+human:+3+from+1");
    await tab.reload();
    await tab.reload();
    assert.equal((await tab.games("drnim")).length, 1);
});

test("a bad link is explained, and harms no save", DESKTOP, async (tab) => {
    await tab.open("drnim/?piles=3,4,5");
    await leave(tab, 0, 1);
    const saves = await tab.saves();
    for (const [link, cause] of [
        ["drnim/?piles=3,x", '"x"'],
        ["drnim/?pile=3", 'unknown flag "pile'],
        ["drnim/?first&second", "cannot be combined"],
        ["drnim/?lang=xx", "no language"],
        ["drnim/?opponent=<img src=x onerror=alert(1)>", "opponent"],
        ["drnim/?mute#game=drnim+3-4:+9+from+1", "at move 1"],
        ["swamp/#game=drnim+3-4", "a game for drnim"],
        ["swamp/?seats=human", "seats"],
    ]) {
        await tab.open(link);
        await tab.told("This link does not work");
        await tab.told(cause);
        assert.equal(await tab.scene(), "title");
    }
    assert.deepEqual(await tab.saves(), saves);
});
