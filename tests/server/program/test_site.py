"""The static files."""

from running import ServerCase


class SiteTest(ServerCase):
    def setUp(self):
        super().setUp()
        self.web = self.folder / "web"
        for name, text in {
            "web/index.html": "front",
            "web/swamp/index.html": "swamp",
            "web/game-0123456789.wasm": "code",
            "web/a b.txt": "spaced",
            "web/.hidden": "secret",
            "web/.git/config": "secret",
            "secret.txt": "secret",
            "web-private/index.html": "secret",
        }.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)
        (self.web / "link.txt").symlink_to(self.folder / "secret.txt")
        (self.web / "linked").symlink_to(self.folder / "web-private")
        (self.web / "loop").symlink_to(self.web)
        self.server = self.serve("--web", self.web)

    def test_files_come_with_their_types_and_lifetimes(self):
        for target, body, kind, lifetime in (
            ("/", b"front", "text/html; charset=utf-8", "no-cache"),
            ("/swamp/?seed=2", b"swamp", "text/html; charset=utf-8", "no-cache"),
            ("/a%20b.txt", b"spaced", "text/plain; charset=utf-8", "no-cache"),
            ("/game-0123456789.wasm", b"code", "application/wasm", "max-age=31536000, immutable"),
        ):
            with self.subTest(target):
                answer = self.server.ask("GET", target)
                self.assertEqual((answer.status, answer.body), (200, body))
                self.assertEqual((answer.headers["Content-Type"], answer.headers["Cache-Control"]), (kind, lifetime))

    def test_a_folder_gets_its_slash(self):
        answer = self.server.ask("GET", "/swamp")
        self.assertEqual((answer.status, answer.headers["Location"]), (301, "./swamp/"))

    def test_a_folder_keeps_its_query(self):
        answer = self.server.ask("GET", "/swamp?seed=7&mute")
        self.assertEqual((answer.status, answer.headers["Location"]), (301, "./swamp/?seed=7&mute"))

    def test_nothing_comes_from_outside_the_folder_or_is_hidden_in_it(self):
        for target in (
            "/../secret.txt",
            "/swamp/../../secret.txt",
            "/%2e%2e/secret.txt",
            "/%2e%2e%2fsecret.txt",
            "/%252e%252e/secret.txt",
            "/..\\secret.txt",
            "/../web-private/",
            "/../data/games.sqlite",
            "/" + str(self.folder / "secret.txt").replace(" ", "%20"),
            "/index.html%00",
            "/link.txt",
            "/linked/",
            "/linked/index.html",
            "/loop/",
            "/.hidden",
            "/%2ehidden",
            "/.git/config",
        ):
            with self.subTest(target):
                self.assert_refusal(self.server.ask("GET", target), 404, "no such page")

    def test_a_file_that_becomes_a_link_is_not_followed(self):
        (self.web / "index.html").unlink()
        (self.web / "index.html").symlink_to(self.folder / "secret.txt")
        self.assertEqual(self.server.ask("GET", "/").body, b"front")

    def test_a_page_cannot_be_written(self):
        self.assert_refusal(self.server.ask("PUT", "/index.html", {}), 405)
