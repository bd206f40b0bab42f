"""The targets that every game has, and the peers that set them."""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from benchmarks.probes import WindowWatch, cpu_percents, first_frame_seconds, frames_of_tour, keyboard_of, megabytes
from benchmarks.report import Report, frame_milliseconds, percentile
from case import write_user_file
from driver import Desktop, Frame, Program

Command = Sequence[str | Path]
Fields = Mapping[str, object]

IN_SOFTWARE = {"SDL_RENDER_DRIVER": "software"}
# Listing the controls would add to every frame.
GAME_ENVIRONMENT = {"DRNIM_CONTROL_LOG": None, **IN_SOFTWARE}
# GTK is spared the search for services that this desktop lacks.
PEER_ENVIRONMENT = {"NO_AT_BRIDGE": "1", "GTK_A11Y": "none", "GSETTINGS_BACKEND": "memory"}
LAUNCHES = 15
PRESSES = 200
GAMES = 1000


@contextmanager
def running(
    command: Command,
    window_manager: bool = False,
    settings: Fields = {},
    progress: Fields = {},
    environment: Mapping[str, str | None] = GAME_ENVIRONMENT,
) -> Iterator[Program]:
    """The game on a desktop of its own, as one who has played before has it."""
    with Desktop(window_manager=window_manager) as desktop:
        home, name = desktop.folder / "home", Path(command[0]).name
        write_user_file(home, name, "settings", **settings)
        write_user_file(home, name, "progress", knows_controls=True, seen_story=True, **progress)
        with Program(desktop, command, home, environment) as game:
            if environment.get("DRNIM_FRAME_LOG", True):
                game.wait_until(game.frames, "the first frame")
            game.focus()
            yield game


def tour(command: Command, *stops: str, **progress: object) -> list[Frame]:
    """The log of controls, which the clicks need, is written between frames."""
    with running(command, progress=progress, environment=IN_SOFTWARE) as game:
        return frames_of_tour(game, *stops)


def online_tour(command: Command, *way_online: str) -> list[Frame]:
    """An invitation to a game on a server of its own, the board, and a reaction."""
    with tempfile.TemporaryDirectory() as data:
        serve = [Path(command[0]).with_name("drnim-server"), "--listen", "127.0.0.1:0", "--data", data]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
            try:
                url = server.stdout.readline().split()[2]
                stops = ("#invite", "#start", "A n n", "#invite", "Escape", "#react", "#hello")
                return tour([*command, "--server", url], *way_online, *stops)
            finally:
                server.terminate()


def peer(desktop: Desktop, name: str, home: Path | None = None) -> Program:
    return Program(desktop, [f"/usr/games/{name}"], home, PEER_ENVIRONMENT)


def launch_seconds(desktop: Desktop, command: Command, home: Path) -> float:
    with Program(desktop, command, home, GAME_ENVIRONMENT) as game:
        return float(first_frame_seconds(game))


def peer_launch_seconds(desktop: Desktop, home: Path) -> float:
    with closing(WindowWatch(desktop)) as watch, peer(desktop, "sgt-mines", home) as mines:
        return float(watch.wait_for_window() - mines.started_at)


def launch(report: Report, command: Command) -> None:
    first_starts, later_starts, their_starts = [], [], []
    with Desktop() as desktop, tempfile.TemporaryDirectory() as folder:
        # All of sgt-mines' timed starts are in a home that it has used before.
        their_home = Path(folder) / "peer"
        peer_launch_seconds(desktop, their_home)
        for index in range(LAUNCHES):
            home = Path(folder) / str(index)
            first_starts.append(launch_seconds(desktop, command, home))
            later_starts.append(launch_seconds(desktop, command, home))
            their_starts.append(peer_launch_seconds(desktop, their_home))
    their = 1000 * statistics.median(their_starts)
    for what, times, most in (
        ("Launch to first drawn frame", later_starts, 0.9),
        ("The very first launch", first_starts, 1.5),
    ):
        our = 1000 * statistics.median(times)
        target = f"{most}x sgt-mines' {their:.0f} ms"
        report.target(what, f"{our:.0f} ms, {our / their:.2f}x", target, our <= most * their)


def busiest_animation(report: Report, animations: Mapping[str, Sequence[Frame]]) -> None:
    for name, frames in animations.items():
        report.animation(name, frames)
    worst = max(frame_milliseconds(frames, 0.99) for frames in animations.values())
    report.target("Frame in the busiest animation, 99th percentile", f"{worst:.1f} ms", "6 ms", worst <= 6)
    longest = max(frame_milliseconds(frames, 1) for frames in animations.values())
    report.target("The longest frame", f"{longest:.1f} ms", "16 ms", longest <= 16)


def key_press(report: Report, command: Command, keys: Sequence[str]) -> None:
    """Each of the keys, pressed in turn over and over, must change the picture."""
    delays = []
    with running(command) as game, keyboard_of(game.desktop) as keyboard:
        time.sleep(1)
        for index in range(PRESSES):
            seen = len(game.frames())
            sent = keyboard.press(keys[index % len(keys)])
            time.sleep(0.04)
            game.wait_for_presses(index + 1)
            delays.append(1000 * (next(frame.end for frame in game.frames()[seen:] if frame.presses) - sent))
    slow = percentile(delays, 0.99)
    measured = f"{statistics.median(delays):.1f} ms; 99th percentile {slow:.1f} ms"
    report.target("Key press to the frame that shows it", measured, "one frame: 16.7 ms", slow <= 1000 / 60)


def cpu(report: Report, command: Command) -> None:
    # Like hex-a-hop, it writes no log meanwhile.
    unlogged = {**GAME_ENVIRONMENT, "DRNIM_FRAME_LOG": None}
    with running(command, window_manager=True, environment=unlogged) as game:
        with Desktop(window_manager=True) as desktop, peer(desktop, "hex-a-hop") as hex_a_hop:
            our, their = cpu_percents(game, hex_a_hop)
        measured, target = f"{our:.2f}%, {our / their:.2f}x", f"0.2x hex-a-hop's {their:.1f}%"
        report.target("CPU, waiting for the player", measured, target, our <= 0.2 * their)
        other = game.desktop.start("xev")
        game.wait_until(lambda: game.desktop.run("xdotool", "getwindowfocus", check=False) != game.window, "a rival")
        [unfocused] = cpu_percents(game)
        other.terminate()
        game.desktop.run("xdotool", "windowminimize", "--sync", game.window)
        [minimised] = cpu_percents(game)
    measured = f"{unfocused:.1f}%; {minimised:.1f}%"
    report.target("CPU, unfocused; minimised", measured, "under 1%", max(unfocused, minimised) < 1)


def memory(report: Report, command: Command, play: Callable[[Program], None]) -> None:
    with running(command) as game:
        play(game)
        our = megabytes(game.process.pid, "VmHWM")
    report.target("Peak memory in a whole game", f"{our:.1f} MB", "50 MB", our <= 50)


def growth(report: Report, command: Command, play_again: Callable[[Program], None]) -> None:
    sizes = []
    with running(command, settings={"reduced_motion": True}) as game:
        for _ in range(GAMES):
            play_again(game)
            # The system takes back the pages of files as it pleases, which would hide a rise.
            sizes.append(megabytes(game.process.pid, "RssAnon"))
    # Free memory is given back every few seconds, so single readings differ by a megabyte.
    early, late = statistics.median(sizes[75:125]), statistics.median(sizes[-50:])
    measured = f"{early:.1f} MB; {late:.1f} MB"
    report.target(f"Memory after 100 games; after {GAMES:,}", measured, "flat: within 1 MB", late - early < 1)
