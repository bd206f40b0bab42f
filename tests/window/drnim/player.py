"""Plays Dr. NIM through its window, knowing only what the title says."""

import re
from collections.abc import Callable
from functools import reduce
from operator import xor

from driver import Program

MENU = "Dr. NIM"
WON = "Dr. NIM: you win"
LOST = "Dr. NIM: you lose"

Piles = tuple[int, ...]
Move = tuple[int, int]  # The organ, from 1, and how many drops to take.


def choose(game: Program, control: str) -> None:
    """Clicks a control of the title, or else of its directory."""
    game.control("more")
    if control not in game.controls():
        game.click_control("more")
    game.click_control(control)


def your_turn(*piles: int) -> str:
    return f"Dr. NIM: your turn ({' '.join(map(str, piles))})"


def winning_move(piles: Piles) -> Move:
    total = reduce(xor, piles)
    return next((organ, pile - (pile ^ total)) for organ, pile in enumerate(piles, 1) if pile ^ total < pile)


def greedy_move(piles: Piles) -> Move:
    return piles.index(max(piles)) + 1, max(piles)


def move_by_keys(game: Program, _piles: Piles, move: Move) -> None:
    organ, take = move
    game.press(*[str(organ)] * take, "Return")


def move_by_clicks(game: Program, piles: Piles, move: Move) -> None:
    organ, take = move
    game.click_control(f"drop-{organ}-{piles[organ - 1] - take + 1}")
    game.click_control("end-turn")


def wait_for_turn(game: Program, after: Piles = ()) -> Piles | None:
    """The piles at the player's first turn on any other board than `after`, or None once the game is over."""
    stale = re.escape(your_turn(*after))
    title = game.wait_for_title(re.compile(rf"(?!{stale})Dr\. NIM: (your turn .*|you win|you lose)"))
    return tuple(map(int, re.findall(r"\d+", title))) or None


def play_out(game: Program, pick: Callable[[Piles], Move], make: Callable[[Program, Piles, Move], None]) -> str:
    """Returns the title at the end."""
    piles: Piles | None = ()
    while piles := wait_for_turn(game, after=piles):
        make(game, piles, pick(piles))
    return game.title()
