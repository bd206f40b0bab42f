"""Path data for the seats' shapes."""

import math

from .svg import Point, number, pair


def disc(x: float, y: float, radius: float) -> str:
    arc = f"a{pair(radius, radius)} 0 1 1"
    return f"M{pair(x - radius, y)}{arc} {number(2 * radius)} 0{arc} {number(-2 * radius)} 0Z"


def polygon(rounding: float, *corners: Point) -> str:
    """Each corner is cut off by a curve, which starts `rounding` before it."""
    def towards(start: Point, end: Point) -> str:
        share = rounding / math.dist(start, end)
        return pair(start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)

    curves = [f"{towards(corner, corners[i - 1])}Q{pair(*corner)} {towards(corner, corners[(i + 1) % len(corners)])}"
              for i, corner in enumerate(corners)]
    return f"M{'L'.join(curves)}Z"


def symmetric(rounding: float, axis: float, *right: Point) -> str:
    """A polygon from the corners of its right half, top to bottom, each with its distance from the axis as x."""
    left = [(axis - x, y) for x, y in reversed(right) if x > 0]
    return polygon(rounding, *[(axis + x, y) for x, y in right], *left)


def cross(x: float, y: float, reach: float, arm: float) -> str:
    """`arm` is half the width of an arm."""
    return symmetric(reach / 9, x, (arm, y - reach), (arm, y - arm), (reach, y - arm), (reach, y + arm), (arm, y + arm),
                     (arm, y + reach))


def star(x: float, y: float, reach: float, notch: float) -> str:
    spokes = [(notch if i % 2 else reach, i * math.pi / 5) for i in range(10)]
    return polygon(reach / 9, *[(x + length * math.sin(angle), y - length * math.cos(angle))
                                for length, angle in spokes])


def heart(x: float, top: float, reach: float, height: float) -> str:
    def at(*points: Point) -> str:
        return " ".join(pair(x + across * reach, top + down * height) for across, down in points)

    return (f"M{at((0, .2))}C{at((.25, -.12), (1, -.06), (1, .34))}C{at((1, .6), (.45, .8), (0, 1))}"
            f"C{at((-.45, .8), (-1, .6), (-1, .34))}C{at((-1, -.06), (-.25, -.12), (0, .2))}Z")
