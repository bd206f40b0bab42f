import assert from "node:assert/strict";
import {browserTests, DESKTOP, PHONE} from "./tab.js";

const test = browserTests();

const languagesFetched = (host) => [
    ...new Set(host.requests.flatMap(({path}) => path.match(/lang\/(\w+)-/)?.[1] ?? [])),
];
const pageLanguage = (tab) => tab.page.getAttribute("html", "lang");
const isIn = (tab, tag) => tab.until(tag, async () => (await pageLanguage(tab)) === tag);

test("English fetches no language, even for playing offline", DESKTOP, async (tab, {host}) => {
    await (await tab.open("drnim/")).offlineIsReady();
    assert.deepEqual(languagesFetched(host), []);
});

test(
    "the browser's language is the only one fetched, and plays offline",
    {...PHONE, locale: "uk-UA"},
    async (tab, {host, context}) => {
        await (await tab.open("drnim/?piles=21,22")).offlineIsReady();
        await tab.shows("21 крапля");
        assert.deepEqual(languagesFetched(host), ["uk"]);
        await tab.until("the kept language", () =>
            tab.page.evaluate(
                async () => (await (await caches.open(`${new URL(".", location)}languages`)).keys()).length === 1,
            ),
        );
        host.meddle = () => "drop";
        await (await context.newCDPSession(tab.page)).send("Network.clearBrowserCache");
        await (await tab.open("drnim/?piles=5")).shows("5 крапель");
        assert.equal(await pageLanguage(tab), "uk");
    },
);

test("a language chosen in the settings is fetched then, and outlasts a link's", DESKTOP, async (tab, {host}) => {
    await tab.open("swamp/?lang=fr");
    await tab.press("settings", "language", "language-pt_BR");
    await isIn(tab, "pt-BR");
    await tab.shows("Idioma");
    assert.deepEqual(languagesFetched(host), ["fr", "pt_BR"]);
    await tab.reload();
    assert.equal(await pageLanguage(tab), "pt-BR");
    await tab.page.goto(host.url);
    assert.equal(await pageLanguage(tab), "pt-BR");
});

test(
    "a language that does not arrive leaves English, until it does",
    {...DESKTOP, locale: "es-MX"},
    async (tab, {host}) => {
        host.meddle = (path) => path.includes("lang/") && "drop";
        await (await tab.open("drnim/?piles=4")).shows("Brain: 4 drops");
        host.meddle = () => null;
        await tab.shows("4 gotas");
    },
);

test(
    "the front page is whole in each language, fits a phone, and hands its language on",
    PHONE,
    async (tab, {host}) => {
        const sentences = async () =>
            (await tab.page.innerText("main")).split("\n").filter((line) => line.includes(" "));
        await tab.page.goto(host.url);
        const english = await sentences();
        for (const name of ["Español", "Français", "Português (Brasil)", "Українська", "Deutsch"]) {
            await Promise.all([tab.page.waitForEvent("load"), tab.page.getByRole("link", {name}).tap()]);
            assert.deepEqual(
                (await sentences()).filter((line) => english.includes(line)),
                [],
                name,
            );
            const [left, right] = await Promise.all((await tab.page.$$(".also")).map((link) => link.boundingBox()));
            assert.ok(left.x + left.width < right.x, name);
            assert.equal(
                await tab.page.evaluate(() => document.documentElement.scrollWidth),
                PHONE.viewport.width,
                name,
            );
        }
        await tab.page.goto(host.url);
        await tab.page.tap(".nim .play");
        await isIn(await tab.loaded(), "de");
        assert.equal(await tab.page.title(), "Dr. NIM");
        assert.deepEqual(languagesFetched(host), ["de"]);
    },
);
