// What the tests of online play share.

import {Relay} from "./relay.js";
import {Server} from "./server.js";
import {browserTests} from "./tab.js";

/** As `browserTests`, and each test has its own server, with a relay in front of it. */
export function onlineTests() {
    const test = browserTests();
    return (name, device, body) =>
        test(name, device, async (tab, tools) => {
            const server = await new Server().start();
            const relay = await new Relay().start(server);
            tools.sites.push(server, relay);
            try {
                await body(tab, {...tools, server, relay});
            } finally {
                relay.stop();
                await server.stop();
            }
        });
}

export function invitation(site, program, code) {
    return `${site.url}${program}/#join=${code}`;
}

export async function askForSeat(tab, nickname) {
    await tab.until("a free seat", () => tab.control("sit"));
    await tab.write("nickname", nickname);
    await tab.press("sit");
}
