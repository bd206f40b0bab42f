const RETRY_MS = 3000;

/**
 * The large files are gzipped as they lie, since a plain host may not compress what it sends.
 * @param {string} url
 * @param {(bytes: number) => void} [count]
 * @returns {Promise<Response>}
 */
export async function unzipped(url, count) {
    const response = await fetch(url);
    if (!response.ok || !response.body) {
        throw new Error(`${url}: ${response.status}`);
    }
    const meter = new TransformStream({
        transform(chunk, output) {
            count?.(chunk.length);
            output.enqueue(chunk);
        },
    });
    const bytes = response.body.pipeThrough(meter).pipeThrough(new DecompressionStream("gzip"));
    // The type lets the module be compiled while it arrives.
    return new Response(bytes, {headers: {"Content-Type": "application/wasm"}});
}

/**
 * The network may go away for a while.
 * @param {() => Promise<unknown>} fetchOne
 * @returns {Promise<unknown>}
 */
export function untilDone(fetchOne) {
    return fetchOne().catch(async () => {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        return untilDone(fetchOne);
    });
}
