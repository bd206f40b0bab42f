"""The fly, whose body is its seat's shape."""

from dataclasses import dataclass

from .palette import Palette
from .parts import Pose, both_sides, eye, gleam, halo, shaded, snore
from .svg import CREAM, INK, circle, document, group, pair, path

RAISED_WING = "M44 52C26 54 7 42 7 22C7 10 18 7 27 14C36 21 43 34 44 52Z"
DROOPING_WING = "M40 44C22 30 4 36 3 54C3 66 12 68 22 64C30 60 38 54 40 44Z"
ORBIT = "M14 20C14 6 86 4 86 18C86 28 40 32 22 26"
STARS = (
    "M14.2 6.3L19.9 13.6L29.2 13.1L24 20.8L27.3 29.5L18.4 26.9L11.2 32.7L10.9 23.4L3.1 18.4L11.8 15.3Z",
    "M53 2L55.3 8.3L61.8 9.9L56.6 14L57 20.6L51.5 17L45.3 19.5L47.1 13.1L42.8 8L49.5 7.7Z",
    "M85.8 10.3L88.2 19.3L96.9 22.4L89.1 27.4L88.8 36.7L81.6 30.9L72.7 33.5L76 24.8L70.8 17.1L80.1 17.6Z",
)


@dataclass(frozen=True)
class Fly:
    body: str
    legs: str  # The left ones.
    gleam: str
    eye_level: float


def draw(fly: Fly, colours: Palette, pose: Pose) -> str:
    level = fly.eye_level
    body = (shaded(fly.body, colours, "3.4 4.4") + eye(39, level, 11, 2, colours, pose)
            + eye(61, level, 11, -2, colours, pose) + gleam(fly.gleam, colours))
    if pose in (Pose.READY, Pose.BLINK):
        return document(
            halo(both_sides(path(RAISED_WING + fly.legs)) + path(fly.body)),
            both_sides(path(RAISED_WING, fill=colours.wing, stroke_width=3.2),
                       path("M34 42L17 20M25 31h-8", stroke="#9cc0d4", stroke_width=2.2),
                       path(fly.legs, stroke_width=3.6)),
            body,
            path(f"M{pair(45, level + 16)}q5 5 10 0", stroke=colours.smile, stroke_width=3))

    wings = both_sides(path(DROOPING_WING, fill="#b9cbd0", stroke_width=3.2),
                       path("M26 46L11 56", stroke="#7d969d", stroke_width=2.2))
    limp = wings + body + circle(50, level + 18, 3, fill=colours.marks or INK, stroke="none")
    if pose is Pose.SPENT:
        return document(group(limp, transform="matrix(.94 0 0 .94 3 4)"), snore(72, 8))
    return document(
        group(limp, transform="translate(50 62) rotate(-8) scale(.9) translate(-50 -58)"),
        path(ORBIT, stroke_width=6),
        path(ORBIT, stroke=CREAM, stroke_width=2.4),
        *(path(star, fill="#ffe66b", stroke_width=2.6) for star in STARS))
