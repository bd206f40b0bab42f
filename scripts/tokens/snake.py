"""The snake, which bends into its seat's shape."""

from dataclasses import dataclass

from .palette import Palette
from .parts import Pose, eye, halo, shaded, snore
from .svg import INK, WHITE, Point, circle, document, group, number, pair, path

HEAD = "M31 26C31 14 44 12 55 13C68 14 81 19 81 28C81 38 68 41 55 41C42 41 31 38 31 26Z"
TONGUE = "M79 32l8 2 5-4m-5 4l4 6"
EYES = ((45, 17, 10), (64, 17, 9.5))


@dataclass(frozen=True)
class Snake:
    spine: str
    stripes: str
    head: Point  # How far it is moved.
    tail: Point  # Where the spine ends.
    tail_angle: float
    tail_tip: Point  # From the spine's end, before it is turned.
    girth: float = 16  # A shape with many corners needs a thinner snake,
    head_scale: float = 1  # and a smaller head, to leave them in sight.


def tail(snake: Snake, **style: str | float) -> str:
    half, bend = snake.girth / 2, snake.tail_tip[1] * .35
    outline = f"M{pair(-half, 0)}Q{pair(-half, bend)} {pair(*snake.tail_tip)}Q{pair(half, bend)} {pair(half, 0)}Z"
    return group(path(outline, **style), transform=f"translate({pair(*snake.tail)}) rotate({number(snake.tail_angle)})")


def head_place(snake: Snake, drop: float = 0) -> str:
    scale = "" if snake.head_scale == 1 else f" scale({snake.head_scale})"
    return f"translate({pair(snake.head[0], snake.head[1] + drop)}){scale}"


def silhouette(snake: Snake, margin: float) -> str:
    head = group(path(HEAD + TONGUE), *(circle(*ball) for ball in EYES), transform=head_place(snake))
    return path(snake.spine, fill="none", stroke_width=snake.girth + margin) + tail(snake) + head


def draw(snake: Snake, colours: Palette, pose: Pose) -> str:
    # All the ink goes under all the colour, so that no seam shows between body and tail.
    body = (tail(snake, fill=INK, stroke_width=6.6) + path(snake.spine, stroke_width=snake.girth + 6.6)
            + tail(snake, fill=colours.body, stroke="none")
            + path(snake.spine, stroke=colours.body, stroke_width=snake.girth)
            + path(snake.stripes, stroke=colours.stripe, stroke_width=6, stroke_linecap="butt"))
    face = shaded(HEAD, colours, "3.8 1.7") + "".join(eye(*ball, 2, colours, pose) for ball in reversed(EYES))
    smile = path("M42 32Q58 37 78 31", stroke=colours.marks, stroke_width=2.8)
    if pose is Pose.SPENT:
        head = group(face, smile, transform=f"{head_place(snake, drop=8)} rotate(14 55 26)")
        return document(group(body, head, transform="matrix(.86 0 0 .86 4 13)"), snore(75, 7))
    tongue = path(TONGUE, stroke_width=6) + path(TONGUE, stroke="#ff7d9c", stroke_width=2.8)
    fang = path("M60 35l3 8 3-8Z", fill=WHITE, stroke_width=1.6)
    head = group(tongue, face, fang, smile, transform=head_place(snake))
    rim = halo(silhouette(snake, 13), silhouette(snake, 10.5))
    return document(group(rim, body, head, transform="matrix(.93 0 0 .93 3.5 4.5)"))
