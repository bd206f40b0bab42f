// Which language a page starts in. A game decides for itself once it runs, and this saves it a second fetch.

const REMEMBERED = "drnim-language:";
/** In place of a program, for what was chosen on the front page. */
export const SITE = "site";

/** @returns {string | null} */
export function linkedLanguage() {
    return new URLSearchParams(location.search).get("lang");
}

/** @returns {string[]} What stands in a browser for the system's languages, the best first. */
export function preferredLanguages() {
    return [rememberedLanguage(SITE) ?? [], navigator.languages].flat();
}

/**
 * @param {string[]} codes Those on offer, such as "pt_BR".
 * @param {string[]} programs Whose settings count.
 * @returns {string}
 */
export function likelyLanguage(codes, programs) {
    const plain = (/** @type {string} */ tag) => tag.toLowerCase().replace("_", "-");
    const bare = (/** @type {string} */ tag) => plain(tag).split("-")[0];
    for (const wish of [linkedLanguage(), ...programs.map(rememberedLanguage), ...preferredLanguages()]) {
        for (const simplified of wish ? [plain, bare] : []) {
            const code = ["en", ...codes].find((offered) => simplified(offered) === simplified(wish ?? ""));
            if (code) {
                return code;
            }
        }
    }
    return "en";
}

/**
 * @param {string} program
 * @returns {string | null}
 */
function rememberedLanguage(program) {
    try {
        return localStorage.getItem(REMEMBERED + program);
    } catch {
        return null;
    }
}

/**
 * @param {string} program
 * @param {string | null} code Null if the player follows the browser.
 */
export function rememberLanguage(program, code) {
    try {
        if (code === null) {
            localStorage.removeItem(REMEMBERED + program);
        } else {
            localStorage.setItem(REMEMBERED + program, code);
        }
    } catch {
        // The next start only fetches its language a little later.
    }
}
