"""Starting, stopping, backing up, and a full disk."""

import contextlib
import resource
import signal
import sqlite3
import stat

from running import FIRST_MOVE, GAMES, HEALTH, NIM, ServerCase, request_bytes


class LifetimeTest(ServerCase):
    def assert_fails(self, arguments, status, cause):
        run = self.run_program(*arguments)
        self.assertEqual((run.returncode, run.stdout), (status, ""))
        self.assertIn(cause, run.stderr)
        self.assertEqual(len(run.stderr.splitlines()), 1)

    def test_a_new_server_is_healthy_and_keeps_its_files_to_itself(self):
        health = self.serve().ask("GET", HEALTH).json
        self.assertEqual((health["status"], health["games"], health["waiting"]), ("ok", 0, 0))
        self.assertIn(health["version"], self.run_program("--version").stdout)
        for path in (self.data, *self.data.iterdir()):
            self.assertEqual(stat.S_IMODE(path.stat().st_mode) & 0o077, 0, path)

    def test_a_signal_stops_it_cleanly_and_those_who_wait_are_told(self):
        for how in (signal.SIGTERM, signal.SIGINT):
            with self.subTest(how):
                server = self.serve()
                path, tokens = server.host()
                server.ask("POST", f"{path}/moves", FIRST_MOVE, tokens[0])
                lines = [self.connect(server).send(request_bytes("GET", f"{path}?wait=50", token=t)) for t in tokens]
                self.connect(server).send(b"GET /half")
                server.await_waiting(2)
                self.assertEqual(server.stop(how), 0)
                for line in lines:
                    self.assert_refusal(line.read(), 503, "stopping")
                for secret in (*tokens, "Ann", "127.0.0.1"):
                    self.assertNotIn(secret, server.output)
                self.assertFalse((self.data / "games.sqlite-wal").exists())

                again = self.serve(port=server.port)
                self.assertEqual(again.ask("GET", path).json["moves"], [FIRST_MOVE["move"]])
                again.stop()

    def test_a_second_server_can_have_neither_the_folder_nor_the_port(self):
        server = self.serve()
        self.assert_fails(["--listen", "127.0.0.1:0", "--data", self.data], 1, "another server is using it")
        self.assert_fails(["--listen", f"127.0.0.1:{server.port}", "--data", self.folder / "other"], 1, "cannot listen")
        self.assertEqual(server.ask("POST", GAMES, NIM).status, 201)

    def test_a_backup_made_while_serving_can_be_served(self):
        server = self.serve()
        path, tokens = server.host()
        server.ask("POST", f"{path}/moves", FIRST_MOVE, tokens[0])
        copy = self.folder / "copy" / "games.sqlite"
        copy.parent.mkdir()
        self.assertEqual(self.run_program("backup", "--data", self.data, "--to", copy).returncode, 0)
        self.assertEqual(server.ask("POST", f"{path}/resign", token=tokens[1]).status, 200)
        self.assert_fails(["backup", "--data", self.data, "--to", copy], 2, "replaces nothing")

        reply = {"ply": 1, "move": {"pile": 1, "take": 1}}
        game = self.serve(data=copy.parent).ask("POST", f"{path}/moves", reply, tokens[1]).json
        self.assertEqual(game["moves"], [FIRST_MOVE["move"], reply["move"]])

    def test_a_backup_of_nothing_makes_nothing(self):
        self.assert_fails(["backup", "--data", self.data, "--to", self.folder / "copy"], 2, "games.sqlite")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_newer_database_stops_the_start(self):
        self.serve().stop(signal.SIGTERM)
        with contextlib.closing(sqlite3.connect(self.data / "games.sqlite")) as database:
            database.execute("PRAGMA user_version = 1000")
        self.assert_fails(["--listen", "127.0.0.1:0", "--data", self.data], 1, "newer version")

    def test_bad_flags_are_named(self):
        place = ["--listen", "127.0.0.1:0"]
        (self.folder / "file").touch()
        for arguments, status, cause in (
            (["--listen", "8643"], 2, "HOST:PORT"),
            (["--listen", "127.0.0.1:65536"], 2, "the port"),
            (["--listen"], 2, "--listen"),
            ([*place, "--colour"], 2, "--colour"),
            ([*place, "--crowd", "0"], 2, "--crowd"),
            ([*place, "--max-games", "many"], 2, "--max-games"),
            ([*place, "--to", self.folder / "copy"], 2, "backup"),
            ([*place, "restore"], 2, "the only command is backup"),
            (["backup"], 2, "--to FILE"),
            (["backup", "--to", self.folder / "copy", "--proxy"], 2, "--proxy"),
            ([*place, "--web", self.folder / "missing"], 1, "missing"),
            ([*place, "--data", self.folder / "file"], 1, "cannot keep games in"),
        ):
            with self.subTest(arguments):
                self.assert_fails(arguments, status, cause)

    def test_the_number_of_games_can_be_limited(self):
        server = self.serve("--max-games", "1")
        server.host()
        self.assert_refusal(server.ask("POST", GAMES, NIM), 503, "no room")

    def test_a_move_that_does_not_fit_on_the_disk_is_refused_until_there_is_room(self):
        server = self.serve()
        path, tokens = server.host()
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
        self.assert_refusal(server.ask("POST", f"{path}/moves", FIRST_MOVE, tokens[0]), 503, "cannot store")
        self.assertEqual(server.ask("GET", path).json["moves"], [])

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        other = {"ply": 0, "move": {"pile": 0, "take": 3}}
        self.assertEqual(server.ask("POST", f"{path}/moves", other, tokens[0]).status, 200)
        server.stop()
        self.assertIn("games.sqlite", server.output)
        self.assertEqual(self.serve().ask("GET", path).json["moves"], [other["move"]])
