"""How Swamp is played for each measurement."""

import time
from pathlib import Path

from benchmarks import many_games, targets
from benchmarks.probes import frames_after
from benchmarks.report import Report
from driver import Frame, Program
from swamp.player import OVER

SLIDE_SECONDS = 0.35
DEAL_SECONDS = 1.6
WATCHING_SECONDS = 25
PLAY_AGAIN = (340, 670)
SAMPLE_GAMES = Path(__file__).resolve().parents[2] / "tests/samples/swamp-games.txt"
SAVED_GAME = {"setup": {"seed": 2, "seats": ["human", "human"]}, "moves": ["home HDA", "fly H2"]}


def command(build: Path, *arguments: str, size: str = "1280x720") -> targets.Command:
    return [build / "swamp", "--size", size, "--seed", "1", *arguments]


def deals(build: Path) -> list[Frame]:
    """From New game onto a board whose tiles turn over, to its menu, and back."""
    frames = []
    with targets.running(command(build, size="1920x1080")) as game:
        for _ in range(5):
            frames += frames_after(game, "Return", SLIDE_SECONDS)
            game.wait_for_scene("new-game")
            frames += frames_after(game, "Return", DEAL_SECONDS)
            frames += frames_after(game, "Escape", SLIDE_SECONDS)
            # Continue comes first once there is a game to continue.
            frames += frames_after(game, "Up Return Down", SLIDE_SECONDS)
            game.wait_for_scene("title")
    return frames


def watching(build: Path, seats: str, *arguments: str) -> list[Frame]:
    with targets.running(command(build, "--seats", seats, *arguments, size="1920x1080")) as game:
        return frames_after(game, "t", WATCHING_SECONDS)


def zooming(build: Path) -> list[Frame]:
    seats = ",".join(["human"] + ["easy"] * 7)
    stops = (["plus"] * 3 + ["minus"] * 3) * 3
    return targets.tour(command(build, "--seats", seats, "--board", "61", size="1920x1080"), "t", *stops)


def learning(build: Path) -> list[Frame]:
    visits = (
        ("#tutorial", "#hint", "#skip", "#hint", "#skip", "#hint"),
        ("#practice", "#puzzle-1", "#hint", "#hint"),
        ("#practice", "#strategy-1", "#hint"),
        ("#rules", "Right", "Right", "Escape", "#facts", "#tile-C", "#tile-J"),
    )
    return [frame for stops in visits for frame in targets.tour(command(build, size="1920x1080"), *stops)]


def review(build: Path) -> list[Frame]:
    finished = SAMPLE_GAMES.read_text().splitlines()[0]
    game = [build / "swamp", "--size", "1920x1080", "--game", finished]
    return targets.tour(game, "#review", "#next-swing", "#better", "#watch", "#previous-swing")


def frames(build: Path, report: Report) -> None:
    animations = {
        "Scene slides, and the tiles turning over": deals(build),
        "Four computers at play, with threats shown": watching(build, "medium,easy,medium,easy"),
        "Hard against Hard": watching(build, "hard,hard"),
        "Eight computers on 61 tiles, from the deal": watching(build, ",".join(["medium,easy"] * 4), "--board", "61"),
        "Zooming in and out on 61 tiles": zooming(build),
        "Lessons, puzzles, the rule book and nature facts": learning(build),
        "A review": review(build),
        "An online game, from its invitation": targets.online_tour(command(build, size="1920x1080"), "#online"),
    }
    targets.busiest_animation(report, animations)


def play_by_waiting(game: Program) -> None:
    def end_turn() -> bool:
        if game.title().endswith("Red to move"):
            game.press("e")
        return bool(OVER.fullmatch(game.title()))

    while not end_turn():
        time.sleep(0.1)
    game.wait_for_scene("result")


def skip_a_game(game: Program) -> None:
    """A click on the board skips ahead, and one in the same place at the result starts the next game."""

    def click_until(is_over: bool) -> bool:
        if bool(OVER.fullmatch(game.title())) == is_over:
            return True
        game.click(*PLAY_AGAIN)
        time.sleep(0.08)
        return False

    for is_over in (False, True):
        game.wait_until(lambda: click_until(is_over), "the next game")


def against(build: Path, level: str) -> targets.Command:
    return command(build, "--seats", f"human,{level}")


MEASUREMENTS = {
    "launch": lambda build, report: targets.launch(report, command(build)),
    "frames": frames,
    "keys": lambda build, report: targets.key_press(report, against(build, "easy"), ["n"]),
    "cpu": lambda build, report: targets.cpu(report, against(build, "easy")),
    "memory": lambda build, report: targets.memory(report, against(build, "hard"), play_by_waiting),
    "growth": lambda build, report: targets.growth(report, command(build, "--seats", "medium,easy"), skip_a_game),
    "library": lambda build, report: many_games.measure(report, command(build), SAVED_GAME),
}
