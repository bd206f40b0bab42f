/** @import {Tell} from "./protocol.js" */

/**
 * @typedef {object} Files The module's own file system, in memory.
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string, content: string | Uint8Array) => void} writeFile
 * @property {(path: string) => Uint8Array<ArrayBuffer>} readFile
 * @property {(path: string) => void} unlink
 */

/**
 * A running copy of the game's C++.
 * @param {WebAssembly.Module} module
 * @param {Record<string, Function>} services
 * @returns {Promise<{tell: Tell, files: Files}>}
 */
export async function instantiate(module, services) {
    const glue = await import(new URL("emscripten.js", import.meta.url).href);
    const runtime = await new Promise((resolve, reject) => {
        /**
         * @param {WebAssembly.Imports} imports
         * @param {(instance: WebAssembly.Instance) => void} receive
         */
        const instantiateWasm = (imports, receive) => {
            WebAssembly.instantiate(module, imports).then(receive, reject);
        };
        glue.default({instantiateWasm}).then(resolve, reject);
    });
    /** @param {number} request */
    const serve = (request) => {
        const [name, values] = JSON.parse(runtime.UTF8ToString(request));
        return runtime.stringToNewUTF8(JSON.stringify(services[name](...values) ?? null, wholeLetters));
    };
    const call = runtime.addFunction(serve, "pp");
    /** @type {Tell} */
    const tell = (message) => {
        const text = runtime.stringToNewUTF8(JSON.stringify({now: performance.now() / 1000, ...message}, wholeLetters));
        const reply = JSON.parse(runtime.UTF8ToString(runtime._tell_game(call, text)));
        runtime._free(text);
        if ("failure" in reply) {
            throw new Error(reply.failure);
        }
        return reply.answer;
    };
    return {tell, files: runtime.FS};
}

/**
 * Half of a surrogate pair has no UTF-8.
 * @param {string} _key
 * @param {unknown} value
 * @returns {unknown}
 */
function wholeLetters(_key, value) {
    return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}

/**
 * @param {Files} files
 * @param {string} path
 * @param {string | Uint8Array} content
 */
export function putFile(files, path, content) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, content);
}
