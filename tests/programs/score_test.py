"""goldstone-cli score, as a teacher or a script would use it."""
import csv
import decimal
import io
import json
import random
import unittest
from fractions import Fraction

from programs import run

CLASS = "姓名,数字\n小明,20\n王芳,21.2\nAda,58.8\n"


def score(data, *arguments):
    return run("goldstone-cli", "score", "-", *arguments, stdin=data.encode() if isinstance(data, str) else data)


def rounded(value):
    return decimal.Context(prec=17).divide(decimal.Decimal(value.numerator), decimal.Decimal(value.denominator))


class ScoreTest(unittest.TestCase):
    def output(self, data, *arguments):
        done = score(data, *arguments)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def rows(self, data, *arguments):
        return list(csv.DictReader(io.StringIO(self.output(data, "--format", "csv", *arguments))))

    def refusal(self, data, *arguments):
        done = score(data, *arguments)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        return done.stderr

    def test_every_format_gives_the_result(self):
        self.assertEqual([row["points"] for row in self.rows(CLASS)], ["3", "3", "-2"])
        self.assertIn("G = 20.6 ", self.output(CLASS))
        self.assertEqual(json.loads(self.output(CLASS, "--format", "json"))["games"][0]["rounds"][0]["golden_point"],
                         20.6)
        self.assertIn("<td>王芳</td>", self.output(CLASS, "--format", "html"))
        self.assertIn("名次", self.output(CLASS, "--lang", "zh"))
        self.assertNotIn("Ada", self.output(CLASS, "--anonymise"))

    def test_every_way_of_saving_gives_the_same_result(self):
        expected = self.output(CLASS)
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"):
            for delimiter, point in ((",", "."), (";", ","), ("\t", "."), ("\t", ",")):
                for title, ending in (("", "\n"), ("三班, 春季\n\n", "\r\n")):
                    text = (title + CLASS.replace(",", delimiter).replace(".", point)).replace("\n", ending)
                    with self.subTest(encoding=encoding, text=text):
                        self.assertEqual(self.output(text.encode(encoding)), expected)

    def test_a_game_agrees_with_fractions_and_its_export_reproduces(self):
        seeded = random.Random(1)
        rounds = [[Fraction(seeded.randint(1, 99), seeded.randint(1, 30)) for _ in range(12)] for _ in range(2)]
        rounds += [[Fraction(seeded.randint(1, 10**20), 10**power) for _ in range(12)] for power in (19, 40, 280)]
        text = "round,player,number_exact\n" + "".join(
            f"{r + 1},p{p},{x}\n" for r, numbers in enumerate(rounds) for p, x in enumerate(numbers))
        rows = iter(self.rows(text))
        totals = [0] * 12
        for numbers in rounds:
            g = sum(numbers) / 12 * Fraction(309, 500)
            distances = [abs(x - g) for x in numbers]
            for p, (x, distance, row) in enumerate(zip(numbers, distances, rows)):
                totals[p] += 12 if distance == min(distances) else -2 if distance == max(distances) else 0
                self.assertEqual((row["number_exact"], int(row["total"])), (str(x), totals[p]))
                self.assertEqual([decimal.Decimal(row[name]) for name in ("number", "golden_point", "distance")],
                                 [rounded(x), rounded(g), rounded(distance)])
        export = self.output(text, "--format", "csv")
        self.assertEqual(self.output(export, "--format", "csv"), export)

    def test_an_export_with_another_factor_names_it(self):
        done = score(self.output(CLASS, "--format", "csv", "--factor", "2/3"))
        self.assertEqual(done.returncode, 0)
        self.assertIn("--factor 2/3", done.stderr)

    def test_each_refusal_names_its_way_on(self):
        self.assertRegex(self.refusal("5\n100\n"), "Line 2.*--inclusive")
        self.assertRegex(self.refusal("5\nabc\n"), "Line 2.*not a number.*--skip-invalid")
        self.assertRegex(self.refusal("First,Second\n1,2\n"), "--column 1  First.*\n.*--column 2  Second")
        self.assertIn("factor", self.refusal("5\n", "--factor", "3"))
        missing = run("goldstone-cli", "score", "no-such-file.csv")
        self.assertEqual(missing.returncode, 2)
        self.assertIn("no-such-file.csv", missing.stderr)

    def test_the_ways_on_work(self):
        self.assertEqual(len(self.rows("0\n100\n", "--inclusive")), 2)
        self.assertEqual(self.rows("First,Second\n1,2\n", "--column", "second")[0]["number"], "2")
        done = score("5\nabc\n6\n101\n", "--skip-invalid", "--format", "csv")
        self.assertEqual((done.returncode, len(done.stdout.splitlines())), (0, 3))
        self.assertRegex(done.stderr, "Line 2.*\nLine 4.*\nLeft out 2 ")

    def test_a_decimal_comma_in_a_list_is_not_silent(self):
        done = score("11,12\n30,40\n", "--format", "csv")
        self.assertIn(",11.12,", done.stdout)
        self.assertRegex(done.stderr, "(?s)decimal comma.*--column 2")


if __name__ == "__main__":
    unittest.main()
