"""Whether a full library slows a launch or a save. It knows no game's rules."""

import json
import statistics
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from benchmarks.probes import keyboard_of
from benchmarks.report import Report
from benchmarks.targets import GAME_ENVIRONMENT, GAMES, LAUNCHES, launch_seconds
from case import write_user_file
from driver import Desktop, Program

SAVES_IN_A_LAUNCH = 20


def fill(home: Path, program: str, game: Mapping[str, object], count: int) -> None:
    """All are unfinished, which makes the index longest."""
    ids = [f"{number:013}-{number:08x}" for number in range(count, 0, -1)]
    for game_id in ids:
        write_user_file(home, program, f"games/{game_id}", **game)
    write_user_file(home, program, "games", played=ids)
    write_user_file(home, program, "progress", knows_controls=True, seen_story=True)


def save_seconds(desktop: Desktop, command: Sequence[str | Path], home: Path) -> list[float]:
    """The frames that take an Undo or a Redo, each of which saves."""
    with Program(desktop, [*command, "--continue"], home, GAME_ENVIRONMENT) as game, keyboard_of(desktop) as keyboard:
        game.wait_until(game.frames, "the first frame")
        game.focus()
        time.sleep(1)
        latest = max((home / ".local/share" / Path(command[0]).name / "games").glob("*.json"))
        for index in range(SAVES_IN_A_LAUNCH):
            keyboard.press("uy"[index % 2])
            game.wait_for_presses(index + 1)
            if ("undone" in json.loads(latest.read_text())) != (index % 2 == 0):
                raise RuntimeError("a key press saved nothing")
        return [frame.end - frame.start for frame in game.frames() if frame.presses]


def measure(report: Report, command: Sequence[str | Path], game: Mapping[str, object]) -> None:
    """`game` is a saved one in which a person has moved."""
    launches: dict[int, list[float]] = {1: [], GAMES: []}
    saves: dict[int, list[float]] = {1: [], GAMES: []}
    with Desktop() as desktop, tempfile.TemporaryDirectory() as folder:
        homes = {count: Path(folder) / str(count) for count in launches}
        for count, home in homes.items():
            fill(home, Path(command[0]).name, game, count)
            launch_seconds(desktop, command, home)
        for _ in range(LAUNCHES):
            for count, home in homes.items():
                launches[count].append(launch_seconds(desktop, command, home))
                saves[count] += save_seconds(desktop, command, home)
    for what, seconds in (("Launch", launches), ("A frame that saves", saves)):
        one, many = (1000 * statistics.median(times) for times in seconds.values())
        measured = f"{one:.1f} ms; {many:.1f} ms"
        report.target(f"{what}, with one game stored; with {GAMES:,}", measured, "within 10%", many <= 1.1 * one)
