/** @typedef {{status: number, body: string}} Answer */
/** @typedef {{url: string, token: string, body: string | null, mostBytes: number}} Call */

/** The game's requests to a server. It asks after each until the answer is there. */
export class Network {
    /** @type {Map<number, {stopper: AbortController, answer: Answer | null}>} */
    #exchanges = new Map();
    #count = 0;

    /**
     * @param {Call} call
     * @returns {number}
     */
    send(call) {
        const exchange = {stopper: new AbortController(), answer: /** @type {Answer | null} */ (null)};
        ask(call, exchange.stopper.signal).then(
            (answer) => (exchange.answer = answer),
            () => (exchange.answer = {status: 0, body: ""}),
        );
        this.#exchanges.set(++this.#count, exchange);
        return this.#count;
    }

    /**
     * @param {number} number
     * @returns {Answer | null}
     */
    answerOf(number) {
        return this.#exchanges.get(number)?.answer ?? null;
    }

    /** @param {number} number */
    end(number) {
        this.#exchanges.get(number)?.stopper.abort();
        this.#exchanges.delete(number);
    }
}

/**
 * @param {Call} call
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
async function ask({url, token, body, mostBytes}, signal) {
    const response = await fetch(url, {
        method: body === null ? "GET" : "POST",
        headers: token ? {Authorization: `Bearer ${token}`} : {},
        body,
        signal,
        cache: "no-store",
        credentials: "omit",
        redirect: "error",
    });
    let room = mostBytes;
    const limit = new TransformStream({
        transform(chunk, stream) {
            room -= chunk.length;
            return room < 0 ? stream.error(new RangeError("The answer is too long")) : stream.enqueue(chunk);
        },
    });
    return {status: response.status, body: await new Response(response.body?.pipeThrough(limit)).text()};
}
