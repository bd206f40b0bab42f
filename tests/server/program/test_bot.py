"""The example bot of docs/api.md."""

import os
import subprocess
import sys

from running import NIM, PATIENCE, ROOT, ServerCase


class BotTest(ServerCase):
    def start_bot(self, server, path):
        command = [sys.executable, ROOT / "docs/examples/bot.py", server.url, path.split("/")[-1].lower()]
        direct = os.environ | {"no_proxy": "*"}
        bot = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=direct)
        self.enterContext(bot)
        self.addCleanup(bot.kill)
        return bot

    def test_it_beats_dr_nim_when_that_can_be_done(self):
        server = self.serve()
        for piles, verdict, winner in (([31, 17, 9, 6, 28], "I won.\n", 0), ([1, 2, 3], "I lost.\n", 1)):
            with self.subTest(piles):
                path, _ = server.host({"game": "nim", "setup": {"piles": piles}}, people=0)
                self.assertEqual(self.start_bot(server, path).communicate(timeout=PATIENCE), (verdict, ""))
                self.assertEqual(server.ask("GET", path).json["winners"], [winner])

    def test_it_plays_a_person_through_a_kill_and_a_take_back(self):
        server = self.serve()
        path, (token,) = server.host(NIM, people=1)
        bot = self.start_bot(server, path)
        server.await_waiting(1)
        server.stop()
        server = self.serve(port=server.port)

        def act(deed, body):
            game = server.ask("POST", f"{path}/{deed}", body, token).json
            return server.ask("GET", f"{path}?revision={game['revision']}&wait=30").json

        self.assertEqual(act("moves", {"ply": 0, "move": {"pile": 0, "take": 3}})["moves"][1], {"pile": 2, "take": 1})
        self.assertEqual(act("take-back", {})["moves"], [])
        act("moves", {"ply": 0, "move": {"pile": 2, "take": 5}})
        self.assertEqual(act("moves", {"ply": 2, "move": {"pile": 0, "take": 3}})["winners"], [1])
        self.assertEqual(bot.communicate(timeout=PATIENCE)[0], "I won.\n")

    def test_it_says_why_it_cannot_play_and_takes_no_seat(self):
        server = self.serve()
        misere, _ = server.host({"game": "nim", "setup": {"misere": True}}, people=0)
        for path, cause in (
            (misere, "only plain Nim"),
            (server.host({"game": "swamp"}, people=0)[0], "only plain Nim"),
            (server.host()[0], "every seat is taken"),
            ("000 000 000", "no game has that code"),
        ):
            with self.subTest(cause):
                bot = self.start_bot(server, path)
                self.assertIn(cause, bot.communicate(timeout=PATIENCE)[1])
                self.assertEqual(bot.returncode, 1)
        self.assertEqual(server.ask("GET", misere).json["seats"][0]["holder"], "nobody")
