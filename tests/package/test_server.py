"""Tries the server's Debian package, outside the checkout and with no running systemd."""

import gzip
import os
import re
import shutil
from http.client import HTTPConnection
from pathlib import Path

from driver import TIMEOUT
from served import Unpacked, server_package, stop
from shipped import BUILD, ROOT, VERSION, files_naming, output_of, package

UNIT = "usr/lib/systemd/system/drnim-server.service"


def files_in(deb: Path) -> set[str]:
    entries = output_of("dpkg-deb", "--contents", deb).splitlines()
    return {entry.split(maxsplit=5)[5] for entry in entries if not entry.startswith("d")}


class Contents(Unpacked):
    def test_passes_lintian(self):
        output_of("lintian", "--fail-on", "error,warning", server_package())

    def test_depends_on_its_own_libraries_alone(self):
        depends = output_of("dpkg-deb", "--field", server_package(), "Depends")
        self.assertIn("libsqlite3", depends)
        self.assertIn("libsodium", depends)
        self.assertNotRegex(depends, "sdl|drnim|libfmt|libutf8proc")
        self.assertRegex(output_of("ldd", self.program), rf"libfmt\S+ => {re.escape(str(self.root))}/")

    def test_is_apart_from_the_games(self):
        games = package(f"drnim_{VERSION}_*.deb")
        self.assertEqual(files_in(games) & files_in(server_package()), set())
        self.assertEqual([name for name in files_in(games) if "drnim-server" in name], [])
        self.assertNotRegex(output_of("dpkg-deb", "--field", games, "Depends"), "drnim|sqlite|sodium|boost")

    def test_names_no_folder_of_the_build(self):
        self.assertEqual(files_naming(self.root, ROOT, BUILD), [])

    def test_keeps_every_licence(self):
        text = (self.root / "usr/share/doc/drnim-server/copyright").read_text(encoding="utf-8")
        for holder in ("Dr. NIM developers", "Boost Software", "Braille Institute", "Lohmann", "Zverovich", "musl"):
            self.assertIn(holder, text)

    def test_the_manual_page_has_every_option(self):
        page = gzip.decompress((self.root / "usr/share/man/man6/drnim-server.6.gz").read_bytes()).decode()
        listed = page.partition(".SH OPTIONS")[2].replace("\\-", "-")
        option = re.compile(r"--[a-z][a-z-]+")
        self.assertEqual(set(option.findall(listed)), set(option.findall(output_of(self.program, "--help"))))


class Service(Unpacked):
    def test_the_unit_is_valid(self):
        # The program that it names must exist.
        unit = self.home / "drnim-server.service"
        (self.home / "drnim-server").symlink_to(self.program)
        unit.write_text((self.root / UNIT).read_text().replace("=/usr/bin/", f"={self.home}/"))
        output_of("systemd-analyze", "verify", "--man=no", "--recursive-errors=no", unit)

    def test_the_unit_is_hardened(self):
        unit = shutil.copy(self.root / UNIT, self.home)
        output_of("systemd-analyze", "security", "--offline=yes", "--threshold=15", unit)

    def dpkg(self, *arguments: object) -> None:
        """On a system of its own in the home folder, with the package's scripts."""
        (self.home / "var/lib/dpkg").mkdir(parents=True, exist_ok=True)
        forced = "--force-not-root", "--force-script-chrootless", "--force-depends"
        environment = os.environ | {"PATH": os.environ["PATH"] + ":/usr/sbin:/sbin"}
        output_of("dpkg", f"--root={self.home}", "--log=/dev/null", *forced, *arguments, env=environment)

    def is_enabled(self) -> bool:
        return (self.home / "etc/systemd/system/multi-user.target.wants/drnim-server.service").is_symlink()

    def test_is_off_until_enabled_and_an_upgrade_keeps_the_choice(self):
        for _ in ("installation", "upgrade"):
            self.dpkg("--install", server_package())
            self.assertFalse(self.is_enabled())
        output_of("systemctl", f"--root={self.home}", "enable", "drnim-server")
        options = self.home / "etc/default/drnim-server"
        options.write_text("DRNIM_SERVER_OPTIONS=--proxy\n")
        self.dpkg("--install", server_package())
        self.assertTrue(self.is_enabled())
        self.assertEqual(options.read_text(), "DRNIM_SERVER_OPTIONS=--proxy\n")

    def test_only_a_purge_deletes_the_games(self):
        self.dpkg("--install", server_package())
        output_of("systemctl", f"--root={self.home}", "enable", "drnim-server")
        database = self.home / "var/lib/private/drnim-server/games.sqlite"
        database.parent.mkdir(parents=True)
        database.touch()
        self.dpkg("--remove", "drnim-server")
        self.assertTrue(database.exists())
        self.dpkg("--purge", "drnim-server")
        self.assertFalse(database.exists())
        self.assertFalse(self.is_enabled())


class Serving(Unpacked):
    def test_serves_the_whole_site(self):
        _, port = self.start_server()
        client = self.client_on(HTTPConnection("127.0.0.1", port, TIMEOUT))
        for game in ("drnim", "swamp"):
            self.assertEqual(client.fetch(f"/{game}/"), (200, (self.site / game / "index.html").read_bytes()))
        for file in filter(Path.is_file, (BUILD / "web").rglob("*")):
            path = f"/{file.relative_to(BUILD / 'web')}"
            self.assertTrue(client.fetch(path) == (200, file.read_bytes()), path)

    def test_a_game_goes_on_from_a_backup(self):
        server, port = self.start_server("--data", self.home / "first")
        client = self.client_on(HTTPConnection("127.0.0.1", port, TIMEOUT))
        code, tokens = client.start_nim()
        client.take(code, tokens[0], ply=0, pile=0, drops=1)
        (self.home / "second").mkdir()
        output_of(self.program, "backup", "--data", self.home / "first", "--to", self.home / "second/games.sqlite")
        self.assertEqual(stop(server), 0)

        _, port = self.start_server("--data", self.home / "second")
        client = self.client_on(HTTPConnection("127.0.0.1", port, TIMEOUT))
        self.assertEqual(client.take(code, tokens[1], ply=1, pile=1, drops=2)["winners"], [1])
