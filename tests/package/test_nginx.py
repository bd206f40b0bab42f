"""Runs the package's copy of docs/examples/nginx.conf on loopback, in front of its server."""

import json
import resource
import shutil
import socket
import ssl
import subprocess
from http.client import HTTPConnection, HTTPSConnection

from driver import TIMEOUT
from served import Client, Unpacked, stop, wait_until
from shipped import output_of

NGINX = shutil.which("nginx") or "/usr/sbin/nginx"


def free_ports(count: int) -> list[int]:
    listeners = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [listener.getsockname()[1] for listener in listeners]
    for listener in listeners:
        listener.close()
    return ports


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Nginx(Unpacked):
    def setUp(self):
        super().setUp()
        # nginx inherits this, where it may not have the number of files that it asks for.
        _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
        self.server, server_port = self.start_server("--proxy")
        self.http_port, self.https_port = free_ports(2)
        self.make_certificate()
        configuration = self.home / "nginx.conf"
        configuration.write_text(self.local_configuration(server_port))
        self.nginx = subprocess.Popen([NGINX, "-c", configuration, "-e", self.home / "error.log", "-g", "daemon off;"])
        self.addCleanup(stop, self.nginx)
        wait_until(lambda: self.nginx.poll() is not None or is_listening(self.https_port), "nginx listens")
        self.assertIsNone(self.nginx.poll(), (self.home / "error.log").read_text())

    def make_certificate(self) -> None:
        key = "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-noenc", "-keyout", self.home / "privkey.pem"
        name = "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"
        output_of("openssl", "req", "-x509", *key, *name, "-out", self.home / "fullchain.pem")
        self.trust = ssl.create_default_context(cafile=self.home / "fullchain.pem")

    def local_configuration(self, server_port: int) -> str:
        """Only its ports and paths differ."""
        kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        text = (self.root / "usr/share/doc/drnim-server/examples/nginx.conf").read_text()
        for real, local in {
            "127.0.0.1:8643": f"127.0.0.1:{server_port}",
            "listen 80": f"listen 127.0.0.1:{self.http_port}",
            "listen 443": f"listen 127.0.0.1:{self.https_port}",
            # Not every machine has IPv6.
            "listen [::]": "# listen [::]",
            "/etc/letsencrypt/live/games.example.org/": f"{self.home}/",
            "/var/log/nginx/": f"{self.home}/",
            "/run/": f"{self.home}/",
            "http {": "http {" + "".join(f"{kind}_temp_path {self.home}/{kind};" for kind in kinds),
        }.items():
            self.assertIn(real, text)
            text = text.replace(real, local)
        return text

    def client(self, source: str = "127.0.0.1") -> Client:
        options = {"timeout": TIMEOUT, "source_address": (source, 0), "context": self.trust}
        return self.client_on(HTTPSConnection("127.0.0.1", self.https_port, **options))

    def test_each_move_ends_the_other_players_long_poll(self):
        mover, waiter = self.client(), self.client()
        code, tokens = mover.start_nim()
        for ply in range(2):
            waiter.send(f"/api/v1/games/{code}?after={ply}&wait=50")
            wait_until(lambda: mover.api("health")["waiting"] == 1, "the poll is held")
            mover.take(code, tokens[ply], ply, pile=ply, drops=ply + 1)
            game = json.loads(waiter.receive()[1])
            self.assertEqual(len(game["moves"]), ply + 1)
        self.assertEqual(game["winners"], [1])

    def test_holds_more_players_than_debians_configuration_would(self):
        host = self.client()
        code, tokens = host.start_nim()
        waiters = [self.client(f"127.0.1.{1 + number // 40}") for number in range(800)]
        for waiter in waiters:
            waiter.send(f"/api/v1/games/{code}?after=0&wait=50")
        wait_until(lambda: host.api("health")["waiting"] == len(waiters), "every poll is held")
        host.take(code, tokens[0], ply=0, pile=0, drops=1)
        self.assertEqual({waiter.receive()[0] for waiter in waiters}, {200})

    def test_limits_go_by_the_true_address(self):
        guesser, path = self.client("127.0.0.2"), "/api/v1/games/000000000"
        statuses = {guesser.fetch(path, headers={"X-Forwarded-For": f"127.0.2.{last}"})[0] for last in range(250)}
        self.assertEqual(statuses, {404, 429})
        self.assertEqual(self.client("127.0.0.3").fetch(path)[0], 404)

    def test_the_logs_hold_no_code_token_or_address(self):
        client = self.client("127.0.0.2")
        code, tokens = client.start_nim()
        client.take(code, tokens[0], ply=0, pile=0, drops=1)
        self.assertEqual(client.fetch(f"/api/v1/games/{code}/moves", "long" * 10_000)[0], 413)
        stop(self.server)
        self.assertEqual(self.client("127.0.0.2").fetch(f"/api/v1/games/{code}")[0], 502)
        stop(self.nginx)
        logs = "".join(log.read_text() for log in self.home.glob("*.log"))
        self.assertIn("POST 201", logs)
        for secret in (code, *tokens, "127.0.0.2"):
            self.assertNotIn(secret, logs)

    def test_serves_the_site_and_sends_plain_http_to_it(self):
        self.assertEqual(self.client().fetch("/swamp/"), (200, (self.site / "swamp/index.html").read_bytes()))
        plain = self.client_on(HTTPConnection("127.0.0.1", self.http_port, TIMEOUT))
        plain.send("/swamp/")
        with plain.connection.getresponse() as response:
            self.assertEqual(response.getheader("Location"), "https://games.example.org/swamp/")
