"""What the server makes of HTTP, good and bad."""

import json
import time

from running import FIRST_MOVE, GAMES, HEALTH, NIM, ServerCase, request_bytes

MOST_BODY = 16 * 1024
POST = f"POST {GAMES} HTTP/1.1\r\nHost: test\r\n".encode()
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"


class HttpTest(ServerCase):
    def setUp(self):
        super().setUp()
        self.server = self.serve()

    def assert_turned_away(self, data, status):
        line = self.connect(self.server).send(data)
        self.assert_refusal(line.read(), status)
        self.assertTrue(line.has_ended())
        self.assertEqual(self.server.ask("GET", HEALTH).json["games"], 0)

    def test_a_body_may_be_as_large_as_the_limit(self):
        body = json.dumps(NIM).encode().ljust(MOST_BODY)
        line = self.connect(self.server)
        self.assertEqual(line.send(POST + b"Content-Length: %d\r\n\r\n" % MOST_BODY + body).read().status, 201)
        self.assertEqual(line.send(CHUNKED + b"%x\r\n%s\r\n0\r\n\r\n" % (MOST_BODY, body)).read().status, 201)

    def test_a_larger_body_is_413(self):
        for name, data in {
            "declared": POST + b"Content-Length: %d\r\n\r\n" % (MOST_BODY + 1),
            "announced": POST + b"Content-Length: 99999999999\r\nExpect: 100-continue\r\n\r\n",
            "sent": POST + b"Content-Length: 1000000\r\n\r\n" + b" " * 1_000_000,
            "in chunks": CHUNKED + (b"400\r\n" + b" " * 1024 + b"\r\n") * 17,
            "as a chunk's extension": CHUNKED + b"1;" + b"x" * 100_000,
            "as a trailer": CHUNKED + b"0\r\nTrailer: " + b"x" * 100_000,
        }.items():
            with self.subTest(name):
                self.assert_turned_away(data, 413)

    def test_large_headers_are_431(self):
        for name, data in {
            "one": request_bytes("GET", HEALTH, headers=f"Cookie: {'x' * 9000}\r\n"),
            "many": request_bytes("GET", HEALTH, headers="Cookie: x\r\n" * 2000),
            "the target": request_bytes("GET", "/" + "x" * 9000),
        }.items():
            with self.subTest(name):
                self.assert_turned_away(data, 431)

    def test_bad_http_is_400(self):
        for data in (
            b"hello\r\n\r\n",
            b"\x16\x03\x01\x02\x00\x01\x00\r\n\r\n",
            b"GET / HTTP/9.9\r\n\r\n",
            b"GET / HTTP/1.1\r\nno colon\r\n\r\n",
            POST + b"Content-Length: -1\r\n\r\n",
            POST + b"Content-Length: 1\r\nContent-Length: 2\r\n\r\n{}",
            POST + b"Content-Length: 2\r\nTransfer-Encoding: chunked\r\n\r\n{}",
            CHUNKED + b"zz\r\n",
        ):
            with self.subTest(data):
                self.assert_turned_away(data, 400)

    def test_a_client_that_asks_before_it_sends_is_told_to_go_on(self):
        head, body = request_bytes("POST", GAMES, NIM, headers="Expect: 100-continue\r\n").split(b"\r\n\r\n")
        line = self.connect(self.server)
        self.assertEqual(line.send(head + b"\r\n\r\n").read(has_body=False).status, 100)
        self.assertEqual(line.send(body).read().status, 201)

    def test_head_gives_the_length_and_no_body(self):
        line = self.connect(self.server)
        head = line.send(request_bytes("HEAD", HEALTH)).read(has_body=False)
        whole = line.send(request_bytes("GET", HEALTH)).read()
        self.assertEqual((head.status, int(head.headers["Content-Length"])), (200, len(whole.body)))

    def test_a_page_of_another_host_may_ask(self):
        origin = "Origin: https://school.example\r\nAccess-Control-Request-Headers: authorization\r\n"
        with self.connect(self.server) as line:
            permission = line.send(request_bytes("OPTIONS", f"{GAMES}/CODE/moves", headers=origin)).read(has_body=False)
        self.assertEqual(permission.status, 204)
        self.assertIn("Authorization", permission.headers["Access-Control-Allow-Headers"])
        self.assertIn("POST", permission.headers["Access-Control-Allow-Methods"])
        for answer in (permission, self.server.ask("GET", HEALTH), self.server.ask("GET", f"{GAMES}/CODE")):
            self.assertEqual(answer.headers["Access-Control-Allow-Origin"], "*")
            self.assertEqual(answer.headers["Cache-Control"], "no-store")
            self.assertEqual(answer.headers["X-Content-Type-Options"], "nosniff")

    def test_a_connection_is_kept_until_the_client_says_otherwise(self):
        line = self.connect(self.server)
        self.assertEqual(line.send(request_bytes("GET", "/api/nothing")).read().status, 404)
        self.assertEqual(line.send(request_bytes("GET", HEALTH, headers="Connection: close\r\n")).read().status, 200)
        self.assertTrue(line.has_ended())
        old = self.connect(self.server)
        self.assertEqual(old.send(f"GET {HEALTH} HTTP/1.0\r\n\r\n".encode()).read().status, 200)
        self.assertTrue(old.has_ended())

    def test_pipelined_requests_are_answered_in_order_also_behind_a_wait(self):
        path, tokens = self.server.host()
        reply = {"ply": 1, "move": {"pile": 1, "take": 1}}
        line = self.connect(self.server).send(request_bytes("GET", f"{path}?after=0&wait=50"))
        self.server.await_waiting(1)
        line.send(request_bytes("POST", f"{path}/moves", reply, tokens[1]) + request_bytes("GET", HEALTH))
        self.server.ask("POST", f"{path}/moves", FIRST_MOVE, tokens[0])
        self.assertEqual(len(line.read().json["moves"]), 1)
        self.assertEqual(len(line.read().json["moves"]), 2)
        self.assertEqual(line.read().json["status"], "ok")

    def test_a_wait_ends_by_itself_and_its_connection_goes_on(self):
        path, _ = self.server.host()
        line = self.connect(self.server)
        self.assertEqual(line.send(request_bytes("GET", f"{path}?wait=1")).read().json["moves"], [])
        self.assertEqual(line.send(request_bytes("GET", HEALTH)).read().json["waiting"], 0)

    def test_whoever_hangs_up_waits_no_more(self):
        path, _ = self.server.host()
        line = self.connect(self.server).send(request_bytes("GET", f"{path}?wait=50"))
        self.server.await_waiting(1)
        line.close()
        self.server.await_waiting(0)

    def test_slow_requests_are_cut_off_while_others_are_served(self):
        path, tokens = self.server.host()
        waiting = self.connect(self.server).send(request_bytes("GET", f"{path}?wait=50"))
        silent = self.connect(self.server)
        dripping = [
            self.connect(self.server).send(POST + b"Cookie: "),
            self.connect(self.server).send(POST + b"Content-Length: 1000\r\n\r\n"),
        ]
        for _ in range(150):
            self.assertEqual(self.server.ask("GET", HEALTH).status, 200)
            for line in list(dripping):
                try:
                    line.send(b"x")
                except ConnectionError:
                    dripping.remove(line)
            if not dripping:
                break
            time.sleep(0.2)
        self.assertEqual(dripping, [])
        self.assertTrue(silent.has_ended())
        # A wait for news is no slow request.
        self.server.ask("POST", f"{path}/moves", FIRST_MOVE, tokens[0])
        self.assertEqual(waiting.read().status, 200)
