"""The mix that reaches the speakers."""

from case import WindowTest
from driver import Program
from recording import Recording

AUDIBLE = 10 ** (-45 / 20)
LOUD = 10 ** (-8 / 20)
CEILING = 10 ** (-1 / 20)
STORM = ["1", "1", "BackSpace", "x", "2", "Return", "u", "h", "r"] * 6
TWO_HEARTBEATS = 2.4


class Sound(WindowTest):
    def start_recorded(self, *arguments: str) -> tuple[Program, Recording]:
        recording = Recording(self.folder / "mix.raw")
        game = self.start("--piles", "9,9,9", *arguments, environment=recording.environment)
        game.wait_until(recording.seconds, "the mixer")
        return game, recording

    def listen(self, game: Program, recording: Recording, seconds: float) -> None:
        end = recording.seconds() + seconds
        game.wait_until(lambda: recording.seconds() > end, "more of the recording")

    def test_music_plays_until_m_is_pressed(self) -> None:
        self.write_settings(effects_volume=0)
        game, recording = self.start_recorded()
        game.wait_until(lambda: recording.peak() > AUDIBLE, "music")
        game.press("m")
        game.wait_until(lambda: not recording.is_held_by(game.process.pid), "the device to be released")

    def test_a_storm_of_presses_does_not_clip(self) -> None:
        self.write_settings(music_volume=100, effects_volume=100)
        game, recording = self.start_recorded()
        for storm in range(1, 5):
            game.press(*STORM)
            game.wait_for_presses(storm * len(STORM))
            self.listen(game, recording, 0.2)
        game.wait_until(lambda: recording.peak() > LOUD, "a loud mix")
        self.assertLess(recording.peak(), CEILING)

    def test_mute_leaves_the_device_alone_until_m_is_pressed(self) -> None:
        recording = Recording(self.folder / "mix.raw")
        game = self.start("--piles", "9,9,9", "--mute", environment=recording.environment)
        game.press(*STORM)
        game.wait_for_presses(len(STORM))
        self.assertFalse((self.folder / "mix.raw").exists())
        game.press("m")
        game.wait_until(lambda: recording.peak() > AUDIBLE, "sound")
        self.assertTrue(recording.is_held_by(game.process.pid))

    def test_the_heartbeat_is_heard(self) -> None:
        self.write_settings(music_volume=0)
        game, recording = self.start_recorded()
        game.wait_until(lambda: recording.peak() > AUDIBLE, "a heartbeat")

    def test_the_heartbeat_has_its_own_switch(self) -> None:
        self.write_settings(music_volume=0, heartbeat=False)
        game, recording = self.start_recorded()
        self.listen(game, recording, TWO_HEARTBEATS)
        self.assertEqual(recording.peak(), 0)
        game.press("1")
        game.wait_until(lambda: recording.peak() > AUDIBLE, "the sound of marking")
