import assert from "node:assert/strict";
import {leave, pilesOnTurn} from "./players.js";
import {browserTests, DESKTOP, pause, PHONE} from "./tab.js";

const test = browserTests();

const valueOf = async (tab, id) => (await tab.control(id)).value;

test("a right click in the middle of a drag does not leave the slider held", DESKTOP, async (tab) => {
    await tab.open("drnim/");
    await tab.press("more", "settings");
    const [x, y, width, height] = (await tab.control("music")).rect;
    const {mouse} = tab.page;
    await mouse.move(x + width * 0.7, y + height / 2);
    await mouse.down();
    await mouse.down({button: "right"});
    await mouse.up({button: "right"});
    await mouse.up();
    await pause(100);
    const released = await valueOf(tab, "music");
    await mouse.move(x + width * 0.5, y + height / 2, {steps: 3});
    await pause(100);
    assert.equal(await valueOf(tab, "music"), released);
});

test("there is sound from the first tap on, and none when muted", PHONE, async (tab, {context}) => {
    await context.addInitScript(() => {
        const connect = AudioNode.prototype.connect;
        AudioNode.prototype.connect = function (target) {
            if (target instanceof AudioDestinationNode) {
                globalThis.meter = connect.call(this, new AnalyserNode(this.context));
            }
            return connect.call(this, target);
        };
    });
    await tab.open("drnim/");
    await tab.press("starter");
    const level = () => {
        const samples = new Float32Array(2048);
        globalThis.meter.getFloatTimeDomainData(samples);
        return Math.max(...samples);
    };
    await pause(1500);
    await tab.until("music", async () => (await tab.page.evaluate(level)) > 0.01);
    await tab.page.keyboard.press("m");
    await tab.until("silence", () => tab.page.evaluate(() => globalThis.meter.context.state === "suspended"));
});

test("the browser keeps its own keys, and the game gets the rest", DESKTOP, async (tab) => {
    await tab.open("drnim/?piles=5,6,7");
    await leave(tab, 0, 2);
    const piles = await pilesOnTurn(tab);
    await tab.page.evaluate(() =>
        addEventListener("keydown", (event) => (globalThis.isTaken = event.defaultPrevented)),
    );
    const isTaken = async (key) => {
        await tab.page.keyboard.press(key);
        return tab.page.evaluate(() => globalThis.isTaken);
    };
    for (const key of [
        "F5",
        "F11",
        "F12",
        "Control+r",
        "Control+Shift+R",
        "Control+=",
        "Control+-",
        "Control+l",
        "Alt+ArrowLeft",
    ]) {
        assert.equal(await isTaken(key), false, key);
    }
    assert.deepEqual(await pilesOnTurn(tab), piles);
    assert.equal(await isTaken("Control+z"), true);
    assert.deepEqual(await pilesOnTurn(tab), [5, 6, 7]);
    for (const key of ["2", "ArrowLeft", "Enter"]) {
        assert.equal(await isTaken(key), true, key);
    }
    assert.deepEqual((await tab.games("drnim"))[0].moves[0], {pile: 1, take: 2});
});

test(
    "a tap on a text field opens a real input, into which another app's text is pasted",
    PHONE,
    async (tab, {context}) => {
        await context.grantPermissions(["clipboard-read", "clipboard-write"]);
        await tab.open("drnim/");
        await tab.press("players", "add", "name");
        assert.equal(await tab.page.evaluate(() => document.activeElement.id), "prompt-text");
        await tab.page.evaluate(() => navigator.clipboard.writeText("Zoë 明"));
        await tab.page.keyboard.press("Control+v");
        await tab.page.getByRole("dialog").getByRole("button", {name: "Done"}).tap();
        assert.equal(await valueOf(tab, "name"), "Zoë 明");
        await tab.press("name");
        await tab.page.keyboard.type("Nobody");
        await tab.page.getByRole("dialog").getByRole("button", {name: "Cancel"}).tap();
        await tab.press("save");
        assert.ok(Object.values(await tab.saves()).some((text) => text.includes('"Zoë 明"')));
    },
);

