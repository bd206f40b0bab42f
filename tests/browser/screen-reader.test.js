import assert from "node:assert/strict";
import {createRequire} from "node:module";
import {join} from "node:path";
import {root} from "./host.js";
import {browserTests, DESKTOP, pause, PHONE} from "./tab.js";

const axe = createRequire(join(root, "build/browser-tools/"))("axe-core");
const test = browserTests();

/** Has only what a screen reader has: roles, names, the focus and the live log. */
class Reader {
    constructor(tab) {
        Object.assign(this, {tab, page: tab.page});
    }

    find(role, name) {
        return this.page.getByRole(role, {name}).first();
    }

    /** A screen reader sends the element a click, wherever the pointer is. */
    async use(role, name) {
        await this.find(role, name).focus();
        await this.find(role, name).dispatchEvent("click");
    }

    async log() {
        return (await this.page.getByRole("log").getByRole("paragraph").allTextContents()).join("\n");
    }

    /** The last line, once it matches. */
    hear(pattern) {
        return this.tab.until(pattern, async () => (await this.log()).split("\n").at(-1).match(pattern));
    }

    async read(name, pattern) {
        await this.use("button", name);
        return this.hear(pattern);
    }

    /** From Chromium's own accessibility tree. */
    async tree() {
        const session = await this.page.context().newCDPSession(this.page);
        const {nodes} = await session.send("Accessibility.getFullAXTree");
        await session.detach();
        return nodes
            .filter(({ignored}) => !ignored)
            .map(({role, name, properties}) => ({
                role: role.value,
                name: name?.value,
                ...Object.fromEntries(properties.map((property) => [property.name, property.value.value])),
            }));
    }

    async focus() {
        const {role, name} = (await this.tree()).findLast(({focused}) => focused);
        return `${role}: ${name}`;
    }

    async violations() {
        await this.page.evaluate(axe.source);
        const {violations} = await this.page.evaluate(() => globalThis.axe.run({preload: false}));
        return violations.flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html}`));
    }
}

for (const [name, device] of Object.entries({DESKTOP, PHONE})) {
    test(`Dr. NIM is beaten by roles and names alone, on a ${name.toLowerCase()}`, device, async (tab) => {
        const reader = new Reader(await tab.open("drnim/?piles=3,4,5"));
        for (let isOver = false; !isOver;) {
            await reader.find("button", /^Mark some drops/).waitFor();
            const [, board] = await reader.read("Read the board", /On the board: (.*?)\. Your turn\. Take any/);
            const organs = [...board.matchAll(/(\w+): (\d+)/g)].map(([, organ, drops]) => [organ, Number(drops)]);
            const sum = organs.reduce((all, [, drops]) => all ^ drops, 0);
            const [organ, drops] = organs.find(([, count]) => (count ^ sum) < count);
            const take = drops - (drops ^ sum);
            for (let marks = 0; marks < take; ++marks) {
                await reader.use("button", new RegExp(`^${organ}, ${drops} drop`));
            }
            await reader.use("button", `End turn: take ${take}`);
            isOver = organs.reduce((all, [, count]) => all + count, 0) === take;
        }
        await reader.find("button", "Rematch").waitFor();
        assert.match(await reader.log(), /Dr\. NIM took \d from the[^]*You win!/);
        assert.equal(await reader.focus(), "button: Rematch");
    });
}

test("a turn of Swamp is played by roles and names alone", DESKTOP, async (tab) => {
    const reader = new Reader(await tab.open("swamp/?seats=human,easy&seed=3"));
    await reader.find("button", /Red's fly, ready, Double/).focus();
    const [, from, to] = await reader.read("Read the details", /Next to it: .* Actions from (\w+)\..* Double: (\w+)/);
    await reader.use("button", new RegExp(`^${from}, dirt, Red's fly`));
    await reader.use("button", new RegExp(`^${to}, dirt, empty, Double`));
    assert.ok((await reader.log()).includes(`Red's fly doubled. From ${from} to ${to}.`));
    await reader.use("button", "End turn");
    await tab.until("Blue's reply", async () =>
        /let the rest wait[^]*Blue's fly[^]*Your turn/.test(await reader.log()),
    );
    assert.deepEqual(await reader.violations(), []);
});

