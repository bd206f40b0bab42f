"""Tries the Windows zip under Wine, unpacked into a folder whose name has spaces and letters of two alphabets."""

import json
import os
import pty
import re
import select
import subprocess
import sys
import tempfile
import tty
import unittest
import urllib.request
import zipfile
from pathlib import Path

from driver import TIMEOUT, Desktop, Program, stop
from drnim.player import WON, move_by_clicks, play_out, winning_move
from games import GAMES
from shipped import BUILD, PROGRAMS, ROOT, VERSION, files_naming, output_of, package

SYSTEM_LIBRARIES = set(
    "advapi32 bcrypt crypt32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32 version winmm "
    "ws2_32".split()
)


class WindowsZip(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        with zipfile.ZipFile(package(f"drnim-{VERSION}-windows-*.zip")) as archive:
            archive.extractall(folder / "Zoë's игры")
        (cls.game,) = (folder / "Zoë's игры").iterdir()

        cls.desktop = cls.enterClassContext(Desktop())
        # The overrides keep Wine from offering downloads and from writing menu entries.
        cls.wine = {
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        }
        cls.environment = cls.wine | {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "DISPLAY": cls.desktop.display,
        }
        # Wine's services would hold a test's pipes open if they started with it.
        (folder / "wine").mkdir()
        quiet = {"env": cls.environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "check": True}
        subprocess.run(["wineserver", "--persistent"], **quiet)
        cls.addClassCleanup(subprocess.run, ["wineserver", "--kill"], **quiet)
        subprocess.run(["wine", "wineboot", "--init"], timeout=5 * TIMEOUT, **quiet)

    def start(self, name, *arguments, **variables):
        return Program(self.desktop, ["wine", self.game / f"{name}.exe", *arguments], environment=self.wine | variables)

    def run_piped(self, program, *arguments, text=""):
        command = ["wine", self.game / program, *arguments]
        return subprocess.run(
            command, input=text, capture_output=True, encoding="utf-8", env=self.environment, timeout=TIMEOUT
        )

    def test_each_program_plays_a_whole_game(self):
        # The other tests draw with Direct3D, which Wine emulates too slowly for a long game.
        for name in PROGRAMS:
            with self.subTest(name), self.start(name, *GAMES[name].whole_game, SDL_RENDER_DRIVER="software") as game:
                GAMES[name].play_to_the_end(game)

    def test_each_program_plays_on_in_ukrainian_with_no_voice(self):
        for name in PROGRAMS:
            with self.subTest(name), self.start(name, *GAMES[name].opening, "--speak", "--lang", "uk") as game:
                GAMES[name].make_a_move(game)

    def start_beside(self, *command):
        process = self.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        self.addCleanup(stop, process)
        return process

    def test_joins_a_game_online_and_beats_the_example_bot(self):
        data = self.enterContext(tempfile.TemporaryDirectory())
        server = self.start_beside(BUILD / "drnim-server", "--listen", "127.0.0.1:0", "--data", data)
        url = re.search(r"http://[\d.:]+", server.stdout.readline()).group()
        opening = json.dumps({"game": "nim", "setup": {"piles": [3, 5, 5], "opponent": "human"}})
        with urllib.request.urlopen(f"{url}/api/v1/games", opening.encode(), TIMEOUT) as answer:
            code = json.load(answer)["code"]
        with self.start("drnim", "--join", f"{url}/drnim/#join={code}", SDL_RENDER_DRIVER="software") as game:
            game.control("sit")
            game.write("Ann")
            game.press("Return")
            game.wait_for_scene("seats")
            bot = self.start_beside(sys.executable, ROOT / "docs/examples/bot.py", url, code)
            game.wait_for_scene("play")
            self.assertEqual(play_out(game, winning_move, move_by_clicks), WON)
            self.assertEqual(bot.communicate(timeout=TIMEOUT)[0], "I lost.\n")

    def test_each_program_continues_after_a_kill(self):
        for name in PROGRAMS:
            with self.subTest(name):
                with self.start(name, *GAMES[name].opening) as game:
                    GAMES[name].make_a_move(game)
                    game.kill()
                with self.start(name, "--continue") as game:
                    GAMES[name].find_the_move_made(game)

    def test_each_program_answers_through_its_launcher(self):
        for name in PROGRAMS:
            with self.subTest(name):
                self.assertIn(VERSION, self.run_piped(f"{name}.com", "--version").stdout)
                done = self.run_piped(f"{name}.com", *GAMES[name].question)
                self.assertRegex(done.stdout, GAMES[name].answer)
                self.assertEqual(done.returncode, 0)

    def test_solves_through_pipes(self):
        for program in ("drnim.exe", "drnim.com"):
            with self.subTest(program):
                done = self.run_piped(program, "solve", "--json", text="15 10 3\n1 1\n")
                self.assertEqual([json.loads(line)["nim_sum"] for line in done.stdout.splitlines()], [6, 0])
                self.assertEqual(done.returncode, 0)

    def test_writes_a_worksheet(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        done = self.run_piped("drnim.com", "worksheet", "--topic", "binary", "--out", f"Z:{folder}/Zoë.pdf")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertIn("Answer key", subprocess.check_output(["pdftotext", f"{folder}/Zoë.pdf", "-"], text=True))

    def test_takes_arguments_in_any_alphabet(self):
        for program in ("drnim.exe", "drnim.com"):
            with self.subTest(program):
                done = self.run_piped(program, "solve", "три")
                self.assertIn('"три"', done.stderr)
                self.assertEqual(done.returncode, 2)

    def test_solves_in_a_terminal(self):
        terminal, other_end = pty.openpty()
        self.addCleanup(os.close, terminal)
        # Otherwise a Return typed before Wine reads the terminal turns into a line feed.
        tty.setraw(other_end)
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), other_end)
        shell = subprocess.Popen(["wine", "cmd"], cwd=self.game, env=self.environment, start_new_session=True, **streams)
        self.addCleanup(shell.wait)
        self.addCleanup(shell.kill)
        os.close(other_end)

        def expect(text):
            shown = b""
            # Wine puts cursor codes between the characters.
            while text.encode() not in re.sub(rb"\x1b\[[?\d;]*[A-Za-z]", b"", shown):
                self.assertTrue(select.select([terminal], [], [], TIMEOUT)[0], f"no {text} in {shown}")
                shown += os.read(terminal, 4096)

        expect(">")
        os.write(terminal, b"drnim solve --json\r15 10 3\r")
        expect('"nim_sum":6')
        os.write(terminal, b"1 1\r")
        expect('"nim_sum":0')

    def test_each_program_is_self_contained_and_has_no_console(self):
        for name in PROGRAMS:
            with self.subTest(name):
                headers = output_of("x86_64-w64-mingw32-objdump", "--private-headers", self.game / f"{name}.exe")
                self.assertIn("(Windows GUI)", headers)
                libraries = set(re.findall(r"dll name: (\S+)\.dll", headers.lower()))
                self.assertIn("kernel32", libraries)
                self.assertEqual(libraries - SYSTEM_LIBRARIES, set())

    def test_each_program_has_its_icon_and_version(self):
        for name in PROGRAMS:
            with self.subTest(name):
                program = (self.game / f"{name}.exe").read_bytes()
                self.assertTrue((ROOT / f"cmake/packaging/{name}/icons/256.png").read_bytes() in program)
                self.assertTrue(f"ProductVersion\0{VERSION}".encode("utf-16-le") in program)

    def test_each_program_scales_for_each_monitor(self):
        for name in PROGRAMS:
            with self.subTest(name):
                self.assertTrue(b">PerMonitorV2, PerMonitor</dpiAwareness>" in (self.game / f"{name}.exe").read_bytes())

    def test_names_no_folder_of_the_build(self):
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        self.assertEqual(files_naming(self.game, ROOT, BUILD, cache), [])
