import assert from "node:assert/strict";
import {askForSeat, invitation, onlineTests} from "./online.js";
import {hurry, leave, pilesOnTurn} from "./players.js";
import {PHONE} from "./tab.js";

const test = onlineTests();

const DEVICE = {...PHONE, deviceScaleFactor: 1};
const MOVES = /^POST .*\/moves$/;
const SEATS = /^POST .*\/seats$/;

const namesIn = (game) => game.seats.map(({name}) => name);

/** Ann, by the API, has invited Ben, who is in the tab and moves first. */
async function invitedGame(tab, {context, server, relay}) {
    await hurry(context, "drnim");
    const code = await server.newNim([3, 4, 5]);
    const ann = await server.seat(code, "Ann");
    await tab.open(invitation(relay, "drnim", code));
    return {code, ann};
}

async function begunGame(tab, tools) {
    const game = await invitedGame(tab, tools);
    await askForSeat(tab, "Ben");
    assert.deepEqual(await pilesOnTurn(tab), [3, 4, 5]);
    return game;
}

async function movesOnceThere(tab, server, code, count) {
    return tab.until(`move ${count} on the server`, async () => {
        const {moves} = await server.game(code);
        return moves.length >= count && moves;
    });
}

for (const [when, fate, movesMeanwhile] of [
    ["a move arrives", "drop", 0],
    ["a move's reply", "drop the reply", 1],
]) {
    test(`the link breaks before ${when}, and the move counts once`, DEVICE, async (tab, tools) => {
        const {server, relay} = tools;
        const {code, ann} = await begunGame(tab, tools);
        relay.meddle = (call) => (MOVES.test(call) ? fate : "drop");
        relay.cut();
        await leave(tab, 2, 4);
        await tab.until("a repeat of the move", () => relay.count(MOVES) > 1);
        await tab.told("No connection");
        assert.equal((await server.game(code)).moves.length, movesMeanwhile);

        relay.meddle = () => null;
        await movesOnceThere(tab, server, code, 1);
        await ann.move(1, 0, 1);
        assert.deepEqual(await pilesOnTurn(tab), [2, 4, 4]);
        await leave(tab, 1, 1);
        assert.deepEqual(await movesOnceThere(tab, server, code, 3), [
            {pile: 2, take: 1},
            {pile: 0, take: 1},
            {pile: 1, take: 3},
        ]);
    });
}

test("a move made while the player is in another app shows on return", DEVICE, async (tab, tools) => {
    const {server, relay} = tools;
    const {code, ann} = await begunGame(tab, tools);
    await leave(tab, 2, 4);
    await movesOnceThere(tab, server, code, 1);
    await tab.setHidden(true);
    // A phone ends the connections of an app that is out of sight.
    relay.cut();
    await ann.move(1, 0, 1);
    assert.match(await tab.page.title(), /their turn \(3 4 4\)/);
    await tab.setHidden(false);
    assert.deepEqual(await pilesOnTurn(tab), [2, 4, 4]);
});

test("a reload after a dead connection keeps the seat, and the move not yet sent", DEVICE, async (tab, tools) => {
    const {server, relay} = tools;
    const {code, ann} = await begunGame(tab, tools);
    relay.meddle = () => () => {};
    await leave(tab, 2, 4);
    await tab.until("the move to set out", () => relay.count(MOVES) > 0);
    relay.meddle = () => null;
    await tab.reload();
    assert.deepEqual(await movesOnceThere(tab, server, code, 1), [{pile: 2, take: 1}]);
    await ann.move(1, 0, 1);
    assert.deepEqual(await pilesOnTurn(tab), [2, 4, 4]);
    assert.equal(relay.count(SEATS), 1);
});

test("a reload gives the same seat when the answer to taking it was lost", DEVICE, async (tab, tools) => {
    const {server, relay} = tools;
    const {code} = await invitedGame(tab, tools);
    relay.meddle = (call) => SEATS.test(call) && "withhold the reply";
    await askForSeat(tab, "Ben");
    await tab.until("the server's answer", () => relay.count(SEATS) > 0);
    assert.deepEqual(namesIn(await server.game(code)), ["Ann", "Ben"]);
    assert.deepEqual(await tab.games("drnim"), []);

    relay.meddle = () => null;
    await tab.reload();
    assert.deepEqual(await pilesOnTurn(tab), [3, 4, 5]);
    await leave(tab, 2, 4);
    assert.deepEqual(await movesOnceThere(tab, server, code, 1), [{pile: 2, take: 1}]);
});

test("all leave, the server restarts, and they return in another order", DEVICE, async (ann, tools) => {
    const {server, context, newProfile, newTab} = tools;
    const bensProfile = await newProfile();
    await Promise.all([context, bensProfile].map((profile) => hurry(profile, "drnim")));
    const code = await server.newNim([3, 4, 5]);
    const link = invitation(server, "drnim", code);
    await askForSeat(await ann.open(link), "Ann");
    await ann.reach("seats");
    let ben = await (await newTab(bensProfile)).open(link);
    await askForSeat(ben, "Ben");
    await pilesOnTurn(ben);
    await leave(ben, 2, 4);
    assert.deepEqual(await pilesOnTurn(ann), [3, 4, 4]);
    await Promise.all([ann.page.close(), ben.page.close()]);
    await server.kill();
    await server.start();

    ben = await (await newTab(bensProfile)).open(link);
    await ben.titled(/their turn \(3 4 4\)/);
    ann = await (await newTab()).open(`${server.url}drnim/`);
    await ann.press("continue");
    assert.deepEqual(await pilesOnTurn(ann), [3, 4, 4]);
    await leave(ann, 0, 2);
    assert.deepEqual(await pilesOnTurn(ben), [2, 4, 4]);
    const game = await server.game(code);
    assert.deepEqual([namesIn(game), game.moves.length, game.to_move], [["Ann", "Ben"], 2, 1]);
});
