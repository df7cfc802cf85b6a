"""Every phrase in the source has one Chinese translation with the same arguments, and none is left over."""
import collections
import pathlib
import re
import subprocess
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]


def gettext(*command):
    """The (msgid, msgstr) pairs of the catalogue that a gettext tool prints."""
    printed = subprocess.run([*map(str, command), "--no-wrap", "-o", "-"], capture_output=True, check=True).stdout
    joined = printed.decode().replace('"\n"', "")
    return [pair for pair in re.findall(r'^msgid "(.*)"\nmsgstr "(.*)"$', joined, re.M) if pair[0]]


def phrases():
    sources = [path for top in ("src", "tools") for path in (ROOT / top).rglob("*") if path.suffix in (".h", ".cpp")]
    found = gettext("xgettext", "--from-code=UTF-8", "--language=C++", "-k", "-kPhrase", "-ktr", *sources)
    return {english for english, _ in found} | page_phrases()


def page_phrases():
    scripts = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "assets/web").glob("*.js"))
    return set(re.findall(r'\btr\(\s*"((?:[^"\\]|\\.)*)"', scripts))


def translations():
    table = collections.defaultdict(set)
    for catalogue in (ROOT / "assets/translations/zh").glob("*.po"):
        for english, chinese in gettext("msgcat", catalogue):
            table[english].add(chinese)
    return table


class Translations(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.phrases, cls.table = phrases(), translations()

    def test_every_phrase_is_translated(self):
        self.assertIn("Host LAN game", self.phrases)
        self.assertIn("Tap a point", self.phrases)
        self.assertEqual(sorted(english for english in self.phrases if not any(self.table.get(english, []))), [])

    def test_no_translation_is_left_over(self):
        self.assertEqual(sorted(set(self.table) - self.phrases), [])

    def test_the_catalogues_agree(self):
        self.assertEqual({english: chinese for english, chinese in self.table.items() if len(chinese) > 1}, {})

    def test_arguments_are_kept(self):
        for english, versions in self.table.items():
            for chinese in versions:
                self.assertEqual(set(re.findall(r"\{\d\}", chinese)), set(re.findall(r"\{\d\}", english)), english)


if __name__ == "__main__":
    unittest.main()
