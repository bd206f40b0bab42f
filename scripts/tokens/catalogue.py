"""Every file that the game loads."""

from . import badge, fly, frog, snake
from .parts import Pose
from .seats import SEATS


def files() -> dict[str, str]:
    """Each drawing, by its path under the art folder."""
    drawn = {}
    for seat in SEATS:
        drawn[f"badge/{seat.name}.svg"] = badge.draw(seat.badge, seat.awake)
        for pose in Pose:
            colours = seat.spent if pose is Pose.SPENT else seat.awake
            animals = {"fly": fly.draw(seat.fly, colours, pose)}
            if pose is not Pose.STUNNED:
                animals["frog"] = frog.draw(seat.frog, colours, pose)
                animals["snake"] = snake.draw(seat.snake, colours, pose)
            for kind, drawing in animals.items():
                drawn[f"token/{seat.name}-{kind}-{pose.value}.svg"] = drawing
    return drawn
