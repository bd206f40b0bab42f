"""Measures a running program from outside. It knows no game."""

import ctypes
import re
import select
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from driver import TIMEOUT, Desktop, Frame, Program, stop

SETTLING_SECONDS = 3
CPU_SECONDS = 10
STOP_SECONDS = 0.5


def cpu_seconds(program: Program) -> float:
    """By its own clock, since /proc counts in hundredths."""
    clock = ctypes.c_int()
    if program.process.poll() is not None or ctypes.CDLL(None).clock_getcpuclockid(
        program.process.pid, ctypes.byref(clock)
    ):
        raise RuntimeError(f"{program.process.args[0]} ended: {program.output()}")
    return time.clock_gettime(clock.value)


def cpu_percents(*programs: Program) -> list[float]:
    """Of one core, for all their threads, once they have settled. The machine's speed varies, so it is one span."""
    time.sleep(SETTLING_SECONDS)
    used, start = [cpu_seconds(program) for program in programs], time.monotonic()
    time.sleep(CPU_SECONDS)
    span = time.monotonic() - start
    return [100 * (cpu_seconds(program) - before) / span for program, before in zip(programs, used, strict=True)]


def megabytes(pid: int, field: str = "VmRSS") -> float:
    """Resident now, or with VmHWM at the peak."""
    return int(re.findall(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


def first_frame_seconds(game: Program) -> float:
    """The game then stays for a moment, as no player would close it sooner."""
    seconds = float(game.wait_until(game.frames, "the first frame")[0].end - game.started_at)
    time.sleep(0.5)
    return seconds


def frames_after(game: Program, keys: str, seconds: float) -> list[Frame]:
    """Those from the first of the keys until so long after the last, without the idle frames around them."""
    seen, presses = len(game.frames()), game.presses()
    game.press(*keys.split())
    game.wait_for_presses(presses + len(keys.split()))
    time.sleep(seconds + 0.1)
    frames = game.frames()[seen:]
    pressed = [frame.start for frame in frames if frame.presses]
    return [frame for frame in frames if pressed[0] <= frame.start <= pressed[-1] + seconds]


def frames_of_tour(game: Program, *stops: str) -> list[Frame]:
    """A stop is keys, or # and a control to click. Its frames are those of the next half second."""
    frames = []
    for stop_at in stops:
        if stop_at.startswith("#"):
            seen = len(game.frames())
            game.click_control(stop_at[1:])
            time.sleep(STOP_SECONDS)
            frames += game.frames()[seen:]
        else:
            frames += frames_after(game, stop_at, STOP_SECONDS)
    return frames


class WindowWatch:
    """Learns from the X server when a window is shown, with no polling to slow the program down."""

    def __init__(self, desktop: Desktop) -> None:
        self._xev = desktop.start("xev", "-root", "-event", "substructure", stdout=subprocess.PIPE, bufsize=0)
        time.sleep(0.3)

    def wait_for_window(self) -> float:
        told = b""
        while b"MapNotify" not in told:
            if not select.select([self._xev.stdout], [], [], TIMEOUT)[0]:
                raise RuntimeError("no window was shown")
            told += self._xev.stdout.read(4096)
        return time.monotonic()

    def close(self) -> None:
        stop(self._xev)
        self._xev.stdout.close()


class Keyboard:
    """Presses keys from this process: starting xdotool takes longer than the delay to be measured."""

    def __init__(self, display: ctypes.c_void_p, xlib: ctypes.CDLL) -> None:
        self._display = display
        self._xlib = xlib
        self._xtest = ctypes.CDLL("libXtst.so.6")

    def press(self, key: str) -> float:
        """Returns the time."""
        code = self._xlib.XKeysymToKeycode(self._display, self._xlib.XStringToKeysym(key.encode())) & 0xFF
        for down in (True, False):
            self._xtest.XTestFakeKeyEvent(self._display, code, down, 0)
        sent = time.monotonic()
        self._xlib.XFlush(self._display)
        return sent


@contextmanager
def keyboard_of(desktop: Desktop) -> Iterator[Keyboard]:
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(desktop.display.encode()))
    try:
        yield Keyboard(display, xlib)
    finally:
        xlib.XCloseDisplay(display)
