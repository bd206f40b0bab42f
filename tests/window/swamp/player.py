"""Plays Swamp through its window, knowing only its title and its controls."""

import re

from driver import Program

OVER = re.compile(r"Swamp: (\w+ wins|draw)")


def red_to_move(round_number: int) -> str:
    return f"Swamp: round {round_number}, Red to move"


def controls_like(game: Program, prefix: str) -> list[str]:
    return [name for name in game.controls() if name.startswith(prefix)]


def wait_for_turn(game: Program) -> bool:
    """False once the game is over."""
    game.wait_until(lambda: controls_like(game, "area-") or OVER.fullmatch(game.title()), "a turn or the end")
    return not OVER.fullmatch(game.title())


def act_by_clicks(game: Program) -> None:
    """The first ready animal does the likeliest thing at its last destination, or else waits."""
    game.click_control(controls_like(game, "area-")[0])
    game.click_control((controls_like(game, "area-") or controls_like(game, "verb-"))[-1])


def end_turn_by_clicks(game: Program) -> None:
    game.click_control("end-turn")
    if game.scene() == "snake-warning":
        game.click_control("end-turn")
