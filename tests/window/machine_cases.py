"""What every game must do on machines that differ from the usual one. Each game's tests take these in."""

from case import WindowTest, user_file
from driver import Program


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

    def test_a_relative_home_gets_no_files(self) -> None:
        game = self.start(environment={"HOME": "me"})
        self.mute(game)
        self.assertEqual(list((game.folder / "elsewhere").glob(f"**/{self.game_name}")), [])
