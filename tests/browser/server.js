import assert from "node:assert/strict";
import {spawn} from "node:child_process";
import {once} from "node:events";
import {mkdtemp, rm} from "node:fs/promises";
import {request} from "node:http";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {createInterface} from "node:readline";
import {json} from "node:stream/consumers";
import {root} from "./host.js";

/** A real drnim-server on loopback, which also serves the site. */
export class Server {
    port = 0;

    /** After `kill`, it comes back at the same address with the same games. */
    async start() {
        this.data ??= await mkdtemp(join(tmpdir(), "drnim-"));
        const flags = ["--listen", `127.0.0.1:${this.port}`, "--data", this.data, "--web", join(root, "build/web")];
        this.process = spawn(join(root, "build/drnim-server"), flags, {stdio: ["ignore", "pipe", "inherit"]});
        this.ended = once(this.process, "close");
        const [greeting] = await Promise.race([once(createInterface(this.process.stdout), "line"), this.ended]);
        assert.match(String(greeting), /^Listening on http/);
        this.url = greeting.match(/http:\S+\//)[0];
        this.port = new URL(this.url).port;
        return this;
    }

    async kill() {
        this.process.kill("SIGKILL");
        await this.ended;
    }

    async stop() {
        await this.kill();
        await rm(this.data, {recursive: true});
    }

    /** Fails if it is refused. */
    async ask(path, body, token) {
        const headers = token ? {Authorization: `Bearer ${token}`} : {};
        const call = request(`${this.url}api/v1/${path}`, {method: body ? "POST" : "GET", headers, agent: false});
        const [response] = await once(call.end(body && JSON.stringify(body)), "response");
        const answer = await json(response);
        assert.ok(response.statusCode < 300, answer.error);
        return answer;
    }

    game(code) {
        return this.ask(`games/${code}`);
    }

    /** The code of a new game for two people, in which the second to sit down starts. */
    async newNim(piles) {
        return (await this.ask("games", {game: "nim", setup: {piles, opponent: "human", starter: "opponent"}})).code;
    }

    /** Seats a player who uses the API alone. */
    async seat(code, name) {
        const {token} = await this.ask(`games/${code}/seats`, {name});
        const move = (ply, pile, take) => this.ask(`games/${code}/moves`, {ply, move: {pile, take}}, token);
        return {token, move};
    }
}
