"""Whole games, from the title to the result."""

from case import WindowTest
from drnim.player import (
    LOST,
    MENU,
    WON,
    greedy_move,
    move_by_clicks,
    move_by_keys,
    play_out,
    wait_for_turn,
    winning_move,
    your_turn,
)


class Games(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.write_settings(animation_speed=200)

    def test_win_by_keys(self) -> None:
        game = self.start()
        game.wait_for_title(MENU)
        game.press("Return")
        game.wait_for_title(your_turn(10, 10, 10))
        self.assertEqual(play_out(game, winning_move, move_by_keys), WON)
        game.press("Escape")
        game.wait_for_title(MENU)
        # More is the title's fourth control, and Quit is at the directory's foot, after Back.
        game.press(*["Tab"] * 3, "Return")
        # SDL takes a second Return within 2 ms of the first for its repeat.
        game.wait_for_scene("directory")
        game.press("Down", "Down", "Right", "Return")
        self.assertEqual(game.wait_for_exit(), 0)

    def test_lose_by_keys_and_he_replies_in_the_rematch(self) -> None:
        game = self.start()
        game.press("Return")
        self.assertEqual(play_out(game, greedy_move, move_by_keys), LOST)
        game.press("Return")
        game.wait_for_title(your_turn(10, 10, 10))
        game.press("1", "Return")
        self.assertLess(sum(wait_for_turn(game, after=(10, 10, 10))), 29)

    def test_win_by_clicks(self) -> None:
        game = self.start()
        game.click_control("play")
        self.assertEqual(play_out(game, winning_move, move_by_clicks), WON)
        game.click_control("title")
        game.wait_for_title(MENU)
        game.click_control("more")
        game.click(*game.control("quit").centre)
        self.assertEqual(game.wait_for_exit(), 0)

    def test_lose_by_clicks(self) -> None:
        game = self.start()
        game.click_control("play")
        self.assertEqual(play_out(game, greedy_move, move_by_clicks), LOST)

    def test_title_follows_the_turns_and_not_the_marks(self) -> None:
        self.write_settings(animation_speed=50)
        game = self.start("--piles", "10,10,10")
        game.press("1", "1", "1")
        game.wait_for_presses(3)
        self.assertEqual(game.title(), your_turn(10, 10, 10))
        game.press("Return")
        game.wait_for_title("Dr. NIM: his turn (7 10 10)")
        game.wait_for_title(your_turn(0, 10, 10))
        game.press("Escape")
        game.wait_for_title(MENU)

    def test_continue_after_a_kill(self) -> None:
        killed = self.start("--piles", "3,5,5")
        killed.press("1", "Return")
        killed.wait_for_title(your_turn(0, 5, 5))
        killed.kill()
        game = self.start("--continue")
        game.wait_for_title(your_turn(0, 5, 5))
        game.press("u")
        game.wait_for_title(your_turn(3, 5, 5))
