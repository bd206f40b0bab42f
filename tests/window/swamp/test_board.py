"""Dragging and zooming with a real mouse and keys, in a window the shape of a phone."""

from case import WindowTest
from driver import Program
from swamp.player import controls_like, wait_for_turn

WHEEL_UP = 4


class Board(WindowTest):
    def start_upright(self) -> Program:
        game = self.start("--seats", "human,easy", "--seed", "1", "--size", "390x844")
        wait_for_turn(game)
        return game

    def test_an_animal_is_dragged(self) -> None:
        game = self.start_upright()
        ready = controls_like(game, "area-")
        game.point(*game.control(ready[0]).centre)
        self.desktop.run("xdotool", "mousedown", 1)
        game.point(*game.control("board").centre)
        game.wait_until(lambda: controls_like(game, "verb-"), "the lifted animal's card")
        game.point(*game.control(controls_like(game, "area-")[0]).centre)
        before = game.presses()
        self.desktop.run("xdotool", "mouseup", 1)
        game.wait_for_presses(before + 1)
        self.assertEqual(controls_like(game, "area-"), ready[1:])

    def test_the_wheel_and_a_key_zoom(self) -> None:
        game = self.start_upright()
        whole = game.control("board")
        game.click(*whole.centre, button=WHEEL_UP)
        game.wait_until(lambda: game.control("board") != whole, "a larger board")
        game.press("minus")
        game.wait_until(lambda: game.control("board") == whole, "the whole board")
        game.press("equal")
        game.wait_until(lambda: game.control("board") != whole, "a larger board")
