"""Lays out the static site. Usage: web_site.py ROOT BUILD CACHE SITE

BUILD holds the WebAssembly modules, and CACHE the libraries' licences and the sounds that were encoded before.
Every file that a game's page names has a hash in its path, so no cache can mix two versions.
"""

import configparser
import hashlib
import html
import json
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from string import Template

from web_words import SiteWords

Files = dict[str, bytes]

# The folders of art that no first screen shows.
LATER_ART = ("story/", "patient/", "classroom/")
STAND_IN_FONT = "Rubik-Bold.ttf"
# The page loops a stretch of a track's length from within its first second.
LOOP_OVERLAP_SECONDS = 1
FRONT_REGISTRATION = '<script>navigator.serviceWorker?.register("service-worker.js").catch(() => {});</script>'


@dataclass(frozen=True)
class Game:
    program: str
    asset_folder: str
    color: str
    own_sources: tuple[str, ...]
    prints: bool = False


GAMES = (Game("drnim", "nim", "#12343f", ("nim", "school", "paper"), prints=True),
         Game("swamp", "swamp", "#14284a", ("swamp",)))


def digest(files: Files) -> str:
    parts = (name.encode() + hashlib.sha256(content).digest() for name, content in sorted(files.items()))
    return hashlib.sha256(b"".join(parts)).hexdigest()[:10]


def zipped(content: bytes) -> bytes:
    """About 5% smaller than zlib's best."""
    return subprocess.check_output(["libdeflate-gzip", "-12"], input=content)


def served_font(path: Path) -> tuple[str, bytes]:
    """Its name and its bytes. The style sheet needs the small ones as they are."""
    if path.name == STAND_IN_FONT:
        return f"{path.name}.gzip", zipped(path.read_bytes())
    return path.name, path.read_bytes()


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8")


