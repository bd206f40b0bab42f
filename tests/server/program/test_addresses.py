"""Whom the limits are counted against. Linux lets a client take any address of 127.0.0.0/8."""

import resource

from running import GAMES, HEALTH, Line, ServerCase, eventually, request_bytes

CONNECTIONS_AN_ADDRESS = 600
WAITING_AN_ADDRESS = 300


def forwarded(addresses):
    return "".join(f"X-Forwarded-For: {each}\r\n" for each in addresses)


class AddressTest(ServerCase):
    def open_many(self, server, count):
        lines = [self.connect(server) for _ in range(count)]
        self.assertEqual(lines[-1].send(request_bytes("GET", HEALTH)).read().status, 200)
        return lines

    def fill_waiting_room(self, server, path, headers):
        """This limit does not refill with time, so the test does not depend on the machine's speed."""
        for _ in range(WAITING_AN_ADDRESS):
            self.connect(server).send(request_bytes("GET", f"{path}?wait=50", headers=headers))
        server.await_waiting(WAITING_AN_ADDRESS)

    def test_an_address_has_so_many_connections(self):
        server = self.serve()
        lines = self.open_many(server, CONNECTIONS_AN_ADDRESS)
        with Line(server.port) as extra:
            self.assert_refusal(extra.read(), 429, "too many connections")
        self.assertEqual(self.connect(server, "127.0.0.2").send(request_bytes("GET", HEALTH)).read().status, 200)
        lines[0].close()
        eventually(lambda: server.ask("GET", HEALTH).status == 200)

    def test_a_crowd_or_a_proxy_has_more(self):
        for flags in (["--crowd", "2"], ["--proxy"]):
            with self.subTest(flags):
                server = self.serve(*flags)
                for line in self.open_many(server, CONNECTIONS_AN_ADDRESS + 1):
                    line.close()
                server.stop()

    def test_the_server_refuses_connections_before_it_runs_out_of_files(self):
        server = self.serve(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256)))
        lines = self.open_many(server, 224)
        self.assert_refusal(self.connect(server, "127.0.0.2").read(), 503, "too many connections")
        self.assertEqual(lines[0].send(request_bytes("POST", GAMES, {"game": "nim"})).read().status, 201)

    def test_without_the_flag_a_forwarded_address_is_not_believed(self):
        server = self.serve()
        path, _ = server.host()
        self.fill_waiting_room(server, path, forwarded(["192.0.2.1"]))
        self.assert_refusal(server.ask("GET", f"{path}?wait=1", headers=forwarded(["192.0.2.2"])), 429, "waiting")

    def test_behind_a_proxy_only_the_last_forwarded_address_counts(self):
        server = self.serve("--proxy")
        path, _ = server.host()
        self.fill_waiting_room(server, path, forwarded(["192.0.2.1"]))
        for same in (["192.0.2.2, 192.0.2.1"], ["192.0.2.2", "192.0.2.1"], ["::ffff:192.0.2.1"]):
            with self.subTest(same):
                self.assert_refusal(server.ask("GET", f"{path}?wait=1", headers=forwarded(same)), 429, "waiting")
        self.assertEqual(server.ask("GET", f"{path}?wait=1", headers=forwarded(["192.0.2.1, 192.0.2.2"])).status, 200)

    def test_an_ipv6_network_counts_as_one_address(self):
        server = self.serve("--proxy")
        path, _ = server.host()
        self.fill_waiting_room(server, path, forwarded(["2001:db8::1"]))
        self.assert_refusal(server.ask("GET", f"{path}?wait=1", headers=forwarded(["2001:db8::2"])), 429, "waiting")
        self.assertEqual(server.ask("GET", f"{path}?wait=1", headers=forwarded(["2001:db8:0:1::1"])).status, 200)
