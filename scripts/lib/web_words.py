"""The languages of the static site."""

import html
from pathlib import Path

import catalogues
import messages

# Lilita One and Atkinson Hyperlegible have nothing past Latin-1 but a few letters such as this.
LAST_OWN_LETTER = "œ"


class SiteWords:
    def __init__(self, root: Path, build: Path) -> None:
        """`build` holds the compiled catalogues."""
        self.root = root
        self.build = build
        self.folder = root / "assets" / "lang"
        self.names = catalogues.names_in(self.folder)
        self.messages = {code: catalogues.messages_of(self.folder / f"{code}.po") for code in self.names}

    def compiled_files(self, pattern: str) -> dict[str, str]:
        return {f"/assets/{path.relative_to(self.build).as_posix()}": path.read_text(encoding="utf-8")
                for path in sorted(self.build.glob(f"lang/{pattern}"))}

    def english_files(self) -> dict[str, str]:
        """By their paths in a game."""
        return self.compiled_files("index.json") | self.compiled_files("*/en.json")

    def language_files(self, left_out: list[str]) -> dict[str, dict[str, str]]:
        """The same for each language, without the messages of these modules, or of the pages."""
        starts = [f"{top}/{module}" for top in ("include", "src", "assets") for module in left_out]
        pot = self.build / "part.pot"
        pot.write_bytes(messages.template(self.root, (*starts, messages.PACKAGING)))
        return {code: {f"/assets/lang/{code}.json": catalogues.part_of(self.folder / f"{code}.po", pot).decode(),
                       **self.compiled_files(f"*/{code}.json")} for code in self.names}

    def needs_stand_in(self, code: str) -> bool:
        return any(letter.isalpha() and letter > LAST_OWN_LETTER for letter in self.names[code])

    def of_page(self, page: str) -> dict[str, dict[str, str]]:
        texts = messages.PageWords(page).texts
        return {code: {text: known[text][0] for text in texts if text in known}
                for code, known in self.messages.items()}

    def links(self) -> str:
        tags = {code.replace("_", "-"): name for code, name in ({"en": "English"} | self.names).items()}
        links = (f'<a href="?lang={tag}" lang="{tag}">{html.escape(name)}</a>' for tag, name in tags.items())
        return f'<nav translate="no">{" ".join(links)}</nav>'
