"""Night Shift: a slow lullaby in D flat major for felt piano.

It comes round some fifteen times in a shift, so it has no drums and no climax, and the tune keeps falling silent.
"""

import numpy as np

from ..dsp import Signal, clock, fade
from ..instruments import vibraphone
from ..play_theme import ANSWER, ANSWER_CHORDS, QUESTION, QUESTION_CHORDS
from ..score import Score
from ..ward_instruments import glass_harmonica, harp, hum
from .variation import Variation

# Only the notes on the waltz's beats are left, and every fourth bar keeps just its first.
DROWSE = "1 - - 3 5 - - - | 1 - - - - - 5 - | 1 - - 3 5 - - - | 1 - - - - - . ."
# The bass lets go before the bar ends, so nothing is held across the loop's seam.
BREATH = "1 - - - - - - ."


def _felt_piano(hertz: float, held: float) -> Signal:
    """Felt between the hammers and the strings leaves a slow attack and few overtones."""
    t = clock(held + 0.7)
    string = sum(
        level * np.exp(-t * number**0.8 / 1.5) * np.sin(2 * np.pi * hertz * number * (1 + 0.0002 * number**2) * t)
        for number, level in enumerate((1, 0.35, 0.13, 0.05, 0.015), 1)
    )
    return fade(string, 0.012, 0.8)


def _dim_the_lights(ward: Variation) -> None:
    ward.section(QUESTION_CHORDS)
    ward.tune(_felt_piano, QUESTION, 0, -0.1)
    ward.score.bass(hum, BREATH, -8)
    ward.score.chords(harp, ". . 1 - - - . . | . . 2 - 3 - - -", "F3", -8, 0.4)


def _watch_the_window(ward: Variation) -> None:
    """A rest for the ear: no tune, only a far light now and then."""
    lights = """
        . . . . E5 - - - | . . . . . . . . | . . C5 - - - A4 - | - - . . . . . .
        . . . . G4 - - - | . . . . . . . . | . . D5 - - - C5 - | - - . . . . . .
    """
    ward.section("Am7 | Em7 | Fmaj7 | Fmaj7 | Abmaj7 | Bbmaj7 | Dm7 | G7sus")
    ward.line(glass_harmonica, lights, -6, 0.35)
    ward.score.bass(hum, BREATH, -8)
    ward.score.chords(_felt_piano, "x - - - - - - - | . 1 - 2 - 3 - -", "F3", -3, -0.25)


def _sit_up_with_the_patient(ward: Variation) -> None:
    ward.section(ANSWER_CHORDS + "G7sus")
    ward.tune(vibraphone, ANSWER, -1, 0.15)
    ward.score.bass(hum, BREATH, -8)
    ward.score.chords(_felt_piano, ". . x - - - - . | . . 1 - 3 - - .", "F3", -7, -0.35)


def compose() -> Score:
    ward = Variation(Score(tempo=58, eighths_per_bar=8, swing=0.5, reverb_seconds=3.2), "Db4", DROWSE)
    for write in (_dim_the_lights, _watch_the_window, _sit_up_with_the_patient):
        write(ward)
    return ward.score
