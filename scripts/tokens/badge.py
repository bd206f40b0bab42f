"""The badge: a seat's bare shape, which stands for it beside a name."""

from dataclasses import dataclass

from .palette import Palette, lighter
from .parts import shaded
from .svg import CREAM, document, path


@dataclass(frozen=True)
class Badge:
    body: str
    gleam: str


def draw(badge: Badge, colours: Palette) -> str:
    return document(
        path(badge.body, stroke=CREAM, stroke_width=9),
        shaded(badge.body, colours, "2 1.3", line=4),
        path(badge.gleam, stroke=lighter(colours.body, .6), stroke_width=4),
        size=64)
