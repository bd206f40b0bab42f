import assert from "node:assert/strict";
import {spawnSync} from "node:child_process";
import {browserTests, DESKTOP} from "./tab.js";

const test = browserTests();

/** The words of the PDF that a press downloads, which Poppler must read without a warning. */
async function wordsSavedBy(tab, id) {
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press(id)]);
    const {status, stdout, stderr} = spawnSync("pdftotext", [await download.path(), "-"], {encoding: "utf8"});
    assert.deepEqual([status, stderr], [0, ""]);
    return {file: download.suggestedFilename(), words: stdout};
}

test("the diploma is downloaded as a PDF, once its fonts have come", DESKTOP, async (tab, {host, context}) => {
    await context.addInitScript(() => {
        const files = {
            player: {name: "Zoë Иванова"},
            settings: {all_levels: true},
            progress: {diploma: true, diploma_date: "2026-03-14", seen_story: true},
        };
        for (const [name, content] of Object.entries(files)) {
            localStorage.setItem(`drnim:drnim/${name}.json`, JSON.stringify(content));
        }
    });
    let sendFonts;
    const fontsAreSent = new Promise((resolve) => (sendFonts = resolve));
    host.meddle = (path) => (path.includes("Rubik") ? fontsAreSent : null);
    await tab.open("drnim/");
    await tab.press("campaign", "exam", "diploma", "print", "save");
    await tab.told("fonts are still loading");

    sendFonts();
    await tab.offlineIsReady();
    const {file, words} = await wordsSavedBy(tab, "save");
    assert.equal(file, "diploma.pdf");
    assert.match(words, /Awarded to\s+Zoë Иванова/);
    assert.match(words, /2026-03-14/);
});
