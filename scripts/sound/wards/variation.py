"""Recasts the play theme's phrases in another key, mode and metre.

Chords and notes are written in C, as the play theme's are. A rhythm has a token for each eighth of the new bar: `1` to
`6` take that eighth of the theme's bar, `-` holds and `.` rests. A rhythm of several bars repeats.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import cycle

from ..score import Instrument, Score, _bars
from ..theory import pitch_of

NAMES = ("C", "Db", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")
# A mode moves these notes of the theme by so many semitones.
MINOR = {"E": -1, "A": -1, "B": -1}
DORIAN = {"E": -1, "B": -1}
LYDIAN = {"F": 1, "Ab": 1}


@dataclass(frozen=True)
class Variation:
    """Writes to `score` whatever depends on the key. Accompaniments follow the chords, so they go to it directly."""

    score: Score
    tonic: str  # The note that middle C becomes.
    rhythm: str
    mode: Mapping[str, int] = field(default_factory=dict)

    def section(self, chords: str) -> None:
        self.score.section(re.sub("[A-G][#b]?", lambda root: NAMES[self._transposed(root[0] + "4") % 12], chords))

    def tune(self, instrument: Instrument, phrase: str, level: float = 0, pan: float = 0, octave: int = 0) -> None:
        """Play a phrase of the play theme in this variation's rhythm."""
        bars = (
            " ".join(bar[int(token) - 1] if token.isdigit() else token for token in pattern)
            for bar, pattern in zip(_bars(phrase), cycle(_bars(self.rhythm)))
        )
        self.line(instrument, " | ".join(bars), level, pan, octave)

    def line(self, instrument: Instrument, text: str, level: float = 0, pan: float = 0, octave: int = 0) -> None:
        """Play notes that are already in this variation's metre."""
        bars = []
        for number, bar in enumerate(_bars(text)):
            start = self.score.section_start + number * self.score.eighths_per_bar
            bars.append(" ".join(self._recast(token, eighth) for eighth, token in enumerate(bar, start)))
        self.score.melody(instrument, " | ".join(bars), level, pan, octave)

    def _transposed(self, note: str) -> int:
        return int(pitch_of(note) + pitch_of(self.tonic) - pitch_of("C4"))

    def _recast(self, token: str, eighth: int) -> str:
        """The mode leaves a note alone if its chord has it, so the chords choose the accidentals."""
        if token in (".", "-"):
            return token
        pitch = self._transposed(token)
        if pitch % 12 not in self.score.harmony[eighth].tones:
            pitch += self.mode.get(NAMES[pitch_of(token) % 12], 0)
        return f"{NAMES[pitch % 12]}{pitch // 12 - 1}"
