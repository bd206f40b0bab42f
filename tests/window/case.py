"""What the window tests of every game share."""

import json
import os
import signal
import tempfile
import unittest
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from driver import Desktop, Program


def user_file(home: Path, game: str, name: str) -> Path:
    return home / ".local" / "share" / game / f"{name}.json"


def write_user_file(home: Path, game: str, name: str, **entries: object) -> None:
    path = user_file(home, game, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"version": 1} | entries))


@contextmanager
def frozen(program: Program) -> Iterator[None]:
    """All the input sent meanwhile reaches the game within one tick, however slow the machine."""
    program.process.send_signal(signal.SIGSTOP)
    os.waitid(os.P_PID, program.process.pid, os.WSTOPPED)
    try:
        yield
    finally:
        program.process.send_signal(signal.SIGCONT)


class WindowTest(unittest.TestCase):
    """Each test has its own desktop and home. GAME_UNDER_TEST is the path of the program."""

    window_manager = False

    def setUp(self) -> None:
        self.executable = Path(os.environ["GAME_UNDER_TEST"]).resolve()
        self.game_name = self.executable.name
        self.desktop = self.enterContext(Desktop(window_manager=self.window_manager))
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.home = self.folder / "Zoë's home"

    def start(self, *arguments: str, environment: Mapping[str, str | None] | None = None) -> Program:
        return self.enterContext(Program(self.desktop, [self.executable, *arguments], self.home, environment))

    def write_settings(self, **settings: object) -> None:
        write_user_file(self.home, self.game_name, "settings", **settings)

    def read_user_file(self, name: str) -> dict:
        path = user_file(self.home, self.game_name, name)
        return json.loads(path.read_text()) if path.exists() else {}

    def read_last_game(self) -> dict:
        return self.read_user_file("games/" + self.read_user_file("games")["last"])
