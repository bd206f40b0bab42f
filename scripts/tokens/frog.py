"""The frog, whose body is its seat's shape."""

from dataclasses import dataclass

from .palette import Palette
from .parts import Pose, both_sides, eye, gleam, halo, shaded, snore
from .svg import Point, circle, document, group, pair, path


@dataclass(frozen=True)
class Frog:
    """Of each pair, only the left one is given."""

    body: str
    foot: str
    gleam: str
    eye: Point
    mouth: Point  # Its corner.
    belly: str = ""
    haunch: str = ""
    leg: str = ""  # For a body that narrows before it reaches the feet.
    pale_throat: bool = False  # The belly reaches up around the mouth, so that ink shows there.


def mouth(frog: Frog, colours: Palette, pose: Pose) -> str:
    left, y = frog.mouth
    right = 100 - left
    nostrils = path(f"M{pair(46, y - 4)}v.5M{pair(54, y - 4)}v.5", stroke=colours.marks, stroke_width=2.6)
    if pose is Pose.SPENT:
        shut = f"M{pair(left, y + 4)}Q{pair(50, y + 13)} {pair(right, y + 4)}"
        return nostrils + path(shut, stroke=None if frog.pale_throat else colours.smile, stroke_width=3.6)
    lips = (f"M{pair(left, y)}Q{pair(50, y + 7)} {pair(right, y)}Q{pair(right - 6, y + 18)} {pair(50, y + 18)}"
            f"Q{pair(left + 6, y + 18)} {pair(left, y)}Z")
    tongue = f"M{pair(38, y + 14)}Q{pair(50, y + 5)} {pair(62, y + 14)}Q{pair(50, y + 19)} {pair(38, y + 14)}Z"
    return (nostrils + path(lips, fill="#4a0e20", stroke_width=3)
            + path(tongue, fill="#ff9aa8", stroke="none"))


def draw(frog: Frog, colours: Palette, pose: Pose) -> str:
    x, y = frog.eye
    leg = path(frog.leg, stroke_width=11) + path(frog.leg, stroke=colours.shade, stroke_width=5) if frog.leg else ""
    animal = "".join([
        both_sides(circle(x, y, 14.5, fill=colours.body), leg),
        shaded(frog.body, colours, "3.4 3.2"),
        path(frog.belly, fill=colours.pale, stroke="none") if frog.belly else "",
        # The disc hides the body's outline where the eye bulges out of it.
        both_sides(circle(x, y, 12.8, fill=colours.body, stroke="none"),
                   path(frog.foot, fill=colours.body, stroke_width=3)),
        eye(x, y, 10, 1.5, colours, pose),
        eye(100 - x, y, 10, -1.5, colours, pose),
        both_sides(path(frog.haunch, stroke_width=2.8)) if frog.haunch else "",
        gleam(frog.gleam, colours),
        mouth(frog, colours, pose),
    ])
    if pose is Pose.SPENT:
        return document(group(animal, transform="matrix(.84 0 0 .84 6 15)"), snore(75, 7))
    rim = halo(both_sides(path(frog.foot), circle(x, y, 15)) + path(frog.body))
    return document(group(rim, animal, transform="matrix(.92 0 0 .92 4 3.5)"))
