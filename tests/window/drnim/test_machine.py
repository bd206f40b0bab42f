"""Machines and installations that differ from the usual one."""

import re
import shutil
from pathlib import Path

from case import WindowTest
from drnim.player import WON, move_by_keys, play_out, winning_move, your_turn
from screen import Picture, capture

NO_DISPLAY = {"DISPLAY": None}


def share_that_differs(first: Picture, second: Picture) -> float:
    """Of a grid of pixels. Renderers round their blends differently."""
    grid = [(x, y) for x in range(0, first.width, 7) for y in range(0, first.height, 7)]
    gaps = (max(abs(one - other) for one, other in zip(first.at(*at), second.at(*at))) for at in grid)
    return sum(gap > 8 for gap in gaps) / len(grid)


class Machine(WindowTest):
    def test_no_audio_device(self) -> None:
        game = self.start("--piles", "1,2", environment={"SDL_AUDIODRIVER": "none-such"})
        self.assertEqual(play_out(game, winning_move, move_by_keys), WON)

    def test_opengl_draws_what_software_draws(self) -> None:
        pictures = {}
        for driver in ("software", "opengl"):
            self.home = self.folder / driver
            self.write_settings(reduced_motion=True)
            game = self.start("--piles", "1,2", "--seed", "1", environment={"SDL_RENDER_DRIVER": driver})
            game.wait_for_scene("play")
            game.wait_for_title(your_turn(1, 2))
            self.assertEqual("libGL.so" in Path(f"/proc/{game.process.pid}/maps").read_text(), driver == "opengl")

            def shows_the_board() -> bool:
                picture = pictures[driver] = capture(self.desktop, game.area())
                has_drop = picture.at(*game.control("drop-2-2").centre)[0] > 200
                return has_drop and share_that_differs(picture, pictures["software"]) < 0.05

            game.wait_until(shows_the_board, f"the board, drawn by {driver}")
            self.assertEqual(play_out(game, winning_move, move_by_keys), WON)
            game.kill()

    def test_no_display(self) -> None:
        game = self.start(environment=NO_DISPLAY)
        self.assertEqual(game.wait_for_exit(), 1)
        self.assertIn("Dr. NIM: no display", game.output())

    def test_missing_asset(self) -> None:
        shutil.copytree(self.executable.parent / "assets", self.folder / "assets")
        (self.folder / "assets" / "nim" / "sound" / "win.ogg").unlink()
        self.executable = Path(shutil.copy(self.executable, self.folder))
        game = self.start()
        # xdotool cannot read the name that SDL gives its message box.
        box = game.wait_until(
            lambda: re.findall(r'(0x\w+) "Dr. NIM cannot run"', self.desktop.run("xwininfo", "-root", "-tree")),
            "a message box",
        )[0]
        game.wait_until(lambda: "IsViewable" in self.desktop.run("xwininfo", "-id", box), "the box to be shown")
        self.desktop.run("xdotool", "windowfocus", box, "key", "Return")
        self.assertEqual(game.wait_for_exit(), 1)
        self.assertRegex(game.output(), r"sound/win\.ogg is missing")

    def test_bad_flags(self) -> None:
        causes = {"--colour": "--colour", "--piles 3,-4": "negative", "--piles 32": "31", "--size 10x10": "640x360"}
        for arguments, cause in causes.items():
            with self.subTest(arguments):
                game = self.start(*arguments.split())
                self.assertEqual(game.wait_for_exit(), 2)
                self.assertEqual(len(game.output().splitlines()), 1)
                self.assertIn(cause, game.output())
