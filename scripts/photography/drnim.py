"""The scenes of Dr. NIM that the README shows."""

import json
from contextlib import AbstractContextManager
from pathlib import Path

from drnim.player import move_by_keys, wait_for_turn
from photography.camera import Camera, studio

LEVELS_WON = 9


def start(build: Path, *arguments: str, size: str = "1280x720", **progress: object) -> AbstractContextManager[Camera]:
    command = [build / "drnim", "--size", size, "--seed", "1", *arguments]
    return studio(command, knows_controls=True, seen_story=True, **progress)


def play(build: Path, path: Path) -> None:
    with start(build, "--piles", "10,9,7") as camera:
        piles = wait_for_turn(camera.game)
        move_by_keys(camera.game, piles, (3, 1))
        wait_for_turn(camera.game, after=piles)
        camera.game.press("2", "2", "2")
        camera.photograph(path)


def xray(build: Path, path: Path) -> None:
    with start(build, "--piles", "15,10,3") as camera:
        camera.game.press("x")
        camera.photograph(path, after=1.5)


def story_map(build: Path, path: Path) -> None:
    campaign = json.loads((build / "assets" / "nim" / "text" / "levels.json").read_text())
    names = [level["id"] for chapter in campaign["chapters"] for level in chapter["levels"]][:LEVELS_WON]
    levels = {name: {"won": True, "unaided": at % 4 != 3, "practised": at % 2 == 0} for at, name in enumerate(names)}
    with start(build, levels=levels) as camera:
        camera.game.click_control("campaign")
        camera.game.wait_for_scene("map")
        camera.game.desktop.run("xdotool", "mousemove", 0, 0)
        camera.photograph(path)


def rescue_and_reply(build: Path, path: Path) -> None:
    with start(build, "--piles", "10,10,10", size="960x540") as camera:
        camera.film(0.9)
        for _ in range(4):
            camera.game.press("2")
            camera.film(0.22)
        camera.film(0.3)
        camera.game.press("Return")
        camera.film(3)
        camera.save_film(path)


def take_pictures(build: Path, folder: Path) -> None:
    play(build, folder / "play.png")
    xray(build, folder / "xray.png")
    story_map(build, folder / "map.png")
    rescue_and_reply(build, folder / "play.gif")
