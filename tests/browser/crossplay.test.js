import assert from "node:assert/strict";
import {spawn, spawnSync} from "node:child_process";
import {once} from "node:events";
import {join} from "node:path";
import {createInterface} from "node:readline";
import {root} from "./host.js";
import {askForSeat, invitation, onlineTests} from "./online.js";
import {controlsLike, hurry, leave, swampTurn} from "./players.js";
import {DESKTOP, PHONE} from "./tab.js";

const test = onlineTests();

/** Runs desktop_player.py during `play`, which gets a function that waits for the player's next report. */
async function withDesktop([role, program, ...details], play) {
    const command = ["-B", join(root, "tests/browser/desktop_player.py"), role, join(root, "build", program)];
    const env = {...process.env, PYTHONPATH: join(root, "tests/window")};
    const child = spawn("python3", [...command, ...details], {env, stdio: ["pipe", "pipe", "inherit"]});
    const ended = once(child, "close");
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    try {
        await play(async () => JSON.parse((await lines.next()).value ?? assert.fail("The desktop's player failed")));
    } finally {
        child.kill();
        await ended;
    }
}

function qrCodeOf(tab) {
    const flags = ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", "png:-"];
    return tab.until("a QR code", async () => {
        const input = await tab.page.screenshot();
        return spawnSync("zbarimg", flags, {input}).stdout.toString().trim();
    });
}

function finishedGame(tab, server, code) {
    return tab.until("the end on the server", async () => {
        const game = await server.game(code);
        return game.to_move === null && game;
    });
}

const winnersOf = (game) => game.winners.map((seat) => game.seats[seat].name);

test("Nim: the desktop invites, and a phone follows the link of its QR code", PHONE, async (tab, {context, server}) => {
    await hurry(context, "drnim");
    await withDesktop(["invite_to_nim", "drnim", server.url], async (report) => {
        const {link} = await report();
        const code = link.split("=").at(-1);
        assert.equal(link, invitation(server, "drnim", (await server.game(code)).code));
        await askForSeat(await tab.open(link), "Ben");
        for (let turn; (turn = (await tab.titled(/your turn \((.*[1-9].*)\)|you win|you lose/))[1]);) {
            await tab.until("turn", () => tab.control("organ-1"));
            const piles = turn.split(" ").map(Number);
            await leave(tab, piles.indexOf(Math.max(...piles)), 0);
        }
        await tab.reach("result");
        assert.deepEqual([(await report()).title, await tab.page.title()], ["Dr. NIM: you win", "Dr. NIM: you lose"]);
        assert.deepEqual(winnersOf(await finishedGame(tab, server, code)), ["Ann"]);
    });
});

/** One more fly, and then ten quiet rounds, win in few presses against a player who only waits. */
async function winByStalemate(tab) {
    let hasDoubled = false;
    while (await swampTurn(tab)) {
        const title = await tab.page.title();
        if (title.includes("setup")) {
            await tab.press((await controlsLike(tab, "area-"))[0]);
            continue;
        }
        if (!hasDoubled) {
            await tab.press((await controlsLike(tab, "area-"))[0], "verb-double");
            await tab.press((await controlsLike(tab, "area-")).at(-1));
            hasDoubled = true;
        }
        await tab.page.keyboard.press("e");
        await tab.until("the end of the turn", async () => (await tab.page.title()) !== title);
    }
}

test("Swamp: a browser invites, and the desktop types the code loosely", DESKTOP, async (tab, {context, server}) => {
    await hurry(context, "swamp");
    await tab.open(`${server.url}swamp/`);
    await tab.press("online", "invite");
    await tab.write("seed", "1");
    await tab.press("start");
    await tab.write("nickname", "Ann");
    await tab.press("invite");
    await tab.reach("seats");
    const [{online}] = await tab.games("swamp");
    assert.equal(await qrCodeOf(tab), invitation(server, "swamp", online.code));

    const typed = online.code.toLowerCase().replaceAll("0", "o").match(/.../g).join(" ");
    await withDesktop(["join_swamp", "swamp", server.url, typed], async (report) => {
        await tab.reach("play");
        await winByStalemate(tab);
        await tab.reach("result");
        assert.deepEqual([(await report()).title, await tab.page.title()], ["Swamp: Red wins", "Swamp: Red wins"]);
        assert.deepEqual(winnersOf(await finishedGame(tab, server, online.code)), ["Ann"]);
    });
});
