"""The system's voice and the system's language."""

import re
import subprocess

from case import WindowTest
from drnim.player import WON
from speech_service import SpeechService


class Speech(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.service = self.enterContext(SpeechService())

    def test_a_game_is_won_from_what_speech_dispatcher_says(self) -> None:
        self.service.start()
        game = self.start("--piles", "2,5", environment=self.service.environment)
        game.press("F2")
        self.service.wait_for("Speech is on.")
        heard = 0
        while True:
            game.press("d")
            board = self.service.wait_for("Your turn. Take any number", heard)
            self.assertGreater(board.sound_bytes, 100_000)
            brain, lungs = map(int, re.findall(r"(\d+) drop", board.text))
            heard = len(self.service.lines())
            game.press(*["1" if brain > lungs else "2"] * abs(brain - lungs), "Return")
            if min(brain, lungs) == 0:
                break
            self.service.wait_for("Dr. NIM took", heard)
            game.wait_for_title(re.compile("Dr. NIM: your turn.*"))
            heard = len(self.service.lines())
        self.service.wait_for("You win!", heard)
        self.assertEqual(game.title(), WON)

    def test_the_system_s_language_is_spoken_in_its_own_voice(self) -> None:
        self.service.start()
        ukrainian = self.service.environment | {"LANG": "uk_UA.UTF-8"}
        game = self.start("--piles", "21,22", "--speak", environment=ukrainian)
        board = self.service.wait_for("21 крапля")
        self.assertIn("22 краплі", board.text)
        self.assertEqual(board.language, "uk")
        game.process.terminate()
        self.assertEqual(game.wait_for_exit(), 0)

    def test_the_game_outlives_a_service_that_is_missing_or_dies(self) -> None:
        game = self.start("--piles", "1,2", "--speak", environment=self.service.environment)
        game.press("2")
        for _ in range(2):
            self.service.start()
            heard = len(self.service.lines())
            game.press("d")
            self.service.wait_for("Marked: 1 drop from the Lungs. Your turn.", heard)
            self.service.stop()
            game.press("d")
        game.press("Return")
        game.wait_for_title(re.compile(r"Dr. NIM: your turn \((0 1|1 0)\)"))

    def test_names_are_read_alike_in_a_turkish_locale(self) -> None:
        subprocess.run(["localedef", "-i", "tr_TR", "-f", "UTF-8", self.folder / "tr_TR.UTF-8"], check=True)
        turkish = {"LOCPATH": str(self.folder), "LANG": "tr_TR.UTF-8", "LC_ALL": "tr_TR.UTF-8"}
        self.write_settings(keys={"end_turn": "INS"})
        game = self.start("--piles", "1", "--opponent", "NIM", environment=turkish)
        game.press("1", "Insert")
        game.wait_for_title(WON)
