"""The colours of one seat's animals."""

from dataclasses import dataclass


def lighter(colour: str, share: float) -> str:
    return "#" + "".join(f"{round(level + (255 - level) * share):02x}" for level in bytes.fromhex(colour[1:]))


@dataclass(frozen=True)
class Palette:
    body: str
    shade: str
    pale: str  # The belly and the gleam.
    lid: str
    stripe: str
    wing: str
    smile: str | None  # A fly's smile and a frog's shut mouth, where ink would not show.
    marks: str | None  # The same for the finer lines of a face.


def palette(body: str, shade: str, *, pale: str | None = None, lid: str | None = None, stripe: str | None = None,
            wing: str = "#f2fbff", smile: str | None = None, marks: str | None = None) -> Palette:
    """Most colours follow from the body's. Only a very light or very dark seat needs its own."""
    pale = pale or lighter(body, .55)
    return Palette(body, shade, pale, lid or lighter(body, .25), stripe or pale, wing, smile, marks)
