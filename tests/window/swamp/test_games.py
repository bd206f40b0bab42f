"""A whole game, and games that are broken off."""

from case import WindowTest
from swamp.player import OVER, act_by_clicks, controls_like, end_turn_by_clicks, red_to_move, wait_for_turn


class Games(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.write_settings(animation_speed=200)

    def test_a_whole_game_by_clicks(self) -> None:
        game = self.start("--seed", "1")
        game.wait_for_title("Swamp")
        game.click_control("new-game")
        game.click_control("seat-2")
        game.click_control("level-medium")
        game.click_control("start")
        wait_for_turn(game)
        game.wait_for_title("Swamp: setup, Red to move")
        while game.title() == "Swamp: setup, Red to move" and controls_like(game, "area-"):
            game.click_control(controls_like(game, "area-")[0])
        game.wait_for_title(red_to_move(1))
        while wait_for_turn(game):
            ready = len(controls_like(game, "area-"))
            act_by_clicks(game)
            if len(controls_like(game, "area-")) == ready - 1 > 0:
                end_turn_by_clicks(game)
        self.assertRegex(game.title(), OVER)
        game.wait_for_scene("result")
        game.click_control("title")
        game.wait_for_title("Swamp")
        game.click(*game.control("quit").centre)
        self.assertEqual(game.wait_for_exit(), 0)

    def test_continue_after_a_kill_in_mid_turn(self) -> None:
        killed = self.start("--seats", "human,easy", "--seed", "1")
        wait_for_turn(killed)
        act_by_clicks(killed)
        act_by_clicks(killed)
        ready = controls_like(killed, "area-")
        self.assertEqual(len(ready), 3)
        killed.kill()
        game = self.start("--continue")
        game.wait_for_title(red_to_move(1))
        wait_for_turn(game)
        self.assertEqual(controls_like(game, "area-"), ready)
        game.click_control("undo")
        self.assertEqual(len(controls_like(game, "area-")), 4)

    def test_undo_and_quit_while_hard_thinks(self) -> None:
        game = self.start("--seats", "human,hard", "--seed", "1")
        game.wait_for_title(red_to_move(1))
        game.press("e")
        game.wait_for_title("Swamp: round 1, Blue to move")
        game.press("u")
        game.wait_for_title(red_to_move(1))
        # To the title, and along its bottom row to Quit.
        game.press("e", "Escape", "Up", "Return")
        game.wait_for_title("Swamp")
        game.press(*["Down"] * 3, *["Right"] * 4, "Return")
        self.assertEqual(game.wait_for_exit(), 0)
