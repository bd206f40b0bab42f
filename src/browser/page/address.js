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

/** @param {import("./protocol.js").Frame} frame */
export function rememberPlace({game, bookmark}) {
    const hasMoved = game !== (history.state?.game ?? "") || bookmark !== (history.state?.bookmark ?? "");
    if (location.href === ownAddress && hasMoved) {
        // An invitation has been used by now. One that holds a key must not stay where it could be passed on.
        ownAddress = ownAddress.replace(/#(join|class)=.*/, "");
        history.replaceState({game, bookmark}, "", ownAddress);
    }
}

export function forgetLinkedLanguage() {
    const address = new URL(ownAddress);
    if (location.href === ownAddress && address.searchParams.has("lang")) {
        address.searchParams.delete("lang");
        ownAddress = address.href;
        history.replaceState(history.state, "", ownAddress);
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