test(
    "the browser's focus follows the game's, and switches, sliders and fields have their roles",
    DESKTOP,
    async (tab) => {
        const reader = new Reader(await tab.open("drnim/"));
        assert.equal(await reader.focus(), "button: Play");
        await tab.page.keyboard.press("Tab");
        assert.equal(await reader.focus(), "slider: Who starts");
        await reader.use("button", "More");
        await reader.use("button", "Settings");
        await reader.use("switch", "Reduced motion");
        await tab.page.getByRole("switch", {name: "Reduced motion", checked: true}).waitFor();
        // As a phone's screen reader steps it.
        await reader.find("slider", "Music").evaluate((range) => {
            range.stepUp();
            range.dispatchEvent(new Event("input"));
        });
        assert.equal(await reader.find("slider", "Music").getAttribute("aria-valuetext"), "80%");
        await tab.open("drnim/");
        await reader.use("button", /^Players/);
        await reader.use("button", /^(Add|New)/);
        assert.match(await reader.focus(), /^textbox: .*[Nn]ame/);
        await tab.page.keyboard.type("Mia");
        await reader.find("button", /, Mia$/).waitFor();
        assert.deepEqual(await reader.violations(), []);
    },
);

test("on a board keys play, and Tab reaches the buttons that keys otherwise stand for", DESKTOP, async (tab) => {
    const reader = new Reader(await tab.open("drnim/?piles=3,4,5"));
    assert.equal(await reader.focus(), "application: Board");
    for (let tabs = 0; (await reader.focus()) !== "button: Hint"; ++tabs) {
        assert.ok(tabs < 10);
        await tab.page.keyboard.press("Tab");
    }
    await tab.page.keyboard.press("Enter");
    await reader.find("button", "More").waitFor();
    await tab.page.keyboard.press("2");
    await tab.told("Marked: 1 drop from the Lungs.");
    assert.equal(await reader.focus(), "application: Board");
});

test("axe-core finds nothing wrong on the pages and the main screens", DESKTOP, async (tab, {host}) => {
    const reader = new Reader(tab);
    const check = async (...names) => {
        for (const name of names) {
            await reader.use("button", name);
        }
        await pause(100);
        assert.deepEqual(await reader.violations(), [], `after ${names}`);
    };
    for (const page of ["", "?lang=uk", "class/", "?lang=en"]) {
        await tab.page.goto(host.url + page);
        await check();
    }
    await tab.open("drnim/");
    await check();
    await check("More");
    await check("Settings");
    await check(/^Language/);
    await tab.open("drnim/");
    await check(/^Story/);
    await check("Skip");
    await check(/^1\. First Drop/);
    await tab.open("drnim/?piles=3,5,7");
    await check();
    await tab.open("swamp/");
    await check();
    await tab.page.evaluate(() => document.querySelector("#readings").append(document.createElement("button")));
    assert.match((await reader.violations()).join(), /button-name/);
});

test("the game's own voice is the device's, and then the log keeps quiet", DESKTOP, async (tab) => {
    await tab.page.addInitScript(() => {
        const voices = [
            {lang: "de-DE", localService: false, default: true},
            {lang: "de-AT", localService: true, default: false},
        ];
        globalThis.said = [];
        globalThis.SpeechSynthesisUtterance = function (text) {
            this.text = text;
        };
        const speech = {getVoices: () => voices, speak: (line) => globalThis.said.push(line), cancel() {}};
        Object.defineProperty(globalThis, "speechSynthesis", {value: speech});
    });
    const reader = new Reader(await tab.open("drnim/?piles=3,4&speak&lang=de"));
    const spoken = () => tab.page.evaluate(() => globalThis.said.map(({lang, text}) => `${lang} ${text}`).join("\n"));
    await tab.until("the board", async () => /de-AT .*3 Tropfen/.test(await spoken()));
    assert.equal(await reader.log(), "");
});
