"""What the animals have in common."""

from enum import Enum

from .palette import Palette
from .svg import CREAM, INK, WHITE, circle, group, number, pair, path


class Pose(Enum):
    READY = "ready"
    BLINK = "blink"
    SPENT = "spent"
    STUNNED = "stunned"


def both_sides(*left: str) -> str:
    return "".join(left) + group(*left, transform="matrix(-1 0 0 1 100 0)")


def halo(silhouette: str, inner: str | None = None) -> str:
    """The cream rim that marks an animal as ready. `inner` is for a silhouette that sets its own stroke width."""
    return group(silhouette, stroke_width=13) + group(inner or silhouette, stroke=CREAM, stroke_width=10.5, fill=CREAM)


def shaded(outline: str, colours: Palette, shift: str, line: float | None = None) -> str:
    """A smaller copy of the shape, moved by `shift`, leaves a shadow along the bottom without a clip path."""
    lit = group(path(outline, fill=colours.body, stroke="none"), transform=f"matrix(.92 0 0 .87 {shift})")
    return path(outline, fill=colours.shade, stroke="none") + lit + path(outline, stroke_width=line)


def eye(x: float, y: float, radius: float, glance: float, colours: Palette, pose: Pose) -> str:
    if pose in (Pose.BLINK, Pose.SPENT):
        half = radius * .62
        lashes = f"M{pair(x - half, y)}q{pair(half, radius * .7)} {number(2 * half)} 0"
        return circle(x, y, radius, fill=colours.lid, stroke_width=2.8) + path(lashes, stroke_width=3.2)
    ball = circle(x, y, radius, fill=WHITE, stroke_width=2.8)
    if pose is Pose.STUNNED:
        crossed = f"M{pair(x - 5, y - 5)}L{pair(x + 5, y + 5)}M{pair(x + 5, y - 5)}L{pair(x - 5, y + 5)}"
        return ball + path(crossed, stroke_width=3.8)
    glint = radius * .18
    return (ball + circle(x + glance, y + .6, radius * .52, fill=INK, stroke="none")
            + circle(x + glance - glint, y - radius * .17, glint, fill=WHITE, stroke="none"))


def gleam(outline: str, colours: Palette) -> str:
    return path(outline, stroke=colours.pale, stroke_width=3)


def snore(x: float, y: float) -> str:
    letter = f"M{pair(x, y)}h17l-17 18h17"
    return path(letter, stroke_width=11.5) + path(letter, stroke=WHITE, stroke_width=5.5)
