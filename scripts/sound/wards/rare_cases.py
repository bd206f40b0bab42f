"""The cabinet of curiosities: a tiptoe in E Dorian and seven eighths to the bar, for pizzicato and bassoon."""

from ..instruments import celesta, clarinet, kalimba, pizzicato, plucked_bass
from ..percussion import woodblock
from ..play_theme import ANSWER, CLUE, QUESTION
from ..score import Score
from ..ward_instruments import bassoon, glass_harmonica
from .variation import DORIAN, Variation

# The waltz gains an eighth, spent with one foot in the air.
CREEP = "1 . 3 4 5 6 . | 1 2 3 4 . 5 6"
FOOTSTEPS = "1 . . . 5 . . | 1 . 5 . . 3 ."
DRIPPING_PIPE = ". . . . . . x | . . . . o . ."
SILENCE = ". . . . . . ."


def _creep_downstairs(ward: Variation) -> None:
    ward.section("Cmmaj7 | D7 | F7 | Cm | Am7b5 | D7 | Dm7 | G7")
    ward.tune(pizzicato, QUESTION, 0, -0.15)
    ward.score.bass(bassoon, FOOTSTEPS, -5)
    ward.score.chords(kalimba, ". . 2 . . . 3 | . . . 1 2 . .", "G3", -9, 0.4)
    ward.score.chords(celesta, " | ".join([SILENCE] * 3 + [". . . 1 2 3 ."]), "B5", -12, 0.55)
    ward.score.drum(woodblock, DRIPPING_PIPE, -21, -0.5)


def _peer_into_the_jars(ward: Variation) -> None:
    ward.section("Abmaj7 | Eb | F7 | A7 | Dm7 | Fm6 | G7sus | G7")
    ward.tune(clarinet, CLUE, -1, 0.2, octave=-1)
    ward.score.bass(plucked_bass, "1 - - . 5 - .", -5)
    ward.score.chords(pizzicato, ". . x . . x . | . . x . x . .", "B3", -9, -0.4)
    ward.score.chords(glass_harmonica, SILENCE + " | . . 3 - - - .", "E5", -12, 0.5)


def _wind_the_music_box(ward: Variation) -> None:
    ward.section("Cmmaj7 | D7 | F7 | Gm | Dm7 | Fm6 | Cm | G7")
    ward.tune(celesta, ANSWER, -1, 0.2, octave=1)
    ward.tune(pizzicato, ANSWER, -6, -0.15)
    ward.score.bass(bassoon, FOOTSTEPS, -5)
    ward.score.chords(kalimba, ". 1 2 . . 3 . | . . 3 2 1 . .", "G3", -8, -0.4)
    ward.score.drum(woodblock, DRIPPING_PIPE, -21, 0.5)


def compose() -> Score:
    ward = Variation(Score(tempo=100, eighths_per_bar=7, swing=0.5, reverb_seconds=2.0), "E4", CREEP, DORIAN)
    for write in (_creep_downstairs, _peer_into_the_jars, _wind_the_music_box):
        write(ward)
    return ward.score
