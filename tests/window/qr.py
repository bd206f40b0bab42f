"""Reads the QR code that a window shows, as a phone's camera would."""

import subprocess

from driver import TIMEOUT, Program
from screen import capture


def read_qr_code(game: Program) -> str:
    def scan() -> str:
        picture = game.folder / "screen.ppm"
        picture.write_bytes(capture(game.desktop, game.area()).as_ppm())
        command = ["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", str(picture)]
        return subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT).stdout.strip()

    return game.wait_until(scan, "a QR code")
