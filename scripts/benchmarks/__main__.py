"""Measure our games beside two others, and print the tables of docs/performance.md."""

import argparse
import sys
from pathlib import Path

from benchmarks import drnim, swamp
from benchmarks.report import Report

GAMES = {"drnim": drnim.MEASUREMENTS, "swamp": swamp.MEASUREMENTS}
NAMES = list(drnim.MEASUREMENTS | swamp.MEASUREMENTS)

parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(NAMES)} (default: all)")
parser.add_argument("--game", choices=GAMES, help="measure only this game")
parser.add_argument("--build", type=Path, metavar="DIR", help="measure the games in this folder, and build nothing")
options = parser.parse_args()
if unknown := [name for name in options.names if name not in NAMES]:
    parser.error("no such measurement: " + ", ".join(unknown))

for game in [options.game] if options.game else GAMES:
    report = Report()
    for name, measure in GAMES[game].items():
        if name in (options.names or NAMES):
            print(f"Measuring {game}: {name}", file=sys.stderr)
            measure(options.build.resolve(), report)
    print(f"## {game}\n\n{report.markdown()}\n", flush=True)
