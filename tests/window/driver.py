"""Drives a game in a real window on a private X server. It knows no game's rules and needs only the standard library.

    with Desktop() as desktop, Program(desktop, ["build/drnim", "--piles", "1"]) as game:
        game.wait_for_title("Dr. NIM: your turn (1)")
        game.press("1", "Return")
        game.wait_for_title("Dr. NIM: you win")

Every wait is for a state. The time-out only ends a test that has already failed.
"""

import os
import re
import select
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

TIMEOUT = 60.0
POLL_INTERVAL = 0.02

Value = TypeVar("Value")


class Frame(NamedTuple):
    """A line of DRNIM_FRAME_LOG. Times are on the clock of time.monotonic()."""

    start: float
    end: float
    presses: int
    scene: str
    cpu: float


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2


def wait_until(probe: Callable[[], Value | None], complaint: Callable[[], str]) -> Value:
    """The first true value that `probe` returns."""
    deadline = time.monotonic() + TIMEOUT
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out: {complaint()}")
        time.sleep(POLL_INTERVAL)
    return value


def stop(process: subprocess.Popen) -> None:
    process.terminate()
    try:
        process.wait(TIMEOUT)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def bare_environment(home: Path) -> dict[str, str]:
    """Nothing in it leads to the user's own files, screen or speakers."""
    passed_on = ("PATH", "LD_LIBRARY_PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS", "LSAN_OPTIONS")
    return {name: os.environ[name] for name in passed_on if name in os.environ} | {
        "HOME": str(home),
        "XDG_RUNTIME_DIR": str(home),
        "LANG": "C.UTF-8",
        "SDL_AUDIODRIVER": "dummy",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    }


class Desktop:
    """An X server of our own. Full screen and minimising need the window manager."""

    def __init__(self, size: tuple[int, int] = (1920, 1080), window_manager: bool = False) -> None:
        self.size = size
        self.has_window_manager = window_manager
        self._folder = tempfile.TemporaryDirectory(prefix="desktop-")
        self.folder = Path(self._folder.name)
        self.framebuffer = self.folder / "Xvfb_screen0"
        self._processes: list[subprocess.Popen] = []
        try:
            self.display = self._start_server()
            self._environment = bare_environment(self.folder) | {"DISPLAY": self.display}
            if window_manager:
                self._start_window_manager()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> "Desktop":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        while self._processes:
            stop(self._processes.pop())
        self._folder.cleanup()

    def run(self, *command: object, check: bool = True) -> str:
        """The output of an X tool."""
        words = [str(word) for word in command]
        done = subprocess.run(words, env=self._environment, capture_output=True, text=True, timeout=TIMEOUT)
        if check and done.returncode != 0:
            raise AssertionError(f"{' '.join(words)} failed: {done.stderr}")
        return done.stdout.rstrip("\n")

    def start(self, *command: object, **options: object) -> subprocess.Popen:
        """Starts an X client that lasts no longer than the desktop."""
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
        self._processes.append(subprocess.Popen([str(word) for word in command], env=self._environment, **options))
        return self._processes[-1]

    def set_layout(self, layout: str) -> None:
        self.run("setxkbmap", layout)

    def _start_server(self) -> str:
        reader, writer = os.pipe()
        screen = f"{self.size[0]}x{self.size[1]}x24"
        # Without -noreset the server forgets its keyboard layout whenever its last client leaves.
        command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", screen, "-fbdir", str(self.folder)]
        command += ["-noreset", "-nolisten", "tcp"]
        with open(reader) as answer, open(self.folder / "errors", "w") as errors:
            try:
                self._processes.append(subprocess.Popen(command, pass_fds=[writer], stdout=errors, stderr=errors))
            finally:
                os.close(writer)
            number = answer.readline().strip() if select.select([answer], [], [], TIMEOUT)[0] else ""
        if not number:
            raise AssertionError(f"Xvfb did not start: {(self.folder / 'errors').read_text()}")
        return f":{number}"

    def _start_window_manager(self) -> None:
        # It announces itself on the root window before it is ready, but runs this command only afterwards.
        ready = self.folder / "managed"
        self.start("openbox", "--sm-disable", "--startup", f"touch '{ready}'")
        wait_until(ready.exists, lambda: "openbox did not start")


