import {createServer, request as forward} from "node:http";

/** The network between a browser and a server, which a test can break. */
export class Relay {
    /** Each request to the API as "METHOD /path", once its fate is sealed. */
    calls = [];
    /**
     * Says by such a line what happens to a request: "drop" it, "drop the reply", "withhold the reply" on a connection
     * that stays open, or a function that answers in the server's place.
     */
    meddle = () => null;

    async start(server) {
        this.listener = createServer((request, response) => this.pass(server, request, response));
        await new Promise((resolve) => this.listener.listen(0, "127.0.0.1", resolve));
        this.url = `http://127.0.0.1:${this.listener.address().port}/`;
        return this;
    }

    stop() {
        this.listener.close();
        this.cut();
    }

    /** Ends every connection, such as one that waits for news. */
    cut() {
        this.listener.closeAllConnections();
    }

    count(pattern) {
        return this.calls.filter((call) => pattern.test(call)).length;
    }

    pass(server, request, response) {
        const {method, url, headers} = request;
        const isCall = url.startsWith("/api/");
        const fate = isCall && this.meddle(`${method} ${url}`);
        const note = () => isCall && this.calls.push(`${method} ${url}`);
        if (fate === "drop" || fate instanceof Function) {
            note();
            fate === "drop" ? response.destroy() : fate(response, url);
            return;
        }
        const onward = forward(new URL(url, server.url), {method, headers, agent: false}, (reply) => {
            note();
            if (fate === "drop the reply") {
                response.destroy();
            } else if (fate !== "withhold the reply") {
                reply.pipe(response.writeHead(reply.statusCode, reply.headers));
            }
        });
        onward.on("error", () => response.destroy());
        response.on("close", () => onward.destroy());
        request.pipe(onward);
    }
}
