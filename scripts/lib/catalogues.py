"""Makes the games' catalogues with gettext's tools. The build runs it.

    catalogues.py template ROOT OUT.pot    every message of the source and of the text files in assets/
    catalogues.py compile IN.po OUT.json   what a game loads
    catalogues.py pseudo IN.pot OUT.json   the same for a made-up language, 40% longer and accented
"""

import codecs
import gettext
import io
import json
import math
import re
import struct
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import cast

Forms = dict[str, list[str]]

KEYWORDS = ["tr:1,1t", "tr:1c,2,2t", "trn:1,2,3t", "trn:1c,2,3,4t"]
# In a text file, all that lies under one of these keys is read by players.
SPOKEN_KEYS = {"name", "title", "text", "intro", "idea", "task", "praise"}
WHOLLY_SPOKEN_FILES = {"lines.json"}
# Every language's rule repeats by the hundred from 100 on.
PLURAL_COUNTS = 200
ACCENTS = str.maketrans("aeiouyAEIOUY", "àéîöüýÀÉÎÖÜÝ")
PSEUDO_GROWTH = 0.4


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


def asset_entries(root: Path) -> str:
    places: dict[str, str] = {}
    for file in sorted(root.glob("assets/*/text/*.json")):
        for text in spoken_in(json.loads(file.read_bytes()), file.name in WHOLLY_SPOKEN_FILES):
            places.setdefault(text, file.relative_to(root).as_posix())
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
    return header + "".join(f'#: {place}\nmsgid {json.dumps(text, ensure_ascii=False)}\nmsgstr ""\n\n'
                            for text, place in places.items())


def template(root: Path) -> bytes:
    sources = sorted(str(file.relative_to(root)) for top in ("include", "src") for file in root.glob(f"{top}/**/*.?pp"))
    of_source = run(["xgettext", "--output=-", "--from-code=UTF-8", "--add-location=file", "--no-wrap", "--keyword",
                     "--add-comments=Translators:", "--package-name=drnim",
                     *(f"--keyword={keyword}" for keyword in KEYWORDS), *sources], folder=root)
    # With this flag, msgfmt and translators' editors check the placeholders.
    flagged = re.sub(r'^(#,.*\n)?((?:msgctxt .*\n)?msgid "(?:"\n(?:".*"\n)*?")?.*\{)', r"#, python-brace-format\n\2",
                     of_source.decode().replace("charset=CHARSET", "charset=UTF-8"), flags=re.MULTILINE)
    both = flagged + "\n" + asset_entries(root).split("\n\n", 1)[1]
    return run(["msguniq", "--use-first", "-"], both.encode())


def machine_object(po: bytes, options: list[str]) -> bytes:
    """A .mo file, which leaves out fuzzy and empty translations."""
    return run(["msgfmt", *options, "--output-file=-", "-"], po.removeprefix(codecs.BOM_UTF8))


def read(mo: bytes) -> tuple[list[int], Forms]:
    """The plural form of each count, and each message's forms."""
    translations = gettext.GNUTranslations(io.BytesIO(mo))
    # The module offers no other way to list its messages.
    entries = cast(dict[str | tuple[str, int], str], vars(translations)["_catalog"])
    messages: Forms = {}
    for key, text in entries.items():
        if key:
            messages.setdefault(key if isinstance(key, str) else key[0], []).append(text)
    return [int(vars(translations)["plural"](count)) for count in range(PLURAL_COUNTS)], messages


def originals(mo: bytes) -> Iterator[list[str]]:
    """Each message's key, and its English plural if it has one, which the gettext module drops."""
    count, table = struct.unpack_from("=2I", mo, 8)
    for length, offset in struct.iter_unpack("=2I", mo[table:table + 8 * count]):
        if length:
            yield mo[offset:offset + length].decode().split("\0")


def stray_placeholders(english: list[str], forms: list[str]) -> list[str]:
    """
    >>> stray_placeholders(["a drop in {organ}", "drops in {organ}"], ["{count} {organ}", "{cuont} {organ"])
    ['{', '{cuont}']
    """
    def placeholders(texts: list[str]) -> set[str]:
        return {found for text in texts for found in re.findall(r"\{[^{}]*\}|[{}]", text)}
    filled = placeholders(english) | ({"{count}"} if len(english) > 1 else set())
    return sorted(placeholders(forms) - filled)


def pseudo(english: str) -> str:
    """Doubles letters evenly until the text is 40% longer, and accents every vowel.

    >>> pseudo("Take {count} drops")
    'Tààkéé {count} drröppss'
    """
    parts = re.split(r"(\{\w+\})", english)
    prose = "".join(parts[::2])
    letters = sum(letter.isalpha() for letter in prose)
    extra = min(letters, math.ceil(len(prose) * PSEUDO_GROWTH))
    seen = 0
    for index in range(0, len(parts), 2):
        grown = ""
        for letter in parts[index]:
            seen += letter.isalpha()
            doubles = letter.isalpha() and seen * extra // letters > (seen - 1) * extra // letters
            grown += letter * (2 if doubles else 1)
        parts[index] = grown.translate(ACCENTS)
    return "".join(parts)


def compiled(plural_forms: list[int], messages: Forms) -> bytes:
    entries = [{"id": key, "forms": forms} for key, forms in messages.items()]
    return json.dumps({"plural_forms": plural_forms, "messages": entries}, ensure_ascii=False).encode()


def pseudo_language(pot: bytes) -> bytes:
    english = run(["msgen", "-"], pot.replace(b"nplurals=INTEGER; plural=EXPRESSION", b"nplurals=2; plural=n != 1"))
    plural_forms, messages = read(machine_object(english, ["--use-fuzzy"]))
    return compiled(plural_forms, {key: [pseudo(form) for form in forms] for key, forms in messages.items()})


def language(po: Path) -> bytes:
    mo = machine_object(po.read_bytes(), ["--check-format"])
    if not mo:
        sys.exit(f"{po} has no header and no messages; start it with msginit")
    plural_forms, messages = read(mo)
    # msgfmt passes over plural forms, and over any message that has no format flag.
    for english in originals(mo):
        forms = messages[english[0]]
        if strays := stray_placeholders(english, forms):
            sys.exit(f"{po}: {english[0]!r} has no placeholder {', '.join(strays)}")
        if len(english) > 1 and len(forms) <= max(plural_forms):
            sys.exit(f"{po}: {english[0]!r} lacks a plural form")
    return compiled(plural_forms, messages)


def main(command: str, source: Path, target: Path) -> None:
    if command == "template":
        made = template(source)
    elif command == "pseudo":
        made = pseudo_language(source.read_bytes())
    else:
        made = language(source)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(made)


if __name__ == "__main__":
    try:
        main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.cmd[0]} refused {sys.argv[2]}")
