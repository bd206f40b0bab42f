// The page's address, and what its entry in the history remembers over a reload.

/** A new link may already be in the address bar while this game is still running. */
let ownAddress = location.href;

/** @returns {{query: [string, string][], savedGame: string | null, bookmark: string}} */
export function readVisit() {
    // A fragment without a value is some other program's.
    const fragment = location.hash.includes("=") ? location.hash.slice(1) : "";
    return {
        query: [...new URLSearchParams(location.search), ...new URLSearchParams(fragment)],
        savedGame: history.state?.game ?? null,
        bookmark: history.state?.bookmark ?? "",
    };
}

/**
 * Takes keys out of the address, from its query and its fragment.
 * @param {string[]} keys
 * @param {unknown} state What the entry in the history is to remember.
 */
function rewriteWithout(keys, state) {
    if (location.href !== ownAddress) {
        return;
    }
    const address = new URL(ownAddress);
    for (const part of /** @type {const} */ (["search", "hash"])) {
        const pairs = new URLSearchParams(address[part].slice(1));
        if (keys.some((key) => pairs.has(key))) {
            keys.forEach((key) => pairs.delete(key));
            address[part] = pairs.toString();
        }
    }
    ownAddress = address.href;
    history.replaceState(state, "", ownAddress);
}

/** @param {import("./protocol.js").Frame} frame */
export function rememberPlace({game, hasGame, bookmark}) {
    const hasMoved = game !== (history.state?.game ?? "") || bookmark !== (history.state?.bookmark ?? "");
    if (hasMoved || (hasGame && history.state === null)) {
        // An invitation has been used by now. One that holds a key must not stay where it could be passed on.
        rewriteWithout(["join", "class"], {game, bookmark});
    }
}

export function forgetLinkedLanguage() {
    rewriteWithout(["lang"], history.state);
}

/**
 * The game goes in the fragment, which a host never sees, and so cannot refuse for its length.
 * @param {string} line
 * @returns {string}
 */
export function linkTo(line) {
    return new URL(`./#${new URLSearchParams({game: line})}`, location.href).href;
}

/** @returns {string} */
export function site() {
    return new URL("..", location.href).href.slice(0, -1);
}

/** A link that differs only in its fragment does not load the page by itself. */
export function followLinks() {
    addEventListener("hashchange", () => location.reload());
}

export function goToFrontPage() {
    location.assign("../");
}
