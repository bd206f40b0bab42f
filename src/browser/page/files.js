import {element} from "./element.js";

/** @import {Loop} from "./loop.js" */
/** @import {Files} from "./program.js" */

/** A byte over `table::max_player_file_bytes`, so that the game refuses more without its being read. */
const MOST_BYTES = 32 * 1024 * 1024 + 1;
const CHOSEN = "/tmp/chosen";
const DOWNLOAD_MS = 60_000;
/** @type {Record<string, string>} */
const TYPES = {".json": "application/json", ".csv": "text/csv", ".pdf": "application/pdf"};

/**
 * @param {Files} files
 * @param {string} name
 * @param {string} path Where in `files` the game has left it.
 */
export function download(files, name, path) {
    const type = TYPES[name.slice(name.lastIndexOf("."))];
    const href = URL.createObjectURL(new Blob([files.readFile(path)], {type}));
    files.unlink(path);
    Object.assign(document.createElement("a"), {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function chooseFile() {
    element("file", HTMLInputElement).click();
}

/**
 * Hands the game each file that is chosen, or dropped on the page.
 * @param {Loop} loop
 * @param {Files} files
 */
export function followFiles(loop, files) {
    /** @param {File} file */
    const take = async (file) => {
        // What cannot be read, such as a folder, is left missing for the game to tell of.
        const bytes = await file
            .slice(0, MOST_BYTES)
            .arrayBuffer()
            .catch(() => null);
        if (bytes) {
            files.writeFile(CHOSEN, new Uint8Array(bytes));
        }
        loop.press({kind: "file", text: CHOSEN});
        if (bytes) {
            files.unlink(CHOSEN);
        }
    };
    /** @param {FileList | null | undefined} chosen */
    const takeAll = async (chosen) => {
        for (const file of Array.from(chosen ?? [])) {
            await take(file);
        }
    };
    const input = element("file", HTMLInputElement);
    input.addEventListener("change", async () => {
        await takeAll(input.files);
        input.value = "";
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        takeAll(event.dataTransfer?.files);
    });
}
