// Plays the games from their titles and controls alone.

const SWAMP_IS_OVER = /Swamp: (\w+ wins|draw)/;

export function hurry(context, program) {
    const settings = JSON.stringify({version: 1, animation_speed: 200});
    return context.addInitScript(
        // A new tab's blank page has no storage.
        ([key, text]) => location.host && (localStorage[key] ??= text),
        [`drnim:${program}/settings.json`, settings],
    );
}

export async function pilesOnTurn(tab) {
    const [, piles] = await tab.titled(/your turn \((.*)\)/);
    await tab.until("turn", () => tab.control("organ-1"));
    return piles.split(" ").map(Number);
}

/** Takes so many drops that `kept` are left in an organ. */
export async function leave(tab, organ, kept) {
    const before = await tab.page.title();
    await tab.press(`drop-${organ + 1}-${kept + 1}`, "end-turn");
    await tab.until("move", async () => (await tab.page.title()) !== before);
}

export async function winNim(tab) {
    for (let piles = [1, 1]; piles.filter(Boolean).length > 1;) {
        piles = await pilesOnTurn(tab);
        const sum = piles.reduce((left, right) => left ^ right);
        const organ = piles.findIndex((drops) => (drops ^ sum) < drops);
        await leave(tab, organ, piles[organ] ^ sum);
    }
    await tab.reach("result");
}

export async function controlsLike(tab, prefix) {
    return (await tab.describe()).controls.map(({id}) => id).filter((id) => id.startsWith(prefix));
}

/** False once the game is over. */
export async function swampTurn(tab) {
    const isOver = async () => SWAMP_IS_OVER.test(await tab.page.title());
    await tab.until("turn", async () => (await controlsLike(tab, "area-")).length > 0 || isOver());
    return !(await isOver());
}

/** The first ready animal does the likeliest thing at its last destination, or else waits. */
export async function actInSwamp(tab) {
    await tab.press((await controlsLike(tab, "area-"))[0]);
    await tab.press([...(await controlsLike(tab, "verb-")), ...(await controlsLike(tab, "area-"))].at(-1));
}

export async function finishSwamp(tab) {
    while (await swampTurn(tab)) {
        const ready = (await controlsLike(tab, "area-")).length;
        await actInSwamp(tab);
        if (ready > 1 && (await controlsLike(tab, "area-")).length === ready - 1) {
            await tab.press("end-turn");
            if ((await tab.scene()) === "snake-warning") {
                await tab.press("end-turn");
            }
        }
    }
    await tab.reach("result");
}
