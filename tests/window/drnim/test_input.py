"""Input that only a real keyboard, pointer and window can give."""

from itertools import groupby

from case import WindowTest, frozen
from driver import Program
from drnim.player import MENU, WON, your_turn
from screen import capture

# X key codes, named after what a US keyboard has in their places.
KEY_1, KEY_R, KEY_U, KEY_SEMICOLON = "10", "27", "30", "47"


def scenes_shown(game: Program) -> list[str]:
    return [scene for scene, _ in groupby(frame.scene for frame in game.frames())]


def wait_for_repeats(game: Program, count: int = 6) -> None:
    game.wait_for_presses(game.presses() + count)


class Input(WindowTest):
    def test_held_escape_pauses_once(self) -> None:
        game = self.start("--piles", "3,4,5")
        game.wait_for_scene("play")
        game.hold("Escape")
        wait_for_repeats(game)
        self.assertEqual(scenes_shown(game), ["play", "pause"])

    def test_held_enter_does_not_skip_the_result(self) -> None:
        game = self.start("--piles", "1")
        game.press("1")
        game.hold("Return")
        game.wait_for_scene("result")
        wait_for_repeats(game)
        self.assertEqual(scenes_shown(game), ["play", "result"])
        self.assertEqual(game.title(), WON)

    def test_held_number_marks_more(self) -> None:
        game = self.start("--piles", "4")
        game.hold("1")
        wait_for_repeats(game)
        game.release("1")
        game.press("Return")
        game.wait_for_title(WON)

    def test_input_during_his_turn_makes_no_move(self) -> None:
        game = self.start("--piles", "3,5,5")
        drop = game.control("drop-2-1").centre
        game.focus()
        with frozen(game):
            game.press("1", "Return")
            game.click(*drop)
            game.press("3", "Return")
        game.wait_for_title(your_turn(0, 5, 5))
        # Were any drop still marked, this would end the turn.
        game.press("Return")
        game.wait_for_presses(7)
        self.assertEqual(len(self.read_last_game()["moves"]), 2)

    def test_drop_at_the_edge_after_a_resize(self) -> None:
        for width, height in ((1900, 600), (820, 1000)):
            with self.subTest(width=width, height=height):
                game = self.start("--piles", "31,2,31", "--opponent", "human")
                before = game.control("drop-3-31")
                game.resize(width, height)
                game.wait_until(lambda: game.control("drop-3-31") != before, "a new layout")
                x, y = game.control("drop-3-31").centre

                def shows_a_drop() -> bool:
                    red, green, _ = capture(self.desktop, game.area()).at(x, y)
                    return red > 200 and green < 100

                game.wait_until(shows_a_drop, "a red drop under the pointer")
                game.click(x, y)
                game.press("Return")
                game.wait_for_title("Dr. NIM: player 2's turn (31 2 30)")
                game.kill()

    def test_french_layout(self) -> None:
        self.desktop.set_layout("fr")
        game = self.start("--piles", "3,5,5")
        game.press(KEY_SEMICOLON, KEY_1, "Return")
        game.wait_for_title(your_turn(0, 5, 5))
        self.assertTrue(self.read_user_file("settings").get("mute"), "the key that shows M mutes")

    def test_russian_layout(self) -> None:
        self.desktop.set_layout("ru")
        game = self.start("--piles", "3,5,5")
        for way_back in (KEY_U, KEY_R):
            game.press(KEY_1, "Return")
            game.wait_for_title(your_turn(0, 5, 5))
            game.press(way_back)
            game.wait_for_title(your_turn(3, 5, 5))


class FullScreen(WindowTest):
    window_manager = True

    def test_held_f11_toggles_once(self) -> None:
        game = self.start()
        game.wait_for_title(MENU)
        windowed = game.area()[2:]
        game.hold("F11")
        game.wait_until(lambda: game.area()[2:] == self.desktop.size, "full screen")
        for _ in range(10):
            wait_for_repeats(game, 1)
            self.assertTrue(self.read_user_file("settings")["fullscreen"])
        game.release("F11")
        game.press("alt+Return")
        game.wait_until(lambda: game.area()[2:] == windowed, "the window's old size")
        self.assertEqual(scenes_shown(game), ["title"])
