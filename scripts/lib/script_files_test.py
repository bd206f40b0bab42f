"""Tests which files go to which check. scripts/lint runs it."""

import tempfile
import unittest
from pathlib import Path

from script_checks import CHECKS
from script_files import SETTINGS, scripts_to_check


class Selection(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="build ")
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.write(f"{SETTINGS}/exempt.txt", "# Old.\nscripts/old.py\n.ci/run\n")

    def write(self, name: str, text: str = "") -> Path:
        file = self.root / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
        return file

    def checks(self, *named: Path) -> dict[str, list[str]]:
        """The checks that each file gets."""
        scripts = scripts_to_check(self.root, named)
        return {
            script.path.as_posix(): [name for name, check in CHECKS.items() if check.files_among([script])]
            for script in scripts
        }

    def test_tests_are_linted_but_not_type_checked(self) -> None:
        expected = {
            "a b.py": ["flake8", "mypy"],
            "scripts/tests/a.py": ["flake8", "mypy"],
            ".ci/a.sh": ["shellcheck"],
            "web/a.mjs": ["eslint", "tsc"],
            "tests/a.py": ["flake8"],
            "tests/a.sh": ["shellcheck"],
            "tests/web/a.js": ["eslint"],
        }
        for name in expected:
            self.write(name)
        self.assertEqual(self.checks(), expected)

    def test_a_file_with_no_extension_is_known_by_its_first_line(self) -> None:
        self.write("a", "#!/usr/bin/python3.11 -B\n")
        self.write("b", "#! /bin/sh")
        self.write("c", "#!/usr/bin/env -S node --no-warnings\n")
        self.write("perl", "#!/usr/bin/env perl\n")
        self.write("fish", "#!/usr/bin/fish\n")
        self.write("LICENSE", "Not for bash\n#!/bin/sh\n")
        self.write("notes.md", "#!/bin/sh\n")
        self.assertEqual(self.checks(), {"a": ["flake8", "mypy"], "b": ["shellcheck"], "c": ["eslint", "tsc"]})

    def test_only_the_listed_paths_are_exempt_even_when_named(self) -> None:
        files = [self.write("scripts/old.py"), self.write(".ci/run", "#!/bin/sh\n"), self.write("scripts/lib/old.py")]
        self.assertEqual(list(self.checks()), ["scripts/lib/old.py"])
        self.assertEqual(list(self.checks(*files)), ["scripts/lib/old.py"])

    def test_build_folders_are_passed_over(self) -> None:
        for name in ("build/a.py", "build-fuzz/a.sh", "out/CMakeCache.txt", "out/a.py", "web/node_modules/a.js"):
            self.write(name)
        self.write("scripts/build.py")
        self.assertEqual(list(self.checks()), ["scripts/build.py"])

    def test_naming_files_leaves_out_the_others(self) -> None:
        self.write("a.py")
        self.assertEqual(list(self.checks(self.write("b.py"), self.write("c.cpp"))), ["b.py"])


if __name__ == "__main__":
    unittest.main()
