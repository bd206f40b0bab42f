"""What every game must do about the network. Each game's tests take these in."""

import os
import select
import socket
from pathlib import Path

from case import WindowTest
from driver import TIMEOUT, Program

CODE = "K7M2XP49C"


def has_libcurl(game: Program) -> bool:
    return "libcurl" in Path(f"/proc/{game.process.pid}/maps").read_text()


def has_internet_socket(game: Program) -> bool:
    process = Path(f"/proc/{game.process.pid}")
    held = {Path(os.path.realpath(link)).name for link in (process / "fd").iterdir()}
    tables = [table for name in ("tcp", "tcp6", "udp", "udp6") if (table := process / "net" / name).exists()]
    rows = [row.split() for table in tables for row in table.read_text().splitlines()[1:]]
    return any(f"socket:[{row[9]}]" in held for row in rows)


class SilentServer(WindowTest):
    """The server accepts, and never answers."""

    way_online: tuple[str, ...] = ()  # The controls that lead there from the title.

    def setUp(self) -> None:
        super().setUp()
        self.listener = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        self.listener.settimeout(TIMEOUT)
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"

    def accept(self) -> socket.socket:
        connection = self.enterContext(self.listener.accept()[0])
        connection.settimeout(TIMEOUT)
        self.assertIn(f"GET /api/v1/games/{CODE} ".encode(), connection.recv(4096))
        return connection

    def test_nothing_is_loaded_before_the_online_page_or_sent_before_joining(self) -> None:
        game = self.start("--server", self.url)
        game.press("F9")
        game.wait_for_presses(1)
        self.assertFalse(has_libcurl(game))
        for control in (*self.way_online, "code"):
            game.click_control(control)
        game.write(CODE)
        game.wait_for_presses(2 * len(self.way_online) + 3 + len(CODE))
        game.wait_until(lambda: has_libcurl(game), "libcurl")
        self.assertFalse(has_internet_socket(game))
        self.assertEqual(select.select([self.listener], [], [], 0)[0], [])

        game.click_control("join")
        self.accept()
        self.assertTrue(has_internet_socket(game))

    def test_frames_come_and_input_is_taken_while_no_answer_does(self) -> None:
        game = self.start("--server", self.url, "--join", CODE)
        connection = self.accept()
        drawn = len(game.frames())
        game.wait_until(lambda: len(game.frames()) > drawn + 5, "more frames")
        game.press("F9")
        game.wait_for_presses(1)
        # A game that blocked would have got this far only by giving its request up.
        self.assertEqual(select.select([connection], [], [], 0)[0], [])

        game.click_control("cancel")
        game.wait_for_scene("title")
        self.assertEqual(connection.recv(1), b"")
