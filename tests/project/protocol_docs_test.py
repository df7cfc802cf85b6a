"""docs/protocol.md names every type, field and error code that the protocol has, and no code that it lacks."""
import json
import pathlib
import re
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
PAGE = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")


def section(title):
    return PAGE.split(f"\n## {title}\n")[1].split("\n## ")[0]


def fields_of(value):
    if isinstance(value, list):
        return set().union(*map(fields_of, value))
    return set(value).union(*map(fields_of, value.values())) if isinstance(value, dict) else set()


class ProtocolDocsTest(unittest.TestCase):
    def test_every_type_has_a_row_with_its_fields(self):
        for title in "Requests", "Messages":
            fixture = ROOT / f"tests/protocol/fixtures/{title.lower()}.jsonl"
            rows = dict(re.findall(r"^\| `(\w+)` \|(.*)", section(title), re.MULTILINE))
            for sample in map(json.loads, fixture.read_text(encoding="utf-8").splitlines()):
                kind = sample.pop("type")
                with self.subTest(kind):
                    self.assertEqual([name for name in sample if f"`{name}`" not in rows[kind]], [])
                    self.assertEqual([name for name in fields_of(sample) if f"`{name}`" not in PAGE], [])

    def test_the_error_codes_are_those_of_the_source(self):
        source = (ROOT / "src/core/refusal.cpp").read_text(encoding="utf-8")
        self.assertCountEqual(re.findall(r"^\| `(\w+)`", section("Error codes"), re.MULTILINE),
                              re.findall(r'\{Refusal::\w+,\s*"(\w+)"', source))


if __name__ == "__main__":
    unittest.main()