@dataclass(frozen=True)
class Site:
    root: Path
    build: Path
    cache: Path

    @cached_property
    def words(self) -> SiteWords:
        return SiteWords(self.root, self.build)

    @property
    def packaging(self) -> Path:
        return self.root / "cmake" / "packaging"

    @property
    def scripts(self) -> Path:
        return self.root / "src" / "browser" / "page"

    def assets_of(self, game: Game, kind: str, suffix: str) -> dict[str, Path]:
        """By name, with the game's own laid over the common ones."""
        folders = (self.root / "assets" / owner / kind for owner in ("common", game.asset_folder))
        return {
            path.relative_to(folder).as_posix().removesuffix(suffix): path
            for folder in folders
            for path in sorted(folder.rglob(f"*{suffix}"))
        }

    def mp3_of(self, source: Path, *effects: str) -> bytes:
        """Not every Safari in use decodes Ogg Vorbis."""
        encoded = self.cache / "sound" / f"{digest({' '.join(effects): source.read_bytes()})}.mp3"
        if not encoded.exists():
            encoded.parent.mkdir(parents=True, exist_ok=True)
            draft = encoded.with_suffix(".draft.mp3")
            subprocess.run(["sox", "-R", source, "--compression", "-6.2", draft, *effects], check=True)
            draft.rename(encoded)
        return encoded.read_bytes()

    def bundle_of(self, script: str) -> bytes:
        """A script with all that it imports, since each further file costs a start some milliseconds."""
        return subprocess.check_output(["esbuild", "--bundle", "--minify", "--format=esm", self.scripts / script])

    def add_sounds(self, game: Game, files: Files) -> dict[str, object]:
        def add(name: str, mp3: bytes) -> str:
            url = f"sound/{name}-{digest({name: mp3})}.mp3"
            files[url] = mp3
            return url

        effects = {name: add(name, self.mp3_of(path)) for name, path in self.assets_of(game, "sound", ".ogg").items()}
        music = {}
        for name, path in self.assets_of(game, "music", ".ogg").items():
            seconds = float(subprocess.check_output(["sox", "--info", "-D", path]))
            mp3 = self.mp3_of(path, "repeat", "1", "trim", "0", str(seconds + LOOP_OVERLAP_SECONDS))
            music[name] = {"url": add(name, mp3), "seconds": seconds}
        return {"effects": effects, "music": music}

    def languages_of(self, game: Game) -> tuple[dict[str, object], Files]:
        """What the page is told of them, and their packs, each with the messages of this game alone."""
        others = [source for other in GAMES if other != game for source in other.own_sources]
        entries: dict[str, object] = {}
        files: Files = {}
        for code, texts in self.words.language_files(others).items():
            pack = zipped(compact({"files": texts, "art": {}}).encode())
            url = f"lang/{code}-{digest({code: pack})}.json.gzip"
            entries[code] = {"url": url, "needsStandIn": self.words.needs_stand_in(code)}
            files[url] = pack
        return entries, files

    def translated(self, page: str, programs: list[str]) -> str:
        """With its own few words in every language, and a script that chooses by those programs' settings."""
        words = compact({"programs": programs, "words": self.words.of_page(page)})
        data = words.replace("<", "\\u003c")
        script = self.bundle_of("page-words.js").decode()
        scripts = f'<script type="application/json" id="words">{data}</script>\n<script>{{{script}}}</script>'
        return page.replace("<!-- words -->", scripts).replace("<!-- languages -->", self.words.links())

    def app_of(self, game: Game) -> Files:
        """The files that belong to one version."""
        pictures = self.assets_of(game, "art", ".svg")
        art = {name: text_of(path) for name, path in pictures.items()}
        later = {name: art.pop(name) for name in pictures if name.startswith(LATER_ART)}
        texts = {
            f"/assets/{path.relative_to(self.root / 'assets').as_posix()}": text_of(path)
            for path in self.assets_of(game, "text", ".json").values()
        }
        texts |= self.words.english_files()
        return {
            "game.wasm.gzip": zipped((self.build / f"{game.program}.wasm").read_bytes()),
            "first.json.gzip": zipped(compact({"files": texts, "art": art}).encode()),
            "later.json.gzip": zipped(compact({"files": {}, "art": later}).encode()),
            "emscripten.js": (self.build / f"{game.program}.js").read_bytes(),
            **{script: self.bundle_of(script) for script in ("main.js", "job-worker.js")},
            **{path.name: path.read_bytes() for path in (pictures["logo"], pictures["icon"])},
            **dict(map(served_font, self.assets_of(game, "fonts", ".ttf").values())),
        }

    def game_folder(self, game: Game) -> Files:
        desktop = configparser.ConfigParser()
        desktop.read(self.packaging / game.program / f"{game.program}.desktop", encoding="utf-8")
        name, description = (desktop["Desktop Entry"][key] for key in ("Name", "Comment"))
        app = self.app_of(game)
        folder = f"app-{digest(app)}"
        files = {f"{folder}/{file}": content for file, content in app.items()}
        languages, packs = self.languages_of(game)
        release = {
            "program": game.program,
            "languages": languages,
            "main": f"./{folder}/main.js",
            "module": f"{folder}/game.wasm.gzip",
            "firstPack": f"{folder}/first.json.gzip",
            "laterPack": f"{folder}/later.json.gzip",
            "firstBytes": len(app["game.wasm.gzip"]) + len(app["first.json.gzip"]),
            "paperFonts": {
                f"/assets/{path.relative_to(self.root / 'assets').as_posix()}": f"{folder}/{served_font(path)[0]}"
                for path in self.assets_of(game, "fonts", ".ttf").values()
                if game.prints
            },
            **self.add_sounds(game, files),
        }
        page = Template(text_of(self.packaging / "web" / "game.html")).substitute(
            name=html.escape(name),
            description=html.escape(description),
            color=game.color,
            app=folder,
            release=compact(release),
            style=Template(text_of(self.packaging / "web" / "game.css")).substitute(app=folder),
            loader=self.bundle_of("loader.js").decode(),
        )
        icons = []
        for side in (192, 512):
            files[f"icon-{side}.png"] = (self.packaging / game.program / "icons" / f"web-{side}.png").read_bytes()
            icon = {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png"}
            icons += [{**icon, "purpose": purpose} for purpose in ("any", "maskable")]
        manifest = {"name": name, "description": description, "start_url": "./", "scope": "./", "icons": icons}
        looks = {"display": "standalone", "background_color": game.color, "theme_color": game.color}
        files["manifest.json"] = compact(manifest | looks).encode()
        # A browser keeps only the languages that it has used.
        return self.with_offline_page(files, self.translated(page, [game.program])) | packs

    def front_folder(self) -> Files:
        front = self.packaging / "web" / "front"
        page, style = text_of(front / "index.html"), text_of(front / "front.css")
        class_page = text_of(front / "class.html")
        assets = self.root / "assets"
        files = {f"fonts/{font.name}": font.read_bytes() for font in sorted(assets.glob("common/fonts/*.ttf"))}
        for owner, picture in re.findall(r"art/(\w+)/([\w/-]+\.svg)", page + class_page + style):
            files[f"art/{owner}/{picture}"] = (assets / owner / "art" / picture).read_bytes()
        libraries = sorted((self.cache / "prefix" / "licences").iterdir())
        licences = [self.root / "LICENSE", *sorted(assets.rglob("*-OFL.txt")), *libraries]
        # With a byte-order mark, since a plain host names no encoding.
        all_licences = "\n\n".join(f"==== {path.stem} ====\n\n{text_of(path)}" for path in licences)
        choosers = ["site", *(game.program for game in GAMES)]
        files["class/index.html"] = self.translated(class_page, choosers).encode()
        files |= {"front.css": style.encode(), "licences.txt": all_licences.encode("utf-8-sig")}
        page = self.translated(page, choosers).replace("<!-- offline -->", FRONT_REGISTRATION)
        return self.with_offline_page(files, page)

    def with_offline_page(self, files: Files, page: str) -> Files:
        whole = {**files, "index.html": page.encode()}
        release = compact({"version": digest(whole), "files": sorted(files)})
        worker = text_of(self.scripts / "service-worker.js").replace('"@RELEASE@"', compact(release))
        return {**whole, "service-worker.js": worker.encode()}

    def write(self, target: Path) -> None:
        files = self.front_folder()
        for game in GAMES:
            files |= {f"{game.program}/{name}": content for name, content in self.game_folder(game).items()}
        shutil.rmtree(target, ignore_errors=True)
        for name, content in files.items():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (target / name).write_bytes(content)


if __name__ == "__main__":
    root, build, cache, site = map(Path, sys.argv[1:])
    Site(root, build, cache).write(site)
