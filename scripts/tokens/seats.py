"""The table of seats. Each has a shape as well as a colour, so that colour-blind players can tell them apart."""

from dataclasses import dataclass

from .badge import Badge
from .fly import Fly
from .frog import Frog
from .outlines import cross, disc, heart, polygon, star, symmetric
from .palette import Palette, palette
from .snake import Snake


@dataclass(frozen=True)
class Seat:
    name: str
    awake: Palette
    spent: Palette
    badge: Badge  # In a square of 64; the animals are in one of 100.
    fly: Fly
    frog: Frog
    snake: Snake


NARROW_FOOT = "M42 86C37 81 30 82 24 87Q20 92 27 92Q30 95 33 93Q38 95 43 91Z"
WIDE_FOOT = "M38 85C32 80 23 81 15 86Q11 91 18 91Q21 94 26 92Q32 95 39 91Z"
RAISED_FOOT = "M33 80C28 76 21 77 15 82Q11 87 18 87Q21 90 24 88Q29 90 34 86Z"

# Already so dark that it is not dimmed when spent.
PURPLE = palette("#7526b0", "#521886", lid="#c19ddb", smile="#c19ddb")

SEATS = (
    Seat(  # A circle.
        "red", palette("#e3302e", "#ad1a26"), palette("#d13231", "#a01d29"),
        Badge(disc(32, 32, 24.5), gleam="M17 28q2-8 10-11"),
        Fly(disc(50, 60, 29), legs="M24 70l-9 3-2 5M36 85l-5 4v3", gleam="M27 66q0 3 2 6", eye_level=53),
        Frog(disc(50, 53, 39), NARROW_FOOT, gleam="M17 49q0-4 2-8", eye=(33, 23), mouth=(23, 46),
             belly="M33 82C34 66 66 66 67 82Q50 92 33 82Z", haunch="M17 70Q28 67 30 83"),
        Snake("M50 21A32.5 32.5 0 1 0 78.1 69.8",
              stripes="M15.1 33L28.9 41M9.5 57.8L25.5 56.2M22.5 82.9L33.5 71.1M46.3 94L47.7 78M62 75.1L70 88.9",
              head=(-3, -2), tail=(78.1, 69.8), tail_angle=30, tail_tip=(-7, -24))),
    Seat(  # A square.
        "blue", palette("#58b4ff", "#2f80e6"), palette("#56a6e9", "#3176d2"),
        Badge(polygon(2, (10, 10), (54, 10), (54, 54), (10, 54)), gleam="M18 28V18H28"),
        Fly(polygon(4, (22, 35), (78, 35), (78, 88), (22, 88)), legs="M22 68l-8 3-2 5M36 88l-2 4h-3",
            gleam="M27 72v5", eye_level=54),
        Frog(polygon(3, (11, 22), (89, 22), (89, 88), (11, 88)), WIDE_FOOT, gleam="M17 40V33", eye=(35, 22),
             mouth=(23, 45), belly="M31 85C31 66 69 66 69 85Z", haunch="M12 68Q26 62 29 80"),
        Snake("M50 24H20V82H80V72", stripes="M12 38L28 38M12 55L28 55M12 70L28 70M34 74L34 90M50 74L50 90M66 74L66 90",
              head=(1, -1), tail=(80, 72), tail_angle=0, tail_tip=(-3, -22))),
    Seat(  # A triangle.
        "yellow", palette("#ffe03d", "#f0ae1c", stripe="#c77a12"), palette("#e9cd3e", "#db9f20", stripe="#c77a12"),
        Badge(symmetric(3, 32, (0, 6), (27, 54)), gleam="M31 22l-7 12"),
        Fly(symmetric(5, 50, (0, 15), (40, 87)), legs="M38 87l-2 5h-3", gleam="M49 29l-4 8", eye_level=60),
        Frog(symmetric(5, 50, (0, 4), (46, 86)), WIDE_FOOT, gleam="M49 16l-3 6", eye=(32, 38), mouth=(28, 57),
             haunch="M15 71Q25 68 27 80"),
        Snake("M50 18L14 83H86L80 72",
              stripes="M24.9 47.2L39.1 54.8M16.9 62.2L31.1 69.8M34 75L34 91M50 75L50 91M66 75L66 91",
              head=(-4, 0), tail=(80, 72), tail_angle=-28, tail_tip=(0, -22))),
    Seat(  # A diamond.
        "purple", PURPLE, PURPLE,
        Badge(symmetric(3, 32, (0, 4.5), (25, 32), (0, 59.5)), gleam="M30 17l-9 10"),
        Fly(symmetric(5, 50, (0, 18), (36, 56.5), (0, 94)), legs="M28 73l-8 4-1 5M38 83l-6 4v4", gleam="M49 30l-5 5",
            eye_level=54),
        Frog(symmetric(5, 50, (0, 5), (45, 52), (0, 97)), RAISED_FOOT, gleam="M15 51l4-4", eye=(30, 29), mouth=(25, 49),
             belly="M37 76Q50 64 63 76L50 89Z", leg="M34 72L26 81"),
        Snake("M50 17L15 51L50 85L80 56",
              stripes="M20.3 34.3L31.7 45.7M21.3 68.7L32.7 57.3M32.3 79.7L43.7 68.3M56.3 67.3L67.7 78.7"
                      "M67.3 56.3L78.7 67.7",
              head=(-2, -1), tail=(80, 56), tail_angle=45, tail_tip=(0, -15))),
    Seat(  # A cross, in a green much deeper and bluer than a lily pad's.
        "green", palette("#10a556", "#087541"), palette("#179653", "#0f6c40"),
        Badge(cross(32, 32, 25, 10), gleam="M28 14v8"),
        Fly(cross(50, 57, 35, 14.5), legs="M26 72l-2 7-4 2", gleam="M42 29v6", eye_level=55),
        Frog(cross(50, 51, 44, 17), "M40 88C35 84 29 85 24 89Q21 94 27 94Q30 96 33 95Q37 96 41 93Z", gleam="M13 48v-7",
             eye=(39, 18), mouth=(25, 44), belly="M40 88C39 66 61 66 60 88Z"),
        Snake("M43 22V46H13V61H43V88H58V61H87V46H80",
              stripes="M27 40v12M27 55v12M37 76h12M52 76h12M73 55v12",
              head=(5, 1), tail=(80, 46), tail_angle=-90, tail_tip=(0, -19), girth=12, head_scale=.85)),
    Seat(  # A heart.
        "pink", palette("#ff7fc4", "#e0489c"), palette("#e977b5", "#cd4792"),
        Badge(heart(32, 9, 25.5, 47), gleam="M14 26q0-8 7-9"),
        Fly(heart(50, 30, 36, 62), legs="M27 74l-8 4-1 5M38 83l-6 4v4", gleam="M21 52q-1-7 4-11", eye_level=55),
        Frog(heart(50, 11, 45, 84), RAISED_FOOT, gleam="M11 42q0 4 2 7", eye=(28, 26), mouth=(25, 47),
             belly="M37 76Q50 64 63 76L50 86Z", leg="M34 72L26 81"),
        Snake("M66 24Q56 24 49 36C42 12 12 15 12 39C12 58 34 72 49 86Q62 75 72 65",
              stripes="M29 14.5v14M5 39h14M18 66l10-10M32.5 80.5l9-10.7M56.3 70l9.4 10.4",
              head=(19, 5), tail=(72, 65), tail_angle=45, tail_tip=(-3, -23), girth=14, head_scale=.85)),
    Seat(  # A star. Its wings are blue, or they would merge with it.
        "white", palette("#ffffff", "#c3c9dc", pale="#d9deec", lid="#d9deec", stripe="#8f99b8", wing="#a5dcf7"),
        palette("#d9dbe2", "#a4a9bc", pale="#f2f3f6", lid="#bfc3d1", stripe="#848ca6"),
        Badge(star(32, 34.5, 29.5, 14.5), gleam="M31 23l-2 5"),
        Fly(star(50, 57, 45, 24), legs="M27 69l-9 3-2 5", gleam="M49 28l-2 6", eye_level=55),
        Frog(star(50, 54, 51.5, 27.5), "M35 86C30 82 22 83 15 88Q11 93 18 93Q21 96 25 94Q30 96 35 92Z",
             gleam="M49 14l-2 6", eye=(37, 37), mouth=(30, 54)),
        Snake("M50 20L39 43L11 45L33 62L24 88L50 73L76 88L67 62L89 45L80 44.4",
              stripes="M30.6 37.6l.8 12M23.7 69.4l11.3 4M38 71.3l6 10.4M62 71.3l-6 10.4M76.3 69.4l-11.3 4",
              head=(5, 0), tail=(80, 44.4), tail_angle=-86, tail_tip=(0, -20), girth=12, head_scale=.85)),
    Seat(  # An hourglass. It is charcoal, so that the ink still shows around it.
        "black", palette("#363842", "#22232b", pale="#b9bfd3", lid="#b9bfd3", smile="#b9bfd3", marks="#b9bfd3"),
        palette("#363842", "#22232b", pale="#9499ab", lid="#a4a9bb", smile="#a4a9bb", marks="#a4a9bb"),
        Badge(symmetric(3, 32, (24, 9), (7.5, 32), (24, 55)), gleam="M21 16l5 7"),
        Fly(symmetric(5, 50, (33, 34), (12, 66), (32, 88)), legs="M36 88l-2 4h-3", gleam="M37 77l-4 5", eye_level=48),
        Frog(symmetric(5, 50, (46, 20), (18, 61), (42, 89)), WIDE_FOOT, gleam="M15 26l3 5", eye=(35, 19),
             mouth=(30, 42), belly="M22 39Q50 45 78 39Q74 52 61 62Q69 74 66 86H34Q31 74 39 62Q26 52 22 39Z",
             pale_throat=True),
        Snake("M50 20H16L42 53L16 86H84L58 53L63 47",
              stripes="M23.9 40.5l10.2-8M23.9 65.5l10.2 8M41 79.5v13M59 79.5v13M76.1 65.5l-10.2 8",
              head=(13, -1), tail=(63, 47), tail_angle=38, tail_tip=(0, -14), girth=13, head_scale=.9)),
)
