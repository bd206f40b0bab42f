import assert from "node:assert/strict";
import {askForSeat, invitation, onlineTests} from "./online.js";
import {hurry, leave, pilesOnTurn} from "./players.js";
import {DESKTOP} from "./tab.js";

const test = onlineTests();

test("a seat's link works in a fresh profile, and its token leaves the address", DESKTOP, async (tab, {server}) => {
    const code = await server.newNim([3, 4, 5]);
    await server.seat(code, "Ann");
    const {token} = await server.seat(code, "Ben");
    await tab.open(`${invitation(server, "drnim", code)}.${token}`);
    assert.deepEqual(await pilesOnTurn(tab), [3, 4, 5]);
    assert.equal(await tab.page.evaluate(() => location.href), `${server.url}drnim/`);
    await tab.reload();
    await pilesOnTurn(tab);
    await leave(tab, 2, 4);
    await tab.until("the move to arrive", async () => (await server.game(code)).to_move === 0);
});

test("a page on a static host plays on a server that it is told of, and asks none before", DESKTOP, async (tab, tools) => {
    const {context, server, relay} = tools;
    await hurry(context, "drnim");
    const calls = [];
    context.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
    const code = await server.newNim([1, 2]);
    const ann = await server.seat(code, "Ann");
    await tab.open("drnim/");
    await tab.press("more", "online", "server");
    await tab.write("address", new URL(relay.url).host);
    assert.deepEqual(calls, []);

    await tab.press("connect");
    await tab.reach("online");
    await tab.write("code", code);
    await tab.press("join");
    await askForSeat(tab, "Ben");
    await pilesOnTurn(tab);
    await leave(tab, 1, 1);
    await tab.until("the move to arrive", async () => (await server.game(code)).to_move === 0);
    await ann.move(1, 0, 1);
    assert.deepEqual(await pilesOnTurn(tab), [0, 1]);
    await leave(tab, 1, 0);
    await tab.reach("result");
    await tab.until("the win to arrive", async () => (await server.game(code)).winners[0] === 1);
    assert.ok(relay.count(/^OPTIONS/) > 0);
});

test("an answer without end, or a redirect, counts as none", DESKTOP, async (tab, {server, relay}) => {
    const code = await server.newNim([3, 4, 5]);
    const floods = [];
    // The flood stays open, so a page that took it all would give it up only after its time-out.
    const flood = (response) => {
        const sent = {bytes: 0};
        const spaces = Buffer.alloc(1 << 16, " ");
        const pour = () => response.write(spaces, (error) => error || ((sent.bytes += spaces.length), pour()));
        floods.push(sent);
        pour();
    };
    relay.meddle = () => flood;
    await tab.open(invitation(relay, "drnim", code));
    await tab.shows("does not answer");
    // The system's buffers hold some megabytes beyond the one that the page takes.
    assert.ok(floods.length > 0 && floods.every(({bytes}) => bytes < 32e6), JSON.stringify(floods));

    const redirect = (response, path) => response.writeHead(307, {Location: `${path}?moved`}).end();
    relay.meddle = (call) => !call.endsWith("?moved") && redirect;
    relay.calls = [];
    await tab.press("retry");
    await tab.until("the second try", () => relay.calls.length > 1);
    await tab.shows("does not answer");
    assert.equal(relay.count(/moved/), 0);

    relay.meddle = () => null;
    await tab.press("retry");
    await tab.until("a free seat", () => tab.control("sit"));
});
