"""Tries the Debian package, the archive and `cmake --install`, each unpacked outside the checkout."""

import re
import tempfile
import unittest
from pathlib import Path

from driver import Desktop, Program, bare_environment
from games import GAMES
from shipped import BUILD, PROGRAMS, ROOT, VERSION, files_naming, output_of, package


class Installed:
    """What holds for every way of installing. `install` fills a folder and returns the prefix in it."""

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="Zoë's game folder ")
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        cls.prefix = cls.install(cls.folder)

    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_each_program_continues_after_a_kill_through_a_symlink(self):
        for name in PROGRAMS:
            with self.subTest(name), Desktop() as desktop:
                link = self.home / f"play {name}"
                link.symlink_to(self.prefix / "bin" / name)
                with Program(desktop, [link, *GAMES[name].opening], self.home) as game:
                    GAMES[name].make_a_move(game)
                    game.kill()
                self.assertTrue((self.home / ".local/share" / name).is_dir())
                with Program(desktop, [link, "--continue"], self.home) as game:
                    GAMES[name].find_the_move_made(game)

    def test_each_program_answers_with_no_display(self):
        for name in PROGRAMS:
            with self.subTest(name):
                program, environment = self.prefix / "bin" / name, bare_environment(self.home)
                self.assertIn(VERSION, output_of(program, "--version", env=environment))
                self.assertRegex(output_of(program, *GAMES[name].question, env=environment), GAMES[name].answer)

    def test_names_no_folder_of_the_build(self):
        self.assertEqual(files_naming(self.prefix, ROOT, BUILD), [])

    def test_each_program_has_a_valid_menu_entry_and_metadata(self):
        share = self.prefix / "share"
        self.assertEqual(sorted(program.name for program in (self.prefix / "bin").iterdir()), PROGRAMS)
        for name in PROGRAMS:
            with self.subTest(name):
                self.assertEqual(output_of("desktop-file-validate", share / f"applications/{name}.desktop"), "")
                output_of("appstreamcli", "validate", "--no-net", share / f"metainfo/local.drnim.{name}.metainfo.xml")
                self.assertTrue((share / f"icons/hicolor/48x48/apps/{name}.png").is_file())
                entry = (share / f"applications/{name}.desktop").read_text(encoding="utf-8").splitlines()
                self.assertLessEqual({f"Exec={name}", f"Icon={name}"}, set(entry))
                metadata = (share / f"metainfo/local.drnim.{name}.metainfo.xml").read_text(encoding="utf-8")
                for code in ("de", "es", "fr", "pt_BR", "uk"):
                    self.assertTrue(any(line.startswith(f"Comment[{code}]=") for line in entry), code)
                    self.assertIn(f'<summary xml:lang="{code}">', metadata.replace("pt-BR", "pt_BR"))


class Packaged(Installed):
    """What holds for a package, which goes to systems other than the one that built it."""

    def test_each_program_uses_the_fmt_that_it_brings(self):
        for name in PROGRAMS:
            with self.subTest(name):
                libraries = output_of("ldd", self.prefix / "bin" / name)
                self.assertRegex(libraries, rf"libfmt\S+ => {re.escape(str(self.prefix))}/")

    def test_writes_a_worksheet_with_the_libharu_that_it_brings(self):
        program, sheet = self.prefix / "bin/drnim", self.home / "sheet.pdf"
        self.assertRegex(output_of("ldd", program), rf"libhpdf\S+ => {re.escape(str(self.prefix))}/")
        output_of(program, "worksheet", "--out", sheet, env=bare_environment(self.home), cwd=self.home)
        self.assertIn("Answer key", output_of("pdftotext", sheet, "-"))


class DebianPackage(Packaged, unittest.TestCase):
    @staticmethod
    def install(folder):
        output_of("dpkg-deb", "--extract", package(f"drnim_{VERSION}_*.deb"), folder)
        return folder / "usr"

    def test_passes_lintian(self):
        output_of("lintian", "--fail-on", "error,warning", package(f"drnim_{VERSION}_*.deb"))

    def test_depends_on_the_libraries(self):
        depends = output_of("dpkg-deb", "--field", package(f"drnim_{VERSION}_*.deb"), "Depends")
        for library in ("libsdl2-2.0", "libsdl2-image", "libsdl2-mixer", "libsdl2-ttf"):
            self.assertIn(library, depends)

    def test_depends_on_nothing_that_debian_13_has_renamed(self):
        depends = output_of("dpkg-deb", "--field", package(f"drnim_{VERSION}_*.deb"), "Depends")
        self.assertNotRegex(depends, "libfmt|libutf8proc|libhpdf")

    def test_keeps_every_licence(self):
        text = (self.prefix / "share/doc/drnim/copyright").read_text(encoding="utf-8")
        fonts, libraries = ("Braille Institute", "Montoreano"), ("Cincinnati", "Lohmann", "Zverovich", "Kanno")
        for holder in ("Dr. NIM developers", *fonts, *libraries):
            self.assertIn(holder, text)


class Archive(Packaged, unittest.TestCase):
    @staticmethod
    def install(folder):
        output_of("tar", "--extract", "--file", package(f"drnim-{VERSION}-linux-*.tar.gz"), "--directory", folder)
        (top,) = folder.iterdir()
        return top

    def test_each_program_plays_a_whole_game(self):
        for name in PROGRAMS:
            command = [self.prefix / "bin" / name, *GAMES[name].whole_game]
            with self.subTest(name), Desktop() as desktop, Program(desktop, command) as game:
                GAMES[name].play_to_the_end(game)

    def test_each_manual_page_has_every_option(self):
        for name in PROGRAMS:
            with self.subTest(name):
                manual = (self.prefix / f"share/man/man6/{name}.6").read_text(encoding="utf-8").replace("\\-", "-")
                option = re.compile(r"--[a-z][a-z-]+")
                options = set(option.findall(output_of(self.prefix / "bin" / name, "--help")))
                self.assertEqual(set(option.findall(manual)), options)


class CMakeInstall(Installed, unittest.TestCase):
    @staticmethod
    def install(folder):
        output_of("cmake", "--install", BUILD, "--prefix", folder / "first place")
        return (folder / "first place").rename(folder / "second place")
