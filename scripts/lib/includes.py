"""Checks that each module includes only what it may. Usage: includes.py ROOT FILE..."""

import re
import sys
from pathlib import Path, PurePosixPath

MAY_USE = {
    "core": set(),
    "nim": {"core"},
    "swamp": {"core"},
    "cli": {"core", "online"},
    "online": {"core"},
    "http": {"core"},
    "paper": {"core"},
    "school": {"core", "nim", "online"},
    "table": {"core", "online"},
    "server": {"core", "cli", "http", "nim", "online", "school", "swamp", "table"},
    "ui": {"core", "online", "table"},
    "platform": {"core", "cli", "ui", "SDL"},
    "browser": {"core", "cli", "table", "ui"},
    "nim_game": {"core", "nim", "online", "paper", "school", "table", "cli", "ui"},
    "swamp_game": {"core", "swamp", "online", "table", "cli", "ui"},
}
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')


def owner_of(header):
    """The module that a header belongs to, "SDL", or None for any other."""
    parts = PurePosixPath(header).parts
    if any(part.startswith("SDL") for part in parts):
        return "SDL"
    return next((part for part in parts[:-1] if part in MAY_USE), None)


def faults(path, text):
    """What is wrong with a file, whose path starts at the root. Tests may include anything.

    >>> faults("src/platform/art.cpp", '#include <SDL_image.h>\\n#include "ui/canvas.hpp"')
    []
    >>> faults("include/ui/canvas.hpp", '#include <vector>\\n# include <SDL2/SDL.h>')
    ['include/ui/canvas.hpp:2: ui may not include SDL2/SDL.h']
    >>> faults("src/core/store.cpp", '#include "../../include/nim/rule.hpp"')
    ['src/core/store.cpp:1: core may not include ../../include/nim/rule.hpp']
    >>> faults("src/nim_game/main.cpp", '#include "platform/app.hpp"\\n#include <SDL.h>')
    ['src/nim_game/main.cpp:2: nim_game may not include SDL.h']
    >>> faults("src/nim_game/scenes/title.cpp", '#include "platform/app.hpp"')
    ['src/nim_game/scenes/title.cpp:1: nim_game may not include platform/app.hpp']
    >>> faults("src/extra/extra.cpp", "")
    ['src/extra/extra.cpp: extra is not a module in scripts/lib/includes.py']
    """
    top, module = PurePosixPath(path).parts[:2]
    if top == "tests":
        return []
    if module not in MAY_USE:
        return [f"{path}: {module} is not a module in scripts/lib/includes.py"]
    allowed = {None, module} | MAY_USE[module]
    if module.endswith("_game") and path == f"src/{module}/main.cpp":
        allowed.add("platform")
    if module.endswith("_game") and path == f"src/{module}/browser_main.cpp":
        allowed.add("browser")
    return [
        f"{path}:{number}: {module} may not include {match[1]}"
        for number, match in enumerate(map(INCLUDE.match, text.splitlines()), 1)
        if match and owner_of(match[1]) not in allowed
    ]


def main(root, *files):
    found = []
    for file in map(Path, files):
        found += faults(file.resolve().relative_to(root).as_posix(), file.read_text(encoding="utf-8"))
    return "\n".join(found) or 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
