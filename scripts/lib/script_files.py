"""Finds the Python, shell and JavaScript files to check. Usage: script_files.py ROOT [FILE...] lists their languages.

It reads only the tree, since a clone may have no history, and an unpacked archive has no git.
"""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

SETTINGS = Path("scripts/lib/lint")


class Language(Enum):
    PYTHON = "python"
    SHELL = "shell"
    JAVASCRIPT = "javascript"


SUFFIXES = {
    Language.PYTHON: {".py", ".pyi", ".pyw"},
    Language.SHELL: {".sh", ".bash"},
    Language.JAVASCRIPT: {".js", ".mjs", ".cjs", ".jsx"},
}
INTERPRETERS = {
    Language.PYTHON: rb"python[\d.]*",
    Language.SHELL: rb"(ba|da|k)?sh",
    Language.JAVASCRIPT: rb"node(js)?",
}
NOT_SOURCE = re.compile(r"build.*|\.git|\.cache|__pycache__|node_modules")
MARKS_OF_OUTPUT = ("CMakeCache.txt", "pyvenv.cfg")


@dataclass(frozen=True)
class Script:
    path: Path  # From the root.
    language: Language

    @property
    def is_test(self) -> bool:
        return self.path.parts[0] == "tests"


def language_of(file: Path) -> Language | None:
    if file.suffix:
        return next((language for language, suffixes in SUFFIXES.items() if file.suffix in suffixes), None)
    with file.open("rb") as stream:
        first_line = stream.readline(256)
    for language, interpreter in INTERPRETERS.items():
        if re.match(rb"#!(.*[/\s])?" + interpreter + rb"(\s|$)", first_line):
            return language
    return None


def exempt_files(root: Path) -> set[Path]:
    lines = (root / SETTINGS / "exempt.txt").read_text(encoding="utf-8").splitlines()
    return {Path(line) for line in lines if line and not line.startswith("#")}


def is_source_folder(folder: Path) -> bool:
    return not NOT_SOURCE.fullmatch(folder.name) and not any((folder / mark).exists() for mark in MARKS_OF_OUTPUT)


def source_files(folder: Path) -> Iterator[Path]:
    for entry in sorted(folder.iterdir()):
        if entry.is_symlink():
            continue
        if entry.is_file():
            yield entry
        elif entry.is_dir() and is_source_folder(entry):
            yield from source_files(entry)


def scripts_to_check(root: Path, named: Sequence[Path] = ()) -> list[Script]:
    """The scripts among the files named, or else in the whole tree, but for the exempt ones."""
    root = root.resolve()
    exempt = exempt_files(root)
    scripts = []
    for file in named or source_files(root):
        path = Path(os.path.relpath(file.resolve(), root))
        language = language_of(file)
        if language and path not in exempt:
            scripts.append(Script(path, language))
    return scripts


def main(root: str, *named: str) -> None:
    print(*sorted({script.language.value for script in scripts_to_check(Path(root), [Path(file) for file in named])}))


if __name__ == "__main__":
    main(*sys.argv[1:])
