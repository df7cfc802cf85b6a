"""Files as other programs write them: each gives its right value or a question, and never a wrong score."""
import csv
import io
import json
import pathlib
import random
import re
import subprocess
import unittest
from fractions import Fraction

from programs import run

FILES = pathlib.Path(__file__).parent / "files"
GUESSES = {"Ada": 50, "Bo": 33, "Cy": 22, "Di": 67, "Ed": 10, "Flo": 41}
CLASS = "".join(f"{name},{guess}\n" for name, guess in GUESSES.items())
RIGHT = [[{"G": "223/9", "numbers": 6, "winners": ["Cy"]}]]
WRITE_XLS = """import json, sys, xlwt
book = xlwt.Workbook()
for name, rows in json.loads(sys.argv[1]).items():
    sheet = book.add_sheet(name)
    for line, row in enumerate(rows):
        for column, value in enumerate(row):
            sheet.write(line, column, value)
book.save(sys.stdout.buffer)
"""


def score(data, *flags):
    return run("goldstone-cli", "score", "-", "--factor", "2/3", "--format", "json", *flags,
               stdin=data.encode() if isinstance(data, str) else data)


def games_in(done):
    return [[{"G": each["golden_point_exact"],
              "numbers": sum(row["number"] is not None for row in each["results"]),
              "winners": [row["player"] for row in each["results"] if row["rank"] == 1]} for each in game["rounds"]]
            for game in json.loads(done.stdout)["games"]]


def xls_of(**sheets):
    return subprocess.run(["/usr/bin/python3", "-c", WRITE_XLS, json.dumps(sheets)], check=True,
                          capture_output=True).stdout


