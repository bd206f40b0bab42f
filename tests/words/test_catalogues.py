"""The translations against the template. TEMPLATE is the path of drnim.pot."""

import json
import os
import re
import subprocess
import unittest
from pathlib import Path

LANG = Path(__file__).resolve().parents[2] / "assets" / "lang"
CODES = sorted(po.stem for po in LANG.glob("*.po"))
LESSON_FILES = re.compile(r"/(lessons|levels|classroom|rule_book|strategy)\.json|/words/(hints|reasons|labs|rules)\.")
ENGLISH_NUMBERS = "two three four five six seven eight".split()
# How each of those starts, in any of its forms.
NUMBERS = {
    "de": "zwei|beide|paar|doppel drei vier fünf sechs sieben acht",
    "es": "dos|ambos|ambas|par tres cuatro cinco seis siete ocho",
    "fr": "deux|paire|duo trois quatre cinq six sept huit",
    "pt_BR": "dois|duas|ambos|par|dupla três quatro cinco seis sete oito",
    "uk": "дв|обид|обо|удв|пар тр чотир п’ят шіст|шест сім|сем вісім|вісьм|восьм",
}
BLOOD = {
    "de": "blut|spritze|nadel|vene|ader\\b|gerinnsel",
    "es": "sangre|sanguín|jeringa|aguja|\\bvenas?\\b|coágulo",
    "fr": "\\bsang(?!lot)|seringue|aiguille|veine|caillot",
    "pt_BR": "sangu|seringa|agulha|veia|coágulo",
    "uk": "кров|шприц|\\bголк|\\bвен[аиіу]\\b|тромб",
}


def entries_of(file):
    """By context and message. Each has its fields, with "forms" for its translations and "#" for its comments."""
    entries = {}
    for block in subprocess.check_output(["msgcat", "--no-wrap", file], text=True).split("\n\n"):
        entry, field = {"#": ""}, "#"
        for line in block.splitlines():
            if line.startswith("#"):
                entry["#"] += line
            elif line.startswith('"'):
                entry[field] += json.loads(line)
            else:
                field, text = line.split(" ", 1)
                entry[field] = json.loads(text)
        if entry.get("msgid"):
            forms = [text for field, text in entry.items() if field.startswith("msgstr")]
            entries[entry.get("msgctxt"), entry["msgid"]] = entry | {"forms": [] if "fuzzy" in entry["#"] else forms}
    return entries


def placeholders(text):
    return set(re.findall(r"\{\w*\}", text))


def numerals(text):
    """Not the digit of a key's name, such as Pos1."""
    return sorted(re.findall(r"(?<!Pos)\d+", text))


class Catalogues(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.template = entries_of(os.environ["TEMPLATE"])
        cls.languages = {code: entries_of(LANG / f"{code}.po") for code in CODES}
        cls.themes = {code: entries_of(LANG / "classroom" / f"{code}.po") for code in ["en", *CODES]}

    def faults(self, is_wrong):
        """`is_wrong` is given the code, the template's entry and each form of a translation."""
        return [f"{code}: {form}" for code in CODES for entries in (self.languages[code], self.themes[code])
                for key, entry in entries.items() for form in entry["forms"]
                if key in self.template and is_wrong(code, self.template[key], form)]

    def test_the_languages_have_glossaries(self):
        self.assertLessEqual({"de", "es", "fr", "pt_BR", "uk"}, set(CODES))
        self.assertEqual(sorted(page.stem for page in LANG.glob("glossary/*.md")), CODES)

    def test_every_message_is_translated_and_no_other(self):
        for code, entries in self.languages.items():
            with self.subTest(code):
                done = {key for key, entry in entries.items() if entry["forms"] and all(entry["forms"])}
                self.assertEqual(done, set(self.template))

    def test_no_placeholder_is_lost(self):
        def is_wrong(_, english, form):
            return placeholders(form) - {"{count}"} != placeholders(english["msgid"]) - {"{count}"}
        self.assertEqual(self.faults(is_wrong), [])

    def test_a_plural_form_that_serves_several_counts_says_which(self):
        for code, entries in self.languages.items():
            only_for_one = 0 if "(n != 1)" in (LANG / f"{code}.po").read_text() else None
            countless = [form for entry in entries.values() if "{count}" in entry.get("msgid_plural", "")
                         for index, form in enumerate(entry["forms"])
                         if index != only_for_one and "{count}" not in form]
            self.assertEqual(countless, [], code)

    def test_numerals_are_those_of_the_english_which_the_engines_check(self):
        def is_wrong(_, english, form):
            return numerals(form) not in (numerals(english["msgid"]), numerals(english.get("msgid_plural", "-1")))
        self.assertEqual(self.faults(is_wrong), [])

    def test_boards_in_lessons_keep_their_order(self):
        def is_wrong(_, english, form):
            return re.findall(r"\d+(?:-\d+)+", form) != re.findall(r"\d+(?:-\d+)+", english["msgid"])
        self.assertEqual(self.faults(is_wrong), [])

    def test_numbers_that_lessons_spell_out_are_kept(self):
        def is_wrong(code, english, form):
            return LESSON_FILES.search(english["#"]) and any(
                re.search(rf"(?<!no )\b{number}\b", english["msgid"], re.I) and not re.search(stems, form, re.I)
                for number, stems in zip(ENGLISH_NUMBERS, NUMBERS.get(code, "").split()))
        self.assertEqual(self.faults(is_wrong), [])

    def test_the_classroom_theme_is_whole_and_has_no_blood(self):
        for code in CODES:
            with self.subTest(code):
                self.assertLessEqual(set(self.themes["en"]), set(self.themes[code]))
                self.assertLessEqual(set(self.themes[code]), set(self.template))
                shown = self.languages[code] | self.themes[code]
                bloody = [form for key, entry in shown.items() for form in entry["forms"]
                          if re.search(BLOOD.get(code, "$^"), re.sub(r"\{\w+\}", "", form), re.I)
                          and not re.search(r"#: (cmake/|assets/swamp/|src/swamp)", self.template[key]["#"])]
                self.assertEqual(bloody, [])
