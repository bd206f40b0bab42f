"""Makes the games' catalogues with gettext's tools. The build runs it.

    catalogues.py template ROOT OUT.pot    every message of the source, the text files, the pages and the menu entries
    catalogues.py compile IN.po OUT.json   what a game loads
    catalogues.py pseudo IN.pot OUT.json   the same for a made-up language, 40% longer and accented
    catalogues.py index FOLDER OUT.json    the languages of the .po files there, each named in itself
    catalogues.py entry IN OUT             a menu entry or its AppStream metadata, with every language in it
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
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from messages import PACKAGING, run, template

Forms = dict[str, list[str]]

LANGUAGES = Path(__file__).resolve().parents[2] / "assets" / "lang"
OWN_NAME = "this language, in itself\x04English"
# Every language's rule repeats by the hundred from 100 on.
PLURAL_COUNTS = 200
ACCENTS = str.maketrans("aeiouyAEIOUY", "àéîöüýÀÉÎÖÜÝ")
PSEUDO_GROWTH = 0.4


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
    whole = {"plural_forms": plural_forms, "messages": entries}
    return json.dumps(whole, ensure_ascii=False, separators=(",", ":")).encode()


def pseudo_language(pot: bytes) -> bytes:
    of_pages = f"#: {PACKAGING}".encode()
    pot = b"\n\n".join(entry for entry in pot.split(b"\n\n") if not entry.startswith(of_pages))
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


def messages_of(po: Path) -> Forms:
    return read(machine_object(po.read_bytes(), []))[1]


def part_of(po: Path, pot: Path) -> bytes:
    """What a game loads, with only the messages of this template."""
    return compiled(*read(machine_object(run(["msgmerge", "--quiet", "--no-fuzzy-matching", "-", str(pot)],
                                             po.read_bytes().removeprefix(codecs.BOM_UTF8)), [])))


def names_in(folder: Path) -> dict[str, str]:
    """By their codes."""
    return {po.stem: messages_of(po).get(OWN_NAME, [po.stem])[0] for po in sorted(folder.glob("*.po"))}


def translated_entry(entry: Path) -> bytes:
    """msgfmt wants the languages in one folder with their list."""
    with tempfile.TemporaryDirectory() as folder:
        languages = sorted(LANGUAGES.glob("*.po"))
        for po in languages:
            Path(folder, po.name).write_bytes(po.read_bytes().removeprefix(codecs.BOM_UTF8))
        Path(folder, "LINGUAS").write_text(" ".join(po.stem for po in languages), encoding="utf-8")
        kind = "--desktop" if entry.suffix == ".desktop" else "--xml"
        return run(["env", "-u", "LINGUAS", "msgfmt", kind, f"--template={entry}", "-d", folder, "--output-file=-"])


def main(command: str, source: Path, target: Path) -> None:
    if command == "template":
        made = template(source)
    elif command == "pseudo":
        made = pseudo_language(source.read_bytes())
    elif command == "entry":
        made = translated_entry(source)
    elif command == "index":
        languages = [{"code": code, "name": name} for code, name in names_in(source).items()]
        made = json.dumps({"languages": languages}, ensure_ascii=False).encode()
    else:
        made = language(source)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(made)


if __name__ == "__main__":
    try:
        main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.cmd[0]} refused {sys.argv[2]}")
