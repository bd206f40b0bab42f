"""Makes a manual page from its template and the program's own --help.

Usage: manual.py PROGRAM TEMPLATE PAGE. The template's lines OPTIONS_FROM_HELP and EXAMPLES_FROM_HELP are replaced.
"""

import re
import subprocess
import sys
from pathlib import Path

EXAMPLES = "Examples"
# A flag and what the help calls its value, or else one word; then what it means.
ENTRY = re.compile(r"  (-\S+(?: (?:[A-Z]+|WxH|\S+,\S+)(?= ))?|\S+) +(.+)")


def escaped(text: str) -> str:
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("~", "\\(ti")


def groups_of(help_text: str) -> dict[str, list[str]]:
    """The paragraphs from the first that lists flags, by their headings."""
    paragraphs = [paragraph.splitlines() for paragraph in help_text.strip().split("\n\n")]
    first = next(index for index, lines in enumerate(paragraphs) if lines[-1].startswith("  -"))
    return {heading.removesuffix(":"): lines for heading, *lines in paragraphs[first:]}


def entry_of(line: str) -> list[str]:
    parts = ENTRY.fullmatch(line)
    if parts is None:
        raise SystemExit(f"manual.py: this line of the help is no flag with its meaning: {line!r}")
    name, _, value = parts[1].partition(" ")
    term = f"\\fB{escaped(name.replace(',-', ', -'))}\\fR" + (f" \\fI{escaped(value)}\\fR" if value else "")
    return [".TP", term, escaped(parts[2]) + "."]


def page_of(template: str, help_text: str) -> str:
    groups = groups_of(help_text)
    examples = [".nf", *(escaped(line.strip()) for line in groups.pop(EXAMPLES)), ".fi"]
    options: list[str] = []
    for heading, lines in groups.items():
        options.append(f'.SS "{escaped(heading)}"')
        options += [part for line in lines for part in entry_of(line)]
    return template.replace("OPTIONS_FROM_HELP", "\n".join(options)).replace("EXAMPLES_FROM_HELP", "\n".join(examples))


def main(program: str, template: str, page: str) -> None:
    help_text = subprocess.run([program, "--help"], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    Path(page).write_text(page_of(Path(template).read_text(encoding="utf-8"), help_text), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
