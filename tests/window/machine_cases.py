"""What every game must do on machines that differ from the usual one. Each game's tests take these in."""

import os
import re
from pathlib import Path

from case import WindowTest, user_file, write_user_file
from driver import Area, Desktop, Program
from recording import Recording
from screen import capture


def wait_for_area(game: Program, area: Area) -> None:
    game.wait_until(lambda: game.area() == area, f"the window at {area}")


def wait_for_the_loop(game: Program) -> None:
    """Once a key that does nothing is shown, the game has seen all that came before it."""
    before = game.presses()
    game.press("F9")
    game.wait_for_presses(before + 1)


def thread_names(game: Program) -> str:
    return " ".join(name.read_text() for name in Path(f"/proc/{game.process.pid}/task").glob("*/comm"))


class Folders(WindowTest):
    def mute(self, game: Program) -> None:
        """It is a change that has to be saved."""
        game.press("m")
        game.wait_for_presses(1)

    def test_an_empty_or_relative_data_home_is_passed_over(self) -> None:
        for number, data_home in enumerate(("", "saves")):
            with self.subTest(data_home):
                self.home = self.folder / str(number)
                game = self.start(environment={"XDG_DATA_HOME": data_home})
                self.mute(game)
                game.wait_until(user_file(self.home, self.game_name, "settings").exists, "the settings")
                self.assertEqual(list((game.folder / "elsewhere").iterdir()), [])
                game.kill()

    def test_an_absolute_data_home_is_used(self) -> None:
        game = self.start(environment={"XDG_DATA_HOME": str(self.folder / "data")})
        self.mute(game)
        game.wait_until((self.folder / "data" / self.game_name / "settings.json").exists, "the settings")

    def test_the_first_frame_is_kept_in_the_cache_folder(self) -> None:
        for named, folder in ((None, self.home / ".cache"), (str(self.folder / "cache"), self.folder / "cache")):
            with self.subTest(named):
                game = self.start(environment={"XDG_CACHE_HOME": named})
                game.wait_until((folder / self.game_name / "first-frame").exists, "the cache")
                game.kill()

    def test_a_relative_home_gets_no_files(self) -> None:
        game = self.start(environment={"HOME": "me"})
        self.mute(game)
        self.assertEqual(list((game.folder / "elsewhere").glob(f"**/{self.game_name}")), [])


class Devices(WindowTest):
    def test_an_unknown_language_is_a_wrong_option(self) -> None:
        game = self.start("--lang", "xx")
        self.assertEqual(game.wait_for_exit(), 2)
        self.assertIn(f'{self.game_name}: there is no language "xx"', game.output())

    def test_sound_returns_after_the_device_was_lost(self) -> None:
        # SDL reports a pipe that nobody reads any more as it does the end of a sound server.
        device = self.folder / "mix.raw"
        os.mkfifo(device)
        with open(os.open(device, os.O_RDONLY | os.O_NONBLOCK), "rb"):
            game = self.start(environment=Recording(device).environment)
            wait_for_the_loop(game)
            device.unlink()
        game.wait_until(lambda: Recording(device).peak() > 0.01, "sound")

    def test_opengl_on_the_cpu_is_given_up_unless_it_was_asked_for(self) -> None:
        # A list insists on no renderer, and so has the game try OpenGL just as a render node does.
        for renderer, is_kept in (("opengl", True), ("opengl,software", False)):
            with self.subTest(renderer):
                mesa = {"LIBGL_ALWAYS_SOFTWARE": "1", "LP_NUM_THREADS": "2"}
                game = self.start(environment={"SDL_RENDER_DRIVER": renderer} | mesa)
                game.wait_for_scene("title")
                self.assertIn("libGL.so", Path(f"/proc/{game.process.pid}/maps").read_text())
                self.assertEqual("llvmpipe" in thread_names(game), is_kept)
                game.wait_until(lambda: len(set(capture(self.desktop, game.area()).pixels[::97])) > 50, "a picture")
                game.kill()

    def test_a_window_forced_to_a_sliver_carries_on(self) -> None:
        game = self.start()
        game.wait_for_scene("title")
        for size in ((800, 16), (16, 450), (1, 1), (1280, 720)):
            game.resize(*size)
            wait_for_the_loop(game)
        game.click_control("players")
        game.wait_for_scene("players")


