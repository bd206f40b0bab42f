"""How Dr. NIM is played for each measurement."""

import json
import random
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks import many_games, targets
from benchmarks.probes import frames_after, megabytes
from benchmarks.report import Report
from driver import Frame, Program
from drnim.player import move_by_keys, play_out, wait_for_turn, winning_move

SLIDE_SECONDS = 0.35
GLIDE_SECONDS = 0.3
TURNS_SECONDS = 1.7
FINALE_SECONDS = 4.5
LARGEST_BOARD = "31,31,31,31,31,31,31"
LOST_GAME = "drnim 3-5-7 seed1: 3 from 1, 2 from 3, 5 from 2, 5 from 3"
WAIT = "F9"  # A key that does nothing.
LINES = 1_000_000
SAVED_GAME = {"setup": {"piles": [10, 10, 10], "opponent": "human"}, "moves": [{"pile": 0, "take": 1}]}


def command(build: Path, *arguments: str, size: str = "1280x720") -> targets.Command:
    return [build / "drnim", "--size", size, "--seed", "1", *arguments]


def slides(build: Path) -> list[Frame]:
    """From the title into a game, to its menu, and back."""
    frames = []
    with targets.running(command(build, size="1920x1080")) as game:
        for _ in range(5):
            for keys, scene in (("Return", "play"), ("Escape", "pause"), ("Up Return", "title")):
                frames += frames_after(game, keys, SLIDE_SECONDS)
                game.wait_for_scene(scene)
    return frames


def moves(build: Path) -> list[Frame]:
    frames = []
    with targets.running(command(build, "--piles", LARGEST_BOARD, size="1920x1080")) as game:
        piles = wait_for_turn(game)
        for _ in range(3):
            frames += frames_after(game, f"{piles.index(max(piles)) + 1} Home", GLIDE_SECONDS)
            frames += frames_after(game, "Return", TURNS_SECONDS)
            piles = wait_for_turn(game, after=piles)
    return frames


def xray(build: Path) -> list[Frame]:
    with targets.running(command(build, "--piles", LARGEST_BOARD, size="1920x1080")) as game:
        return [frame for _ in range(16) for frame in frames_after(game, "x", GLIDE_SECONDS)]


def win(build: Path) -> list[Frame]:
    with targets.running(command(build, "--piles", "0,0,0,0,0,0,31", size="1920x1080")) as game:
        return frames_after(game, "7 Home Return", FINALE_SECONDS)


def story(build: Path) -> list[Frame]:
    """A lab, the exam, and then levels of all the wards, each opened from the map and played for a move."""
    chapters = json.loads((build / "assets/nim/text/levels.json").read_text())["chapters"]
    levels = {level["id"]: {"won": True} for chapter in chapters for level in chapter["levels"]}
    visits = [("#level-10", "#lab", WAIT), ("#exam", "#sit", "Return", "1 Return", WAIT)]
    visits += [(f"#level-{number}", "Return", "x", "1 Return", WAIT) for number in (1, 5, 9, 13, 17, 21, 25, 30)]
    game = command(build, size="1920x1080")
    return [frame for stops in visits for frame in targets.tour(game, "#campaign", *stops, levels=levels)]


def extras(build: Path) -> list[Frame]:
    visits = (
        ("#night-shift", "Return", "#new", "#admit-1", "#first", "1 Return", WAIT, WAIT),
        ("#puzzles", "Escape", "#rated", "1 Return", WAIT),
        ("#classroom", "#lesson-binary", "#show", *["#next"] * 6),
        ("#notebook", "#next", "#next", "#next"),
        ("#story", "#next", "#next", "#next"),
        ("#wardrobe",),
        ("#records",),
    )
    return [frame for stops in visits for frame in targets.tour(command(build, size="1920x1080"), "#more", *stops)]


def review(build: Path) -> list[Frame]:
    game = [build / "drnim", "--size", "1920x1080", "--game", LOST_GAME]
    return targets.tour(game, "#review", "#previous", "#previous", "#xray", "#next", "#next")


def online(build: Path) -> list[Frame]:
    return targets.online_tour(command(build, size="1920x1080"), "#more", "#online")


def frames(build: Path, report: Report) -> None:
    animations = {
        "Scene slides": slides,
        "Moves on a 7x31 board": moves,
        "X-ray on and off": xray,
        "The win": win,
        "Story mode: the map, a lab, the exam and eight levels": story,
        "Night Shift, puzzle, projector, notebook, tale and menus": extras,
        "A review": review,
        "An online game, from its invitation": online,
    }
    targets.busiest_animation(report, {name: play(build) for name, play in animations.items()})


def play_classic(game: Program) -> None:
    game.press("Return")
    play_out(game, winning_move, move_by_keys)
    time.sleep(FINALE_SECONDS)


def take_the_only_drop(game: Program) -> None:
    presses = game.presses()
    game.press("r", "1", "Return")
    game.wait_for_presses(presses + 3)
    game.wait_for_scene("result")


def solve(build: Path, report: Report) -> None:
    dice = random.Random(1)
    lines = [b"%d %d %d\n" % tuple(dice.choices(range(1000), k=3)) for _ in range(LINES)]
    parts = (b"".join(lines[: LINES // 10]), b"".join(lines[LINES // 10 :]))
    peaks = []
    with tempfile.TemporaryFile() as answers:
        start = time.monotonic()
        with subprocess.Popen([build / "drnim", "solve", "--json"], stdin=subprocess.PIPE, stdout=answers) as solver:
            for part in parts:
                solver.stdin.write(part)
                peaks.append(megabytes(solver.pid, "VmHWM"))
        rate = LINES / (time.monotonic() - start)
        answers.seek(0)
        if solver.returncode != 0 or sum(1 for _ in answers) != LINES:
            raise RuntimeError("solve did not answer every line")
    report.target("`solve --json`, lines a second", f"{round(rate, -3):,.0f}", "500,000", rate >= 500_000)
    measured = f"{peaks[0]:.1f} MB; {peaks[1]:.1f} MB"
    report.target("Its memory after 100,000 lines; a million", measured, "flat: within 1 MB", peaks[1] - peaks[0] < 1)


def classic(build: Path) -> targets.Command:
    return command(build, "--piles", "10,10,10")


MEASUREMENTS = {
    "launch": lambda build, report: targets.launch(report, command(build)),
    "frames": frames,
    "keys": lambda build, report: targets.key_press(report, classic(build), ["1"] * 5 + ["BackSpace"] * 5),
    "cpu": lambda build, report: targets.cpu(report, classic(build)),
    "memory": lambda build, report: targets.memory(report, command(build), play_classic),
    "growth": lambda build, report: targets.growth(report, command(build, "--piles", "1"), take_the_only_drop),
    "library": lambda build, report: many_games.measure(report, command(build), SAVED_GAME),
    "solve": solve,
}