class OtherFilesTest(unittest.TestCase):
    def scored(self, data, *flags):
        done = score(data, *flags)
        self.assertEqual(done.returncode, 0, done.stderr)
        return games_in(done)

    def question(self, data, *flags):
        done = score(data, *flags)
        self.assertEqual((done.returncode, done.stdout), (2, ""), done.stderr)
        return done.stderr

    def test_every_sample_gives_its_value(self):
        for case in map(json.loads, (FILES / "expected.jsonl").read_text(encoding="utf-8").splitlines()):
            with self.subTest(case["file"]):
                done = run("goldstone-cli", case["command"], FILES / case["file"], *case["flags"], "--format", "json")
                if case.get("may_ask") and done.returncode == 2:
                    self.assertIn("--game-column 2", done.stderr)
                    done = run("goldstone-cli", "score", FILES / case["file"], *case["flags"], "--format", "json",
                               "--game-column", 2)
                self.assertEqual(done.returncode, 0, done.stderr)
                if "record" in case:
                    record = json.loads(done.stdout)
                    record["moves"] = "".join(record["moves"])
                    self.assertEqual({key: record[key] for key in case["record"]}, case["record"])
                else:
                    games = [[{key: each[key] for key in case["games"][0][0]} for each in game]
                             for game in games_in(done)]
                    self.assertEqual(games, case["games"])

    def test_every_role_is_reported(self):
        said = score("Who,Week,Guess,Seat\nAda,1,10,x\nBo,1,20,y\n", "--player-column", "who", "--round-column", 2,
                     "--column", "Guess").stderr
        self.assertEqual(said.splitlines(), ["Numbers: “Guess”.", "Players: “Who”.", "Rounds: “Week”.",
                                             "Games: no column, so there is one.", "Not used: “Seat”."])

    def test_a_column_that_divides_the_rows_is_asked_about_whatever_its_heading(self):
        for heading, values in ("Durchgang", "12"), ("回", "AB"), ("x", ("Monday", "Friday")):
            with self.subTest(heading):
                table = f"{heading},name,guess\n" + "".join(f"{value},{value}{line}\n"
                                                            for value in values for line in CLASS.splitlines())
                self.assertIn("--ignore-columns 1", self.question(table))
                self.assertEqual([len(game) for game in self.scored(table, "--round-column", 1)], [2])
                self.assertEqual([len(game) for game in self.scored(table, "--game-column", heading)], [1, 1])
                self.assertEqual(self.scored(table, "--ignore-columns", 1)[0][0]["numbers"], 12)

    def test_a_summary_never_plays_whatever_it_is_called(self):
        for footer in ("2/3 of average,24.78", "黄金点,24.7778", "Mittel,37.17\nZiel,24.78", "\nσκοπός,24.8",
                       "zz,37.1667\nyy,10\nxx,67", ",24.777777777777779", "最大值,67\n最小值,10\n人数,6", "\nTeilnehmer,6"):
            with self.subTest(footer):
                done = score(f"name,guess\n{CLASS}{footer}\n")
                if done.returncode != 0:
                    advice = re.search(r"--summary-lines \S+", done.stderr)[0]
                    done = score(f"name,guess\n{CLASS}{footer}\n", *advice.split())
                self.assertEqual(games_in(done), RIGHT)

    def test_no_player_is_silently_taken_for_a_summary(self):
        generator = random.Random(18)
        for _ in range(150):
            guesses = [generator.randint(15, 45) for _ in range(generator.randint(2, 12))]
            table = "name,guess\n" + "".join(f"P{row},{guess}\n" for row, guess in enumerate(guesses))
            table += generator.choice(["", f"Average,{sum(guesses) / len(guesses):.3f}\n"])
            done = score(table)
            if done.returncode != 0:
                done = score(table, "--player-lines", ",".join(str(row + 2) for row in range(len(guesses))))
            self.assertEqual(Fraction(games_in(done)[0][0]["G"]), Fraction(2 * sum(guesses), 3 * len(guesses)), table)

    def test_a_summary_above_the_players_or_under_each_round_is_left_out(self):
        above = f"name,guess\nZiel,24.78\n{CLASS}"
        self.assertIn("--summary-lines 2", self.question(above))
        self.assertEqual(self.scored(above, "--summary-lines", 2), RIGHT)
        rounds = "round,name,guess\n" + "".join(f"{each},{line}\n" for each in (1, 2)
                                                for line in [*CLASS.splitlines(), "Ziel,24.8"])
        self.assertIn("--summary-lines 8", self.question(rounds))
        self.assertEqual(self.scored(rounds, "--summary-lines", 8), [RIGHT[0] * 2])
        self.assertEqual([each["numbers"] for each in self.scored(rounds, "--player-lines", 8)[0]], [7, 7])

    def test_tables_under_one_another_are_asked_about(self):
        stacked = f"Monday\nname,guess\n{CLASS}\nFriday\nname,guess\n{CLASS}"
        self.assertIn("Another table begins on line 11", self.question(stacked))
        self.assertEqual(self.scored(stacked, "--tables", "games"), RIGHT * 2)
        self.assertEqual(self.scored(stacked, "--tables", "rounds"), [RIGHT[0] * 2])

    def test_merged_cells_hold_for_all_that_they_cover(self):
        rows = "".join(f"{label}," + CLASS.rstrip().replace("\n", "\n,") + "\n" for label in (1, 2))
        self.assertEqual(self.scored(f"round,name,guess\n{rows}"), [RIGHT[0] * 2])
        self.assertIn("--game-column 1", self.question(f"section,name,guess\n{rows}"))
        wide = "".join(f"{name},{guess},{guess}\n" for name, guess in GUESSES.items())
        self.assertEqual(self.scored(f"name,Runde,\n,1,2\n{wide}", "--round-columns", "2,3"), [RIGHT[0] * 2])

    def test_otree_asks_which_app_and_leaves_out_those_who_never_came(self):
        table = "participant.code,participant.visited,a.1.player.p,a.1.subsession.round_number,quiz.1.player.answer\n"
        table += "".join(f"{name},1,{guess},1,12.5\n" for name, guess in GUESSES.items()) + "Zoe,0,0,1,\n"
        self.assertIn("More than one column", self.question(table))
        self.assertEqual(self.scored(table, "--column", "a.player.p"), RIGHT)

    def test_the_groups_and_sessions_of_otree_are_games_of_their_own(self):
        rows = list(csv.DictReader((FILES / "otree-rounds-pooled.csv").read_text(encoding="utf-8-sig").splitlines()))
        for column in "session.code", "group.id_in_subsession":
            both = io.StringIO()
            writer = csv.DictWriter(both, rows[0])
            writer.writeheader()
            writer.writerows(rows + [row | {column: "2"} for row in rows])
            games = self.scored(both.getvalue(), "--inclusive")
            self.assertEqual([[each["G"] for each in game] for game in games], [["223/9", "44/3"]] * 2)

    def test_an_old_workbook_is_read_and_its_sheet_chosen(self):
        rows = [("Name", "Guess"), *GUESSES.items()]
        self.assertEqual(self.scored(xls_of(Notes=[("About",), ("nothing",)], Class=rows)), RIGHT)
        two = xls_of(Monday=[("Name", "Guess"), ("Zoe", 0.1), ("Yu", 0.2)], Friday=rows)
        self.assertIn("--sheet", self.question(two))
        self.assertEqual(self.scored(two, "--sheet", "Friday"), RIGHT)
        self.assertEqual(self.scored(two, "--sheet", 1)[0][0]["G"], "1/10")
        self.assertIn("damaged", self.question(two[:700]))

    def test_an_assumed_encoding_is_named_and_another_can_be_chosen(self):
        for name, encoding in ("Müller", "windows-1252"), ("陳大文", "big5"), ("山田", "shift_jis"):
            table = f"name,guess\n{CLASS}".replace("Cy", name).encode(encoding)
            self.assertIn("read as GB18030", score(table).stderr)
            self.assertEqual(self.scored(table, "--encoding", encoding)[0][0]["winners"], [name])
        self.assertIn("not the name of an encoding", self.question(b"M\xfcller,1\n", "--encoding", "klingon"))

    def test_too_many_unlike_fractions_are_refused(self):
        self.assertIn("20,000 different denominators",
                      self.question("".join(f"{200_001}/{100_000 + row}\n" for row in range(160_000))))

    def test_a_file_of_games_is_listed_and_one_is_chosen(self):
        games = b"(;PB[Ada];B[hh])(;PB[Bo];B[aa]C[Odd](;W[bb])(;W[cc]))"
        self.assertIn("--game", run("goldstone-cli", "record", "-", stdin=games).stderr)
        self.assertIn("Bo", run("goldstone-cli", "record", "-", "--list", stdin=games).stdout)
        second = ("goldstone-cli", "record", "-", "--game", 2, "--format")
        self.assertRegex(run(*second, "sgf", stdin=games).stdout, r"(?s)C\[Odd\].*W\[bb\].*W\[cc\]")
        self.assertIn("main line alone", run(*second, "pos", stdin=games).stderr)
        self.assertIn("<svg", run(*second, "svg", stdin=games).stdout)


if __name__ == "__main__":
    unittest.main()