class Program:
    """A program on the desktop, started from an empty folder. Its home is temporary unless one is given.

    A variable that is None in `environment` is left unset.
    """

    def __init__(
        self,
        desktop: Desktop,
        command: Sequence[str | Path],
        home: Path | None = None,
        environment: Mapping[str, str | None] | None = None,
    ) -> None:
        self.desktop = desktop
        self._folder = tempfile.TemporaryDirectory(prefix="program-")
        self.folder = Path(self._folder.name)
        self.home = home or self.folder / "Zoë's home"
        self.home.mkdir(parents=True, exist_ok=True)
        (self.folder / "elsewhere").mkdir()
        logs = {"DRNIM_FRAME_LOG": str(self.folder / "frames"), "DRNIM_CONTROL_LOG": str(self.folder / "controls")}
        variables = bare_environment(self.home) | {"DISPLAY": desktop.display} | logs | dict(environment or {})
        executable = os.path.abspath(command[0]) if os.sep in str(command[0]) else command[0]
        self._window = ""
        self._frames: list[Frame] = []
        self._log_read = 0
        with open(self.folder / "output", "w") as output:
            self.started_at = time.monotonic()
            self.process = subprocess.Popen(
                [executable, *command[1:]],
                cwd=self.folder / "elsewhere",
                env={name: value for name, value in variables.items() if value is not None},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )

    def __enter__(self) -> "Program":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        stop(self.process)
        self._folder.cleanup()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def wait_for_exit(self) -> int:
        self.wait_until(lambda: self.process.poll() is not None, "its exit")
        return self.process.returncode

    def output(self) -> str:
        """Standard output and standard error so far."""
        return (self.folder / "output").read_text(errors="replace")

    def wait_until(self, probe: Callable[[], Value | None], what: str) -> Value:
        """Fails at once if the program ends first."""

        def probe_while_running() -> Value | None:
            ended = self.process.poll() is not None
            value = probe()
            if ended and not value:
                raise AssertionError(f"exit status {self.process.returncode} before {what}: {self.output()}")
            return value

        return wait_until(probe_while_running, lambda: f"waiting for {what}; {self._describe()}")

    @property
    def window(self) -> str:
        """The id of its window, once that is shown."""
        if not self._window:
            search = ("xdotool", "search", "--onlyvisible", "--pid", self.process.pid)
            self._window = self.wait_until(lambda: self.desktop.run(*search, check=False).split(), "a window")[-1]
            self.focus()
        return self._window

    def focus(self) -> None:
        verb = "windowactivate" if self.desktop.has_window_manager else "windowfocus"

        def take_focus() -> bool:
            return self.desktop.run("xdotool", verb, self.window, "getwindowfocus", check=False) == self.window

        self.wait_until(take_focus, "the focus")

    def title(self) -> str:
        title = self.desktop.run("xdotool", "getwindowname", self.window, check=False)
        if not title:
            # SDL replaces its window when it changes to OpenGL.
            self._window = ""
        return title

    def wait_for_title(self, expected: str | re.Pattern[str]) -> str:
        """A pattern must match the whole title."""
        pattern = re.compile(re.escape(expected)) if isinstance(expected, str) else expected
        return self.wait_until(lambda: pattern.fullmatch(self.title()), f"the title {expected!r}").group()

    def area(self) -> Area:
        """Of the window on the screen, without its frame."""
        report = self.desktop.run("xwininfo", "-id", self.window)
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return Area(*(int(re.findall(rf"{name}: +(-?\d+)", report)[0]) for name in names))

    def resize(self, width: int, height: int) -> None:
        self.desktop.run("xdotool", "windowmove", self.window, 0, 0, "windowsize", self.window, width, height)
        self.wait_until(lambda: self.area()[2:] == (width, height), f"a size of {width}x{height}")

    def press(self, *keys: str) -> None:
        """Keys as xdotool names them ("Return", "ctrl+z"), or X key codes of two digits or more."""
        self._send("key", "--delay", 0, *keys)

    def write(self, text: str) -> None:
        self._send("type", "--delay", 0, "--", text)

    def hold(self, key: str) -> None:
        self._send("keydown", key)

    def release(self, key: str) -> None:
        self.desktop.run("xdotool", "keyup", key)

    def point(self, x: int, y: int) -> None:
        """In pixels from the window's corner."""
        self._send("mousemove", "--window", self.window, x, y)

    def click(self, x: int, y: int, button: int = 1) -> None:
        self._send("mousemove", "--window", self.window, x, y, "mousedown", button, "mouseup", button)

    def frames(self) -> list[Frame]:
        """All that the game has drawn so far."""
        log = self.folder / "frames"
        if log.exists():
            with open(log, "rb") as file:
                file.seek(self._log_read)
                text = file.read()
            whole_lines = text[: text.rfind(b"\n") + 1]
            self._log_read += len(whole_lines)
            for start, end, presses, scene, cpu in map(str.split, whole_lines.decode().splitlines()):
                self._frames.append(Frame(float(start), float(end), int(presses), scene, float(cpu)))
        return self._frames

    def scene(self) -> str:
        frames = self.frames()
        return frames[-1].scene if frames else ""

    def wait_for_scene(self, scene: str) -> None:
        self.wait_until(lambda: self.scene() == scene, f"the scene {scene!r}")

    def presses(self) -> int:
        """How many the game has taken and shown. A key's repeats count, and a click counts twice: down and up."""
        return sum(frame.presses for frame in self.frames())

    def wait_for_presses(self, count: int) -> None:
        self.wait_until(lambda: self.presses() >= count, f"press {count} to be shown")

    def controls(self) -> dict[str, Area]:
        """Those of the last frame by their ids, in pixels."""
        log = self.folder / "controls"
        lines = log.read_text().splitlines() if log.exists() else []
        return {name: Area(*map(int, numbers)) for name, *numbers in (line.rsplit(" ", 4) for line in lines)}

    def control(self, name: str) -> Area:
        return self.wait_until(lambda: self.controls().get(name), f"the control {name!r}")

    def click_control(self, name: str) -> None:
        """Returns once the game has shown the click."""
        place = self.control(name).centre
        before = self.presses()
        self.click(*place)
        self.wait_for_presses(before + 2)

    def _send(self, *arguments: object) -> None:
        # Input that is sent before the window has the focus is lost.
        if self.window:
            self.desktop.run("xdotool", *arguments)

    def _describe(self) -> str:
        title = self.title() if self._window else None
        return f"the title is {title!r}, the scene {self.scene()!r} and the output {self.output()!r}"
