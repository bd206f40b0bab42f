"""The few SVG elements that are used. The game's rasteriser has no <use>, masks, clip paths, filters or CSS."""

Point = tuple[float, float]

INK = "#10231c"
CREAM = "#fff4e0"
WHITE = "#ffffff"


def number(value: float) -> str:
    return f"{round(value, 1):g}"


def pair(x: float, y: float) -> str:
    return f"{number(x)} {number(y)}"


def attributes(style: dict[str, str | float | None]) -> str:
    """Whatever is None is left out, and so inherited."""
    return "".join(f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
                   for name, value in style.items() if value is not None)


def path(outline: str, **style: str | float | None) -> str:
    return f'<path d="{outline}"{attributes(style)}/>\n'


def circle(x: float, y: float, radius: float, **style: str | float | None) -> str:
    return f'<circle{attributes({"cx": x, "cy": y, "r": radius} | style)}/>\n'


def group(*children: str, **style: str | float | None) -> str:
    return f'<g{attributes(style)}>\n{"".join(children)}</g>\n'


def document(*children: str, size: int = 100) -> str:
    inked = group(*children, fill="none", stroke=INK, stroke_width=3.5, stroke_linecap="round", stroke_linejoin="round")
    return (f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}" width="{size}" height="{size}">\n'
            f"{inked}</svg>\n")
