// The script within the page itself, so that the large files are asked for at once.

import {likelyLanguage} from "./language-choice.js";
import {unzipped} from "./unzipped.js";

/** @returns {Promise<void>} */
async function load() {
    /** @type {import("./protocol.js").Release} */
    const release = JSON.parse(document.getElementById("release")?.textContent ?? "");
    const code = likelyLanguage(Object.keys(release.languages), [release.program]);
    const language = release.languages[code];
    let received = 0;
    /** @param {number} bytes */
    const count = (bytes) => {
        received += bytes;
        document.querySelector("progress")?.setAttribute("value", String(received / release.firstBytes));
    };
    /** @type {Promise<typeof import("./main.js")>} */
    const main = import(release.main);
    const [module, pack, {play}, words] = await Promise.all([
        WebAssembly.compileStreaming(unzipped(release.module, count)),
        unzipped(release.firstPack, count).then((response) => response.json()),
        main,
        // Without it the game starts in English, and fetches it again.
        language &&
            unzipped(language.url)
                .then((response) => response.json())
                .catch(() => null),
        language?.needsStandIn && main.then(({loadStandInFont}) => loadStandInFont()).catch(() => {}),
        document.fonts.load("1px Heading"),
        document.fonts.load("1px Body"),
    ]);
    await play(release, module, pack, words ? {code, pack: words} : null);
}

if (document.body.dataset.state === "loading") {
    load().catch((error) => {
        document.getElementById("failure-cause")?.append(String(error));
        document.body.dataset.state = "failed";
    });
}
