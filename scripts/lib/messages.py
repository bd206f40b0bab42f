"""Finds all that a player reads, and makes gettext's template of it."""

import json
import re
import subprocess
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path

KEYWORDS = ["tr:1,1t", "tr:1c,2,2t", "trn:1,2,3t", "trn:1c,2,3,4t"]
# In a text file, all that lies under one of these keys is read by players.
SPOKEN_KEYS = {"name", "title", "text", "intro", "idea", "task", "praise"}
WHOLLY_SPOKEN_FILES = {"lines.json"}
PACKAGING = "cmake/packaging"
XGETTEXT = ["xgettext", "--output=-", "--from-code=UTF-8", "--add-location=file", "--no-wrap", "--package-name=drnim"]


def run(command: list[str], given: bytes = b"", folder: Path | None = None) -> bytes:
    return subprocess.run(command, input=given, cwd=folder, stdout=subprocess.PIPE, check=True).stdout


def spoken_in(value: object, is_spoken: bool) -> Iterator[str]:
    """
    >>> list(spoken_in({"id": "a", "levels": [{"name": "Greed", "piles": [1], "text": ["Hi", ""]}]}, False))
    ['Greed', 'Hi']
    """
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from spoken_in(inner, is_spoken or key in SPOKEN_KEYS)
    elif isinstance(value, list):
        for inner in value:
            yield from spoken_in(inner, is_spoken)
    elif isinstance(value, str) and value and is_spoken:
        yield value


class PageWords(HTMLParser):
    """The texts of a page, as src/browser/page/page-words.js finds them again.

    >>> PageWords('<p>Two\\n words <img alt="A fly"></p><title>$name</title><script>go()</script>').texts
    ['Two words', 'A fly']
    """

    def __init__(self, page: str) -> None:
        super().__init__()
        self.texts: list[str] = []
        self.is_code = False
        # Whatever a parser would make of <noscript>, no script is there to translate it.
        self.feed(re.sub(r"<noscript>.*?</noscript>", "", page, flags=re.DOTALL))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.is_code = tag in ("script", "style")
        for name, value in attrs:
            if name in ("alt", "aria-label") or (name == "content" and ("name", "description") in attrs):
                self.add(value or "")

    def handle_endtag(self, tag: str) -> None:
        self.is_code = False

    def handle_data(self, data: str) -> None:
        if not self.is_code:
            self.add(data)

    def add(self, text: str) -> None:
        if (plain := re.sub(r"[ \n]+", " ", text).strip(" ")) and not plain.startswith("$"):
            self.texts.append(plain)


def texts_of(file: Path) -> list[str]:
    if file.suffix == ".html":
        return PageWords(file.read_text(encoding="utf-8")).texts
    return list(spoken_in(json.loads(file.read_bytes()), file.name in WHOLLY_SPOKEN_FILES))


def entries_of(root: Path, files: list[str]) -> str:
    places: dict[str, str] = {}
    for file in files:
        for text in texts_of(root / file):
            places.setdefault(text, file)
    return "".join(f'\n#: {place}\nmsgid {json.dumps(text, ensure_ascii=False)}\nmsgstr ""\n'
                   for text, place in places.items())


def source_entries(root: Path, files: list[str]) -> str:
    found = run([*XGETTEXT, "--keyword", "--add-comments=Translators:",
                 *(f"--keyword={keyword}" for keyword in KEYWORDS), *files], folder=root)
    # With this flag, msgfmt and translators' editors check the placeholders.
    return re.sub(r'^(#,.*\n)?((?:msgctxt .*\n)?msgid "(?:"\n(?:".*"\n)*?")?.*\{)', r"#, python-brace-format\n\2",
                  found.decode().replace("charset=CHARSET", "charset=UTF-8"), flags=re.MULTILINE)


def template(root: Path, left_out: tuple[str, ...] = ()) -> bytes:
    """Without the files whose paths start with any of `left_out`."""
    def files(*patterns: str) -> list[str]:
        found = sorted(file.relative_to(root).as_posix() for pattern in patterns for file in root.glob(pattern))
        return [file for file in found if not file.startswith(left_out)]

    text = source_entries(root, files("include/**/*.?pp", "src/**/*.?pp"))
    text += entries_of(root, files("assets/*/text/*.json", f"{PACKAGING}/web/**/*.html"))
    if of_desktops := files(f"{PACKAGING}/*/*.desktop", f"{PACKAGING}/*/*.metainfo.xml.in"):
        text += "\n" + run([*XGETTEXT, "--omit-header", *of_desktops], folder=root).decode()
    return run(["msguniq", "--use-first", "-"], text.encode())
