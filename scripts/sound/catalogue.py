"""Every file that the games load, and how loud it is."""

from collections.abc import Callable
from dataclasses import dataclass

from . import (board_effects, interface_effects, loudness, mixer, play_theme, puzzle_effects, stings, story_effects,
               title_theme)
from .dsp import Signal, gain, limit
from .score import Score
from .swamp import effects as swamp_effects
from .swamp import play_theme as swamp_play
from .swamp import stings as swamp_stings
from .swamp import title_theme as swamp_title
from .wards import complications, first_aid, night_shift, patterns, rare_cases, surgery, x_ray

MUSIC_PEAK = -10
EFFECT_PEAK = -9
CODEC_MARGIN = 0.4  # Decoding can overshoot the peak that was encoded.
EFFECT_QUALITY = 6
MUSIC_BYTES = 700_000
WARD_BYTES = 400_000
NIGHT_SHIFT_BYTES = 450_000


@dataclass(frozen=True)
class Music:
    compose: Callable[[], Score]
    lufs: float
    quality: float  # oggenc's scale, as high as the size limit allows.
    size_limit: int = MUSIC_BYTES

    def render(self) -> Signal:
        mix = mixer.render(self.compose())
        return mix * gain(min(self.lufs - loudness.integrated(mix), MUSIC_PEAK - CODEC_MARGIN - loudness.peak(mix)))


@dataclass(frozen=True)
class Effect:
    synthesise: Callable[[], Signal]
    lufs: float  # Of its loudest 100 ms.

    def render(self) -> Signal:
        signal = self.synthesise()
        return limit(signal * gain(self.lufs - loudness.burst(signal)), gain(EFFECT_PEAK - CODEC_MARGIN))


MUSIC = {
    "title": Music(title_theme.compose, -25, 1.8),
    "play": Music(play_theme.compose, -28, 1.8),
    "ward-first-aid": Music(first_aid.compose, -28, 1.8, WARD_BYTES),
    "ward-patterns": Music(patterns.compose, -28, 1.8, WARD_BYTES),
    "ward-x-ray": Music(x_ray.compose, -28, 1.8, WARD_BYTES),
    "ward-complications": Music(complications.compose, -28, 1.8, WARD_BYTES),
    "ward-surgery": Music(surgery.compose, -28, 1.4, WARD_BYTES),
    "ward-rare-cases": Music(rare_cases.compose, -28, 1.8, WARD_BYTES),
    "ward-night-shift": Music(night_shift.compose, -28, 0.7, NIGHT_SHIFT_BYTES),
    "swamp/title": Music(swamp_title.compose, -25, 3),
    "swamp/play": Music(swamp_play.compose, -28, 2),
}

# The more often a sound is heard, the quieter it is.
EFFECTS = {
    "mark": Effect(board_effects.mark, -16),
    "unmark": Effect(board_effects.unmark, -17),
    "pump": Effect(board_effects.pump, -16),
    "plip": Effect(board_effects.plip, -22),
    "syringe": Effect(board_effects.syringe, -17),
    "straw": Effect(board_effects.straw, -17),
    "reach": Effect(board_effects.reach, -19),
    "refuse": Effect(board_effects.refuse, -17),
    "talk": Effect(board_effects.talk, -21),
    "heartbeat": Effect(board_effects.heartbeat, -31),
    "focus": Effect(interface_effects.focus, -22),
    "select": Effect(interface_effects.select, -17),
    "back": Effect(interface_effects.back, -18),
    "page": Effect(interface_effects.page, -21),
    "undo": Effect(interface_effects.undo, -18),
    "hint": Effect(interface_effects.hint, -16),
    "xray": Effect(interface_effects.xray, -17),
    "award": Effect(interface_effects.award, -15),
    "correct": Effect(interface_effects.correct, -16),
    "wrong": Effect(interface_effects.wrong, -17),
    "win": Effect(stings.win, -13),
    "loss": Effect(stings.loss, -15),
    "zip": Effect(story_effects.zip_shut, -19),
    "tie": Effect(story_effects.tie, -18),
    "flip": Effect(story_effects.flip, -22),
    "stamp": Effect(story_effects.stamp, -17),
    "fanfare": Effect(story_effects.fanfare, -14),
    "snip": Effect(puzzle_effects.snip, -18),
    "divide": Effect(puzzle_effects.divide, -18),
    "tick": Effect(puzzle_effects.tick, -25),
    "swamp/pick": Effect(swamp_effects.pick, -21),
    "swamp/buzz": Effect(swamp_effects.buzz, -22),
    "swamp/hop": Effect(swamp_effects.hop, -20),
    "swamp/slither": Effect(swamp_effects.slither, -22),
    "swamp/double": Effect(swamp_effects.double, -19),
    "swamp/evolve": Effect(swamp_effects.evolve, -17),
    "swamp/devolve": Effect(swamp_effects.devolve, -18),
    "swamp/gulp": Effect(swamp_effects.gulp, -17),
    "swamp/exchange": Effect(swamp_effects.exchange, -17),
    "swamp/push": Effect(swamp_effects.push, -19),
    "swamp/flip": Effect(swamp_effects.flip, -24),
    "swamp/place": Effect(swamp_effects.place, -19),
    "swamp/turn": Effect(swamp_effects.turn, -19),
    "swamp/win": Effect(swamp_stings.win, -14),
    "swamp/loss": Effect(swamp_stings.loss, -15),
    "swamp/draw": Effect(swamp_stings.draw, -15),
}

COMMON = {"back", "correct", "focus", "hint", "page", "refuse", "select", "undo", "wrong"}


def file_of(name: str) -> str:
    """Its path under assets/."""
    game, _, stem = name.rpartition("/")
    return f"{game or ('common' if name in COMMON else 'nim')}/{'music' if name in MUSIC else 'sound'}/{stem}.ogg"