class ManagedWindow(WindowTest):
    window_manager = True

    def command(self, game: Program, *arguments: str) -> None:
        self.desktop.run("wmctrl", "-i", "-r", game.window, *arguments)

    def move(self, game: Program) -> Area:
        game.wait_for_scene("title")
        self.command(game, "-e", "0,100,60,900,700")
        game.wait_until(lambda: game.area()[2:] == (900, 700), "the new size")
        return game.area()

    def quit(self, game: Program) -> None:
        wait_for_the_loop(game)
        self.desktop.run("wmctrl", "-i", "-c", game.window)
        self.assertEqual(game.wait_for_exit(), 0, game.output())

    def test_opens_as_it_was_left_time_after_time(self) -> None:
        game = self.start()
        left = self.move(game)
        for _ in range(2):
            self.quit(game)
            game = self.start()
            wait_for_area(game, left)

    def test_opens_maximised_and_goes_back_to_where_it_was(self) -> None:
        game = self.start()
        left = self.move(game)
        game.wait_until(lambda: self.read_user_file("window").get("width") == 900, "the place to be saved")
        self.command(game, "-b", "add,maximized_vert,maximized_horz")
        game.wait_until(lambda: game.area().width == self.desktop.size[0], "a maximised window")
        self.quit(game)
        game = self.start()
        game.wait_until(lambda: game.area().width == self.desktop.size[0], "a maximised window again")
        self.command(game, "-b", "remove,maximized_vert,maximized_horz")
        game.wait_until(lambda: game.area()[2:] == left[2:], "the old size")

    def test_the_flags_override_the_place_for_one_run(self) -> None:
        place = {"x": 100, "y": 80, "width": 900, "height": 700}
        write_user_file(self.home, self.game_name, "window", **place)
        for flags, size in ((["--size", "1000x600"], (1000, 600)), (["--fullscreen"], self.desktop.size)):
            game = self.start(*flags)
            game.wait_until(lambda: game.area()[2:] == size, f"a size of {size}")
            self.quit(game)
        wait_for_area(self.start(), Area(**place))

    def test_fits_a_small_screen_with_a_panel(self) -> None:
        self.desktop = self.enterContext(Desktop((1366, 768), window_manager=True))
        self.desktop.run("xprop", "-root", "-f", "_NET_WORKAREA", "32c", "-set", "_NET_WORKAREA", "0,0,1366,728")
        game = self.start()
        game.wait_for_scene("title")
        extents = self.desktop.run("xprop", "-id", game.window, "_NET_FRAME_EXTENTS")
        _, _, title_bar, handle = map(int, re.findall(r"\d+", extents))
        area = game.area()
        self.assertGreaterEqual(area.y - title_bar, 0)
        self.assertLessEqual(area.y + area.height + handle, 728)

    def test_f11_undoes_what_the_window_manager_did(self) -> None:
        game = self.start()
        game.wait_for_scene("title")
        windowed = game.area()[2:]

        def expect(size: tuple[int, int]) -> None:
            game.wait_until(lambda: game.area()[2:] == size, f"a size of {size}")
            wait_for_the_loop(game)

        self.command(game, "-b", "add,fullscreen")
        expect(self.desktop.size)
        game.press("F11")
        expect(windowed)
        game.press("F11")
        expect(self.desktop.size)
        self.command(game, "-b", "remove,fullscreen")
        expect(windowed)
        game.press("F11")
        expect(self.desktop.size)
