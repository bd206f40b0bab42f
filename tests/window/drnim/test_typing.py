"""Text fields, the keypad and second copies, through a real X server."""

from case import WindowTest
from driver import Program
from drnim.player import MENU, choose, your_turn


def type_text(game: Program, text: str) -> None:
    game.desktop.run("xdotool", "type", "--delay", 30, text)


class Typing(WindowTest):
    def test_a_setup_line_is_typed_into_custom_game(self) -> None:
        game = self.start()
        choose(game, "custom")
        type_text(game, "1-3-5-7 misere human")
        game.press("Return")
        game.wait_for_scene("duel")
        game.press("Return")
        game.wait_for_title("Dr. NIM: player 1's turn (1 3 5 7)")
        self.assertNotIn("mute", self.read_user_file("settings"))

    def test_a_name_is_typed_on_a_russian_keyboard(self) -> None:
        self.desktop.set_layout("ru")
        game = self.start()
        game.click_control("players")
        game.click_control("rename")
        # The keys that are J, K and Z on an English one.
        game.press("44", "45", "52", "Return")
        game.wait_for_scene("players")
        self.assertEqual(self.read_user_file("player")["name"], "оля")

    def test_the_keypad_moves_the_focus_while_num_lock_is_off(self) -> None:
        game = self.start()
        game.wait_for_title(MENU)
        # Its 2, 6 and 8, by their key codes: down to the starter, on to "Go second", and up to Play.
        game.press("88", "85", "80", "Return")
        game.wait_for_title(your_turn(0, 10, 10))

    def test_continue_opens_what_another_copy_has_played(self) -> None:
        playing = self.start("--piles", "9,5,5", "--opponent", "human")
        playing.press("1", "Return")
        playing.wait_for_title("Dr. NIM: player 2's turn (8 5 5)")
        waiting = self.start()
        waiting.wait_for_title(MENU)
        playing.focus()
        playing.press("2", "Return")
        playing.wait_for_title("Dr. NIM: player 1's turn (8 4 5)")
        playing.kill()
        waiting.focus()
        waiting.click_control("continue")
        waiting.wait_for_title("Dr. NIM: player 1's turn (8 4 5)")