test("a keyboard types, composes, copies and pastes in the game's own field", DESKTOP, async (tab, {context}) => {
    await tab.open("drnim/");
    await tab.press("players", "add");
    await tab.page.keyboard.type("Max r");
    await tab.page.keyboard.press("Backspace");
    const session = await context.newCDPSession(tab.page);
    await session.send("Input.imeSetComposition", {text: "みん", selectionStart: 2, selectionEnd: 2});
    await session.send("Input.insertText", {text: "明"});
    assert.equal(await valueOf(tab, "name"), "Max 明");
    for (const key of ["Control+a", "Control+c", "End", "Control+v", "x"]) {
        await tab.page.keyboard.press(key);
    }
    assert.equal(await valueOf(tab, "name"), "Max 明Max 明x");
});

test("Paste reads the clipboard, and where it may not, offers a box", PHONE, async (tab, {context}) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await tab.open("drnim/");
    await tab.page.evaluate(() => navigator.clipboard.writeText("drnim 3-5-7 nurse"));
    await tab.press("my-games", "paste");
    await tab.reach("saved-game");
    await tab.press("back");
    await context.grantPermissions([]);
    await tab.page.evaluate(() => Object.defineProperty(navigator, "clipboard", {value: undefined}));
    await tab.press("paste");
    await tab.page.getByLabel("Paste here").last().press("Control+v");
    await tab.reach("saved-game");
    assert.equal((await tab.games("drnim")).length, 2);
});

test("the phone is turned, and a tap marks the last drop", PHONE, async (tab) => {
    await tab.open("drnim/?piles=3,4,9");
    await tab.page.setViewportSize({width: 844, height: 390});
    await tab.until("wide canvas", () => tab.page.evaluate(() => document.querySelector("canvas").width === 844 * 3));
    assert.ok((await tab.control("drop-3-9")).rect[0] > 390);
    await leave(tab, 2, 8);
    assert.deepEqual((await tab.games("drnim"))[0].moves[0], {pile: 2, take: 1});
});

test("a phone's Back closes a panel, and on the title is left to the browser", PHONE, async (tab, {context}) => {
    await context.addInitScript(() => {
        globalThis.CloseWatcher = class extends globalThis.CloseWatcher {
            constructor() {
                super();
                globalThis.watchers = [...(globalThis.watchers ?? []), this];
            }
        };
    });
    await tab.open("drnim/");
    await tab.press("players", "add");
    for (const scene of ["players", "title"]) {
        await tab.page.evaluate(() => globalThis.watchers.at(-1).requestClose());
        await tab.reach(scene);
    }
    assert.equal(await tab.page.evaluate(() => globalThis.watchers.length), 2);
});

test("a gamepad plays a move, and a held direction repeats", DESKTOP, async (tab) => {
    await tab.open("drnim/?piles=3");
    await tab.page.evaluate(() => {
        globalThis.pad = {id: "Xbox", axes: [0, 0], buttons: Array.from({length: 16}, () => ({pressed: false}))};
        navigator.getGamepads = () => [null, globalThis.pad];
        dispatchEvent(new Event("gamepadconnected"));
    });
    await tab.page.evaluate(() => (globalThis.pad.axes[0] = -1));
    await tab.until("three marks", async () => (await tab.control("end-turn")).name.includes("3"));
    await tab.page.evaluate(() => Object.assign(globalThis.pad, {axes: [0, 0], buttons: [{pressed: true}]}));
    await tab.reach("result");
});

test("full screen follows the setting, and the setting follows the browser", DESKTOP, async (tab) => {
    await tab.open("swamp/");
    await tab.press("settings", "fullscreen");
    await tab.until("full screen", () => tab.page.evaluate(() => document.fullscreenElement !== null));
    const on = await valueOf(tab, "fullscreen");
    await tab.page.evaluate(() => document.exitFullscreen());
    await tab.until("the setting", async () => (await valueOf(tab, "fullscreen")) !== on);
});
