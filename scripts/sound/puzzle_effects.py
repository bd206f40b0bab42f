"""The sounds of the rare cases and of the puzzle rush."""

import numpy as np

from .board_effects import MIDDLE_C, bubble
from .dsp import Signal, clock, curve, fade, layer, noise, swept_noise, tone
from .interface_effects import cut
from .percussion import woodblock


def snip() -> Signal:
    """The blades slide shut and clack, and the cut vessel twangs away like a rubber band."""
    t = clock(0.05)
    shear = fade(swept_noise(curve(t, (0, 2200), (0.05, 5000))) * curve(t, (0, 0.6), (0.05, 1)), 0.003, 0.008)
    t = clock(0.07)
    steel = sum(np.sin(2 * np.pi * hertz * t) for hertz in (2093, 3310, 4870))
    clack = fade((0.4 * steel + 0.4 * noise(0.07, 2600, 0.6)) * np.exp(-t / 0.012), 0.001, 0.03)
    t = clock(0.22)
    wobble = 1 + 0.07 * np.sin(2 * np.pi * 26 * t)
    rubber = tone(MIDDLE_C * (3 - 1.5 * np.exp(-t / 0.04)) * wobble, (1, 0.3, 0.1))
    twang = fade(rubber * np.exp(-t / 0.09), 0.005, 0.08)
    return layer((0, 0.22 * shear), (0.045, 0.7 * clack), (0.08, 0.7 * twang))


def divide() -> Signal:
    """One bloop for each half of the cell, settling on E and on G."""

    def bloop(hertz: float, seconds: float) -> Signal:
        t = clock(seconds)
        return fade(tone(hertz * (1 - 0.4 * np.exp(-t / 0.022)), (1, 0.12)) * np.exp(-t / 0.08), 0.012, 0.07)

    return layer((0, bloop(1.26 * MIDDLE_C, 0.14)), (0.11, 0.12 * bubble(620, 0.04)),
                 (0.13, 0.9 * bloop(1.5 * MIDDLE_C, 0.18)))


def tick() -> Signal:
    """An escapement clicks in a wooden case."""
    t = clock(0.03)
    click = fade(noise(0.03, 3000, 0.5) * np.exp(-t / 0.004), 0.001, 0.015)
    return layer((0, 0.35 * click), (0, cut(woodblock(2 * MIDDLE_C, 0), 0.06, 0.045)))
