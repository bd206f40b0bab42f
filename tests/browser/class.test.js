import assert from "node:assert/strict";
import {spawnSync} from "node:child_process";
import {readFile} from "node:fs/promises";
import {onlineTests} from "./online.js";
import {hurry, leave, winNim} from "./players.js";
import {DESKTOP, PHONE, Tab, browserTests} from "./tab.js";

const test = onlineTests();
const staticTest = browserTests();

async function downloadBy(tab, id) {
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press(id)]);
    return {name: download.suggestedFilename(), buffer: await readFile(await download.path())};
}

/** By Python's own reader, as a spreadsheet would. */
function rowsOf(csv) {
    const script = "import csv, io, json, sys; " +
        "print(json.dumps(list(csv.reader(io.TextIOWrapper(sys.stdin.buffer, 'utf-8-sig', newline='')))))";
    return JSON.parse(spawnSync("python3", ["-c", script], {input: csv}).stdout);
}

async function rowOf(teacher, name, value) {
    const isIt = (control) => control.name === name && control.value === value;
    return teacher.until(`${name}: ${value}`, async () => (await teacher.describe()).controls.find(isIt));
}

/** Pupil `number` has done that many of the ten tasks, each third with help. Each fourth is stuck on the next. */
function marksOf(number) {
    const done = number % 10;
    return Array.from({length: 10}, (_, task) => {
        if (task < done) {
            return {stage: number % 3 === 0 ? "helped" : "unaided"};
        }
        return task === done && number % 4 === 0 ? {stage: "begun", misses: 2} : {stage: "untouched"};
    });
}

test("thirty simulated pupils and a browser do an assignment", DESKTOP, async (teacher, tools) => {
    const {server, newProfile, newTab} = tools;
    await teacher.open(`${server.url}drnim/`);
    await teacher.press("more", "classroom", "lesson-twins", "hand-out", "live");
    await teacher.reach("class-invitation");
    const link = await teacher.until("a QR code", async () => {
        const flags = ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", "png:-"];
        return spawnSync("zbarimg", flags, {input: await teacher.page.screenshot()}).stdout.toString().trim();
    });
    const [, code] = link.match(/\/drnim\/#class=(\w{9})$/);

    const names = Array.from({length: 30}, (_, number) => (number === 0 ? "=1+1" : `Pupil, "${number + 10}"`));
    await Promise.all(
        names.map(async (name, number) => {
            const {token} = await server.ask(`classes/${code}/pupils`, {name});
            await server.ask(`classes/${code}/marks`, {marks: marksOf(number)}, token);
        }),
    );
    await teacher.shows("30 pupils have joined");
    await teacher.press("done");

    const profile = await newProfile();
    await hurry(profile, "drnim");
    const pupil = await newTab(profile);
    await pupil.page.goto(server.url);
    await pupil.page.click("text=Join a class");
    await pupil.page.fill('input[name="class"]', code.toLowerCase().replace(/.../g, "$& "));
    await pupil.page.keyboard.press("Enter");
    await (await pupil.loaded()).until("the form", () => pupil.control("nickname"));
    await pupil.write("nickname", "Zoë");
    await pupil.press("join");
    await pupil.reach("tasks");
    await pupil.press("task-4", "first");
    await pupil.reload();
    await winNim(pupil);
    await pupil.press("tasks", "task-8", "pass");
    await pupil.told("CORRECT");
    await (await pupil.reload()).shows("Zoë · Twins · 2 of 10 done");

    await teacher.reload();
    await rowOf(teacher, "Zoë", "2 of 10 done");
    await rowOf(teacher, 'Pupil, "22"', "2 of 10 done, Stuck on: Twins");
    await teacher.shows("Most stuck on: Safe to Leave (4 pupils). See task 5.");
    const rows = rowsOf((await downloadBy(teacher, "csv")).buffer);
    assert.deepEqual(rows[0].slice(0, 7), [
        "Pupil", "Done", "Done alone", "Misses", "Stuck on", "Game", "Task 1 (Level: First Drop)",
    ]);
    assert.deepEqual(rows.map(([name]) => name).slice(1), ["'=1+1", ...names.slice(1), "Zoë"]);
    const words = {untouched: "Not begun", begun: "Stuck", helped: "Done with help", unaided: "Done alone"};
    const puzzles = [6, 7];
    const wordFor = ({stage}, task) =>
        (stage === "helped" && puzzles.includes(task) ? "Done at a later try" : words[stage]);
    names.forEach((_, number) => {
        const done = number % 10;
        const counts = [done, number % 3 === 0 ? 0 : done, number % 4 === 0 ? 2 : 0];
        assert.deepEqual(rows[number + 1].slice(1, 4), counts.map(String));
        assert.deepEqual(rows[number + 1].slice(6), marksOf(number).map(wordFor));
    });
    assert.deepEqual([rows[31][9], rows[31][13]], ["Done alone", "Done alone"]);

    await teacher.press("pair", "start");
    await pupil.until("a game", () => pupil.control("game"));
    await pupil.press("game");
    await pupil.titled(/turn \(5 8\)/);
});

staticTest("with no server, a link is done on a phone and handed in as a file", PHONE, async (tab, tools) => {
    const {context, newProfile, host} = tools;
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await tab.open("drnim/");
    await tab.press("more", "classroom", "lesson-twins");
    await tab.press("worksheet");
    await tab.offlineIsReady();
    assert.equal((await downloadBy(tab, "save")).buffer.subarray(0, 5).toString(), "%PDF-");
    await tab.page.keyboard.press("Escape");
    await tab.press("hand-out", "copy-link");
    const link = await tab.until("the link", () => tab.page.evaluate(() => navigator.clipboard.readText()));

    const pupil = new Tab(await (await newProfile()).newPage(), host, true);
    await pupil.open(link);
    await pupil.press("next", "first");
    await pupil.until("turn", () => pupil.control("organ-1"));
    await leave(pupil, 0, 0);
    await pupil.reach("result");
    await (await pupil.reload()).press("who");
    await pupil.write("name", "Zoë");
    await pupil.press("save");
    await pupil.reach("tasks");
    const file = await downloadBy(pupil, "hand-in");

    await tab.press("back", "back", "results");
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("add")]);
    const stray = {name: "stray.json", mimeType: "application/json", buffer: Buffer.from("{}")};
    await chooser.setFiles([stray, {...file, mimeType: "application/json"}]);
    await rowOf(tab, "Zoë", "1 of 10 done");
});

staticTest("a clicker's F5 leaves the projector where it was in the lesson", DESKTOP, async (tab) => {
    await tab.open("drnim/");
    await tab.press("more", "classroom", "lesson-twins", "show");
    await tab.press("slide");
    await tab.shows("Only one row is left");
    await tab.until("the bookmark", () => tab.page.evaluate(() => history.state?.bookmark.endsWith("1")));
    await (await tab.reload()).shows("Only one row is left");
});
