"""The server's package, unpacked and running, and a client for it."""

import json
import re
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from driver import POLL_INTERVAL, TIMEOUT, bare_environment
from shipped import VERSION, output_of, package

NIM = {"game": "nim", "setup": {"piles": [1, 2], "opponent": "human"}}


def server_package() -> Path:
    return package(f"drnim-server_{VERSION}_*.deb")


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting until {what}")
        time.sleep(POLL_INTERVAL)


def stop(process: subprocess.Popen) -> int:
    process.terminate()
    return process.wait(TIMEOUT)


class Client:
    def __init__(self, connection: HTTPConnection):
        self.connection = connection

    def send(self, path: str, body: object = None, headers: dict[str, str] | None = None) -> None:
        text = None if body is None else json.dumps(body)
        self.connection.request("GET" if body is None else "POST", path, text, headers or {})

    def receive(self) -> tuple[int, bytes]:
        response = self.connection.getresponse()
        return response.status, response.read()

    def fetch(self, path: str, body: object = None, headers: dict[str, str] | None = None) -> tuple[int, bytes]:
        self.send(path, body, headers)
        return self.receive()

    def api(self, path: str, body: object = None, token: str = "") -> Any:
        status, answer = self.fetch(f"/api/v1/{path}", body, {"Authorization": f"Bearer {token}"} if token else None)
        if status not in (200, 201):
            raise AssertionError(f"{path} gave status {status}: {answer!r}")
        return json.loads(answer)

    def start_nim(self) -> tuple[str, list[str]]:
        """The game's code, and its seats' tokens."""
        code = self.api("games", NIM)["code"]
        return code, [self.api(f"games/{code}/seats", {"name": name})["token"] for name in ("Ada", "Zoë")]

    def take(self, code: str, token: str, ply: int, pile: int, drops: int) -> Any:
        return self.api(f"games/{code}/moves", {"ply": ply, "move": {"pile": pile, "take": drops}}, token)


class Unpacked(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.root = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="Zoë's server ")))
        output_of("dpkg-deb", "--extract", server_package(), cls.root)
        cls.program = cls.root / "usr/bin/drnim-server"
        cls.site = cls.root / "usr/share/drnim-server/web"

    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start_server(self, *options: object) -> tuple[subprocess.Popen, int]:
        """The process, and its port."""
        command = [self.program, "--listen", "127.0.0.1:0", *options]
        environment = bare_environment(self.home)
        server = self.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment))
        self.addCleanup(stop, server)
        return server, int(re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline()).group(1))

    def client_on(self, connection: HTTPConnection) -> Client:
        self.addCleanup(connection.close)
        return Client(connection)
