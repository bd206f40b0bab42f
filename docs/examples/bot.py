#!/usr/bin/env python3
"""Joins a game of plain Nim and plays it perfectly. Usage: bot.py http://127.0.0.1:8643 K7M2XP49C

docs/api.md describes the requests.
"""

import argparse
import http.client
import json
import secrets
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
from functools import reduce
from operator import xor
from typing import Any

Json = dict[str, Any]

WAIT_SECONDS = 25
PAUSES = (0.25, 0.5, 1, 2, 4, 8, 15, 30)  # Seconds between tries, which outlast a restart of the server.


class Refusal(Exception):
    def __init__(self, status: int, cause: str) -> None:
        super().__init__(cause)
        self.status = status


def ask(url: str, body: Json | None = None, token: str = "") -> Json:
    """GETs, or POSTs the body. Every request of this bot is safe to repeat, so it tries until it is answered."""
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    request = urllib.request.Request(url, None if body is None else json.dumps(body).encode(), headers)
    for pause in PAUSES:
        try:
            with urllib.request.urlopen(request, timeout=WAIT_SECONDS + 10) as response:
                answer: Json = json.load(response)
                return answer
        except urllib.error.HTTPError as error:
            if error.code != 429 and error.code < 500:
                raise Refusal(error.code, json.load(error)["error"]) from None
            trouble = str(error)
        except (OSError, http.client.HTTPException) as error:
            trouble = str(error)
        print(f"{trouble}; trying again", file=sys.stderr)
        time.sleep(pause)
    raise ConnectionError("the server does not answer")


def is_plain_nim(game: Json) -> bool:
    setup = game["setup"]
    return game["game"] == "nim" and setup["rule"] == "plain" and not setup["misere"] and not setup["max_take"]


def piles_of(game: Json) -> list[int]:
    """The server gives the opening and the moves, not the position."""
    piles = list(game["setup"]["piles"])
    for move in game["moves"]:
        piles[move["pile"]] -= move["take"]
    return piles


def best_move(piles: list[int]) -> Json:
    """Leaves piles whose XOR is 0. If it is 0 already, no move wins, so one drop gives the most room for a slip."""
    total = reduce(xor, piles)
    for index, pile in enumerate(piles):
        if pile ^ total < pile:
            return {"pile": index, "take": pile - (pile ^ total)}
    return {"pile": piles.index(max(piles)), "take": 1}


def next_request(game: Json, seat: int) -> tuple[str, Json] | None:
    """What the game needs of this seat, if anything."""
    take_back = game["take_back"]
    if game["seats"][seat]["holder"] == "computer":
        return "come-back", {}
    if take_back and seat in take_back["awaited"]:
        return "consent", {"agree": True, "number": take_back["number"]}
    if game["to_move"] == seat:
        # With ply and take_backs, a copy that comes late can never be played as another move.
        return "moves", {"ply": len(game["moves"]), "take_backs": game["take_backs"], "move": best_move(piles_of(game))}
    return None


def play(url: str, name: str) -> bool:
    """Returns whether the bot has won."""
    game = ask(url)
    if not is_plain_nim(game):
        raise ValueError("this bot plays only plain Nim")
    # With a claim, a repeat gets the same seat and not a second one.
    seated = ask(f"{url}/seats", {"name": name, "picture": "robot", "claim": secrets.token_hex(16)})
    seat, token = seated["seat"], seated["token"]
    while game["to_move"] is not None:
        if request := next_request(game, seat):
            try:
                game = ask(f"{url}/{request[0]}", request[1], token)
                continue
            except Refusal as refusal:
                # 409 says that the game has moved on, and the wait below then ends at once.
                if refusal.status != 409:
                    raise
        # The token tells the others that the bot is still there.
        game = ask(f"{url}?revision={game['revision']}&wait={WAIT_SECONDS}", token=token)
    return seat in game["winners"]


def main() -> None:
    parser = argparse.ArgumentParser(description="Joins a game of plain Nim and plays it perfectly.")
    parser.add_argument("server", help="such as http://127.0.0.1:8643")
    parser.add_argument("code", help="the game's code")
    parser.add_argument("--name", default="Bot")
    options = parser.parse_args()
    server = options.server if "://" in options.server else f"http://{options.server}"
    try:
        has_won = play(f"{server.rstrip('/')}/api/v1/games/{urllib.parse.quote(options.code, safe='')}", options.name)
    except (Refusal, ConnectionError, ValueError) as error:
        sys.exit(f"bot.py: {error}")
    print("I won." if has_won else "I lost.")


if __name__ == "__main__":
    main()
