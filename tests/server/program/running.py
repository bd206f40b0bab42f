"""The real server on loopback, and ways to talk to it."""

import http.client
import json
import os
import re
import signal
import socket
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

PROGRAM = os.environ["SERVER_UNDER_TEST"]
ROOT = Path(__file__).resolve().parents[3]
PATIENCE = 40  # Seconds. It only keeps a broken test from hanging, and is less than the longest wait for news.
GAMES = "/api/v1/games"
HEALTH = "/api/v1/health"
NIM = {"game": "nim", "setup": {"piles": [3, 4, 5], "opponent": "human"}}
FIRST_MOVE = {"ply": 0, "move": {"pile": 0, "take": 2}}


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def request_bytes(method: str, target: str, body: dict | None = None, token: str = "", headers: str = "") -> bytes:
    content = "" if body is None else json.dumps(body)
    if token:
        headers += f"Authorization: Bearer {token}\r\n"
    head = f"{method} {target} HTTP/1.1\r\nHost: test\r\nContent-Length: {len(content)}\r\n{headers}\r\n"
    return (head + content).encode()


class Line:
    """One connection, on which bytes are sent exactly as they are given."""

    def __init__(self, port: int, source: str = "127.0.0.1") -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE, (source, 0))
        self.stream = self.socket.makefile("rb")

    def __enter__(self) -> "Line":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.stream.close()
        self.socket.close()

    def send(self, data: bytes) -> "Line":
        self.socket.sendall(data)
        return self

    def read(self, has_body: bool = True) -> Answer:
        """Raises ConnectionError unless a whole answer comes."""
        first = re.match(rb"HTTP/1\.1 (\d{3}) ", self.stream.readline())
        if not first:
            raise ConnectionError("no answer")
        headers = http.client.parse_headers(self.stream)
        length = int(headers.get("Content-Length", -1)) if has_body else 0
        body = self.stream.read(length)
        if len(body) != length:
            raise ConnectionError("half an answer")
        return Answer(int(first[1]), headers, body)

    def has_ended(self) -> bool:
        """Waits for the next byte, or the end."""
        try:
            return self.stream.read(1) == b""
        except ConnectionResetError:
            return True


class Server:
    def __init__(self, data: Path, *flags: str | Path, port: int = 0, **options) -> None:
        command = [PROGRAM, "--listen", f"127.0.0.1:{port}", "--data", data, *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options)
        self.output = ""
        greeting = re.match(r"Listening on (http://127\.0\.0\.1:(\d+))/", self.process.stdout.readline())
        if not greeting:
            self.stop()
            raise AssertionError(f"the server did not start: {self.output}")
        self.url, self.port = greeting[1], int(greeting[2])

    def stop(self, how: signal.Signals = signal.SIGKILL) -> int:
        if not self.process.stdout.closed:
            self.process.send_signal(how)
            self.output = "".join(self.process.communicate(timeout=PATIENCE))
        return self.process.returncode

    def ask(self, method: str, target: str, body: dict | None = None, token: str = "", headers: str = "") -> Answer:
        with Line(self.port) as line:
            return line.send(request_bytes(method, target, body, token, headers)).read()

    def host(self, game: dict = NIM, people: int = 2) -> tuple[str, list[str]]:
        """The path of a new game, and the tokens of those who have sat down in it."""
        path = f"{GAMES}/{self.ask('POST', GAMES, game).json['code']}"
        return path, [self.ask("POST", f"{path}/seats", {"name": "Ann"}).json["token"] for _ in range(people)]

    def await_waiting(self, count: int) -> None:
        eventually(lambda: self.ask("GET", HEALTH).json.get("waiting") == count)


def eventually(holds: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holds():
        if time.monotonic() > deadline:
            raise AssertionError("it never came true")
        time.sleep(0.02)


class ServerCase(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="drnim Zoë ")))
        self.data = self.folder / "data"

    def serve(self, *flags: str | Path, data: Path | None = None, **options) -> Server:
        server = Server(data or self.data, *flags, **options)
        self.addCleanup(server.stop)
        return server

    def connect(self, server: Server, source: str = "127.0.0.1") -> Line:
        return self.enterContext(Line(server.port, source))

    def run_program(self, *arguments: str | Path) -> subprocess.CompletedProcess:
        """For a run that ends by itself. Its home is the test's folder."""
        home = {"HOME": str(self.folder), "XDG_DATA_HOME": ""}
        return subprocess.run(
            [PROGRAM, *arguments], capture_output=True, text=True, timeout=PATIENCE, env=os.environ | home, check=False
        )

    def assert_refusal(self, answer: Answer, status: int, cause: str = "") -> None:
        self.assertEqual(answer.status, status, answer.body)
        self.assertEqual(answer.headers["Content-Type"], "application/json")
        self.assertIn(cause, answer.json["error"])
