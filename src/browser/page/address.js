// The page's address, and what its entry in the history remembers over a reload.

/** A new link may already be in the address bar while this game is still running. */
let ownAddress = location.href;

/** @returns {{query: [string, string][], savedGame: string | null}} */
export function readVisit() {
    // A fragment without a value is some other program's.
    const fragment = location.hash.includes("=") ? location.hash.slice(1) : "";
    return {
        query: [...new URLSearchParams(location.search), ...new URLSearchParams(fragment)],
        savedGame: history.state?.game ?? null,
    };
}

/** @param {string} game The id of the one on the table, or empty. */
export function rememberGame(game) {
    if (location.href === ownAddress && game !== (history.state?.game ?? "")) {
        // An invitation has been used by now. One that holds a seat's key must not stay where it could be passed on.
        ownAddress = ownAddress.replace(/#join=.*/, "");
        history.replaceState({game}, "", ownAddress);
    }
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
