"""The desktop's side of crossplay.test.js: a real window, worked by its controls. It reports in lines of JSON.

    desktop_player.py invite_to_nim PROGRAM SERVER
    desktop_player.py join_swamp PROGRAM SERVER CODE
"""

import json
import signal
import sys
import tempfile
from pathlib import Path

from case import write_user_file
from driver import Desktop, Program
from drnim.player import choose, move_by_clicks, play_out, winning_move
from qr import read_qr_code
from swamp.player import controls_like, wait_for_turn


def report(**facts: object) -> None:
    print(json.dumps(facts), flush=True)


def fill(game: Program, field: str, text: str) -> None:
    game.click_control(field)
    game.press("ctrl+a")
    game.write(text)


def name_server(game: Program, server: str) -> None:
    game.click_control("server")
    game.wait_for_scene("server")
    fill(game, "address", server)
    game.click_control("connect")
    game.wait_for_scene("online")


def invite_to_nim(game: Program, server: str) -> None:
    """The board is one that the first to move can win."""
    choose(game, "online")
    name_server(game, server)
    for control in ("invite", "3-5-7", "start"):
        game.click_control(control)
    fill(game, "nickname", "Ann")
    game.click_control("invite")
    game.wait_for_scene("seats")
    report(link=read_qr_code(game))
    game.wait_for_scene("play")
    play_out(game, winning_move, move_by_clicks)


def join_swamp(game: Program, server: str, code: str) -> None:
    """It places its flies, and then ends each turn at once."""
    game.click_control("online")
    name_server(game, server)
    fill(game, "code", code)
    game.click_control("join")
    game.control("sit")
    fill(game, "nickname", "Ben")
    game.click_control("sit")
    while wait_for_turn(game):
        title = game.title()
        if "setup" in title:
            game.click_control(controls_like(game, "area-")[0])
        else:
            # A click on End turn so soon after the last would be a double one.
            game.press("e")
            game.wait_until(lambda: game.title() != title, "the end of the turn")


def main() -> None:
    role, executable, *details = sys.argv[1:]
    # So that the window and its X server end too.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with tempfile.TemporaryDirectory() as home, Desktop(size=(1280, 720)) as desktop:
        write_user_file(Path(home), Path(executable).name, "settings", animation_speed=200)
        with Program(desktop, [executable, "--size", "960x540"], Path(home)) as game:
            {"invite_to_nim": invite_to_nim, "join_swamp": join_swamp}[role](game, *details)
            game.wait_for_scene("result")
            report(title=game.title())
            # Its last move may still be on its way.
            sys.stdin.read()


if __name__ == "__main__":
    main()
