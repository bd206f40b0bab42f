"""No acknowledged move is lost or doubled, whatever happens to the requests and to the server.

CHAOS_SEED in the environment picks another run.
"""

import contextlib
import os
import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from chaos import Chaos
from running import GAMES, PATIENCE, ROOT, ServerCase, request_bytes

KILLS = 100
SEED = os.environ.get("CHAOS_SEED", "1")


def nim_script(luck):
    """Moves are often alike, so one that was played twice would be legal."""
    piles = [luck.randint(3, 9) for _ in range(3)]
    game = {"game": "nim", "setup": {"piles": list(piles), "opponent": "human"}}
    moves = []
    while any(piles):
        pile = luck.choice([index for index, drops in enumerate(piles) if drops])
        moves.append({"pile": pile, "take": min(piles[pile], luck.randint(1, 2))})
        piles[pile] -= moves[-1]["take"]
    return game, moves


def swamp_script(luck):
    lines = (ROOT / "tests/samples/swamp-games.txt").read_text(encoding="utf-8").splitlines()
    title, moves = luck.choice([line for line in lines if line.startswith("swamp human,human seed")]).split(": ")
    setup = {"seed": int(title.split("seed")[1]), "seats": ["human", "human"]}
    return {"game": "swamp", "setup": setup}, moves.split(", ")


@dataclass
class Table:
    """What the players of one game have been told."""

    path: str
    script: list
    tokens: list = field(default_factory=list)
    moves: list = field(default_factory=list)


class ChaosTest(ServerCase):
    def ask(self, luck, status, *request):
        """Repeats the very same request until it is answered, as a client does."""
        while not (answer := self.chaos.carry(request_bytes(*request), luck)):
            pass
        self.assertEqual(answer.status, status, f"{request[:3]}: {answer.body}")
        return answer.json

    def hear(self, table, game):
        """Whatever the server has told of, it must tell of ever after, and nothing that was not sent."""
        self.assertEqual(game["moves"][: len(table.moves)], table.moves, "an acknowledged move is lost")
        self.assertEqual(game["moves"], table.script[: len(game["moves"])], "a move is doubled")
        table.moves = game["moves"]

    def sit_down(self, luck, make_script):
        body, script = make_script(luck)
        table = Table(f"{GAMES}/{self.ask(luck, 201, 'POST', GAMES, body)['code']}", script)
        for seat in range(2):
            claim = {"name": f"Player {seat}", "claim": luck.randbytes(16).hex()}
            seated = self.ask(luck, 201, "POST", f"{table.path}/seats", claim)
            self.assertEqual(seated["seat"], seat)
            table.tokens.append(seated["token"])
        return table

    def play(self, luck, table):
        game = self.ask(luck, 200, "GET", table.path)
        while len(table.moves) < len(table.script):
            ply, seat = len(table.moves), game["to_move"]
            body = {"ply": ply, "move": table.script[ply]}
            game = self.ask(luck, 200, "POST", f"{table.path}/moves", body, table.tokens[seat])
            self.assertEqual(len(game["moves"]), ply + 1, "an acknowledged move is lost or doubled")
            self.hear(table, game)
            if game["to_move"] != seat:
                news = f"{table.path}?after={ply}&wait=1"
                self.hear(table, self.ask(luck, 200, "GET", news, None, table.tokens[1 - seat]))

    def keep_playing(self, number):
        luck = random.Random(f"{SEED} table {number}")
        tables = []
        try:
            while not self.chaos.is_calm:
                tables.append(self.sit_down(luck, [nim_script, swamp_script][number % 2]))
                self.play(luck, tables[-1])
        finally:
            self.chaos.calm_down()
        return tables

    def test_no_acknowledged_move_is_lost_or_doubled(self):
        self.chaos = chaos = Chaos(self.data)
        self.addCleanup(lambda: chaos.server.stop())
        self.addCleanup(chaos.await_stragglers)
        luck = random.Random(f"{SEED} kills")
        with ThreadPoolExecutor(6) as pool:
            players = [pool.submit(self.keep_playing, number) for number in range(6)]
            try:
                for _ in range(KILLS):
                    chaos.kill_and_restart(luck, PATIENCE)
            finally:
                chaos.calm_down()
            tables = [table for player in players for table in player.result()]
        chaos.await_stragglers()

        chaos.server.stop()
        server = self.serve("--crowd", "1000")
        for table in tables:
            game = server.ask("GET", table.path).json
            self.assertEqual(game["moves"], table.script)
            self.assertEqual(game["revision"], len(table.tokens) + len(table.script))
        with contextlib.closing(sqlite3.connect(self.data / "games.sqlite")) as database:
            self.assertEqual(database.execute("PRAGMA integrity_check").fetchall(), [("ok",)])
        for event in ("dropped", "answer dropped", "repeated", "delayed", "repeated late", "deeds cut off"):
            self.assertGreater(chaos.counts[event], 0, event)
        print(f"{len(tables)} games, {sum(len(table.moves) for table in tables)} moves: {dict(chaos.counts)}")
