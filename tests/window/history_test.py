"""Past games and files of numbers in the app, by real clicks."""
import csv
import fractions
import io
import json
import os
import pathlib
import shutil
import sqlite3
import subprocess
import tempfile
import unittest

from desktop import Desktop
from programs import BIN, run

GOLDEN, GOMOKU = 1, 2
MARK = "\ufeff"


class Host:
    def __init__(self, data, *options):
        command = [BIN / "goldstone-cli", "serve", "--data", data, "--bind", "127.0.0.1", "--port", "0", *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)

    def __enter__(self):
        return f"127.0.0.1:{json.loads(self.process.stdout.readline())['port']}"

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate()


class WindowTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desktop = Desktop()
        cls.addClassCleanup(cls.desktop.close)

    def setUp(self):
        self.folder = pathlib.Path(tempfile.mkdtemp(dir=self.desktop.folder))
        self.data = self.folder / "data"

    def launch(self, *arguments):
        self.app = self.desktop.launch("--name", "Ada", "--data", self.data, "--bind", "127.0.0.1", *arguments)
        self.addCleanup(self.app.stop)
        return self.app

    def choose_file(self, dialog, path):
        self.app.fill(dialog + ".name", str(path))
        self.app.click(dialog + ".ok")

    def save(self, format_name, file_name):
        """Finishes the export dialog, and returns what was written."""
        path = self.folder / file_name
        self.app.click_text(format_name)
        self.app.click("export.ok")
        self.choose_file("save", path)
        self.app.wait_for(f"Saved to {path}")
        return path.read_bytes().decode()

    def wait_for_row(self, *cells):
        """Waits for these texts to be drawn one after another."""
        def drawn():
            texts = self.app.texts()
            return any(tuple(texts[i:i + len(cells)]) == cells for i in range(len(texts)))

        self.app.wait_until(drawn, repr(cells))


class HistoryTest(WindowTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.played = cls.desktop.folder / "played"
        with Host(cls.played, "--golden", "--rounds", "3", "--min-players", "5") as address:
            for game, count in ("golden", 5), ("gomoku", 2):
                done = run("goldstone-bot", game, address, "--count", count, *(["--level", 1] * (game == "gomoku")))
                assert done.returncode == 0, done.stderr

    def open_history(self):
        shutil.copytree(self.played, self.data)
        self.launch().click("home.history")
        self.app.wait_for("Golden Point, game 1")
        return self.app

    def exported(self, *arguments):
        return run("goldstone-cli", "export", "--data", self.data, "--format", *arguments).stdout

    def alter(self, statement):
        database = sqlite3.connect(self.data / "goldstone.db", isolation_level=None)
        database.execute(statement)
        database.close()

    def stored(self):
        """The titles, by game."""
        rows = [line.split("\t") for line in run("goldstone-cli", "games", "--data", self.data).stdout.splitlines()]
        return {int(row[0]): row[-1] for row in rows}

    def test_both_kinds_are_listed_newest_first_and_open(self):
        app = self.open_history()
        self.assertLess(app.texts().index("Gomoku, game 2"), app.texts().index("Golden Point, game 1"))
        self.assertIn("3 rounds, 5 players", app.texts())
        app.click("history.kind.2")
        app.wait_gone("Golden Point, game 1")
        app.click("history.games.0", x=0.2)
        app.wait_gone("history.kind.2")
        app.wait_for(json.loads(self.exported("json", "--game", GOMOKU))["games"][0]["black"])
        app.click("bar.back")
        app.wait_for("history.kind.2")
        app.click("bar.back")
        app.wait_for("home.history")

    def test_games_are_found_by_a_players_name_and_sorted_by_a_column(self):
        def titles():
            return [text for text in app.texts() if ", game " in text]

        app = self.open_history()
        name = next(csv.DictReader(io.StringIO(self.exported("csv"))))["player"]
        app.type(name.upper())
        self.assertEqual(titles(), ["Golden Point, game 1"])
        self.assertTrue(any(text.startswith(name + ", ") for text in app.texts()))
        app.type(" nobody")
        app.wait_for("No game matches")
        app.key("Escape")
        self.assertEqual(titles(), ["Gomoku, game 2", "Golden Point, game 1"])
        app.click("history.games.head.1")
        self.assertEqual(titles(), ["Golden Point, game 1", "Gomoku, game 2"])
        app.click("history.games.head.1")
        self.assertEqual(titles(), ["Gomoku, game 2", "Golden Point, game 1"])
        app.fill("history.search", "golden 0")
        app.wait_for("No game matches")
        app.fill("history.search", "golden")
        app.key("Return")
        app.wait_for("The first round")

    def test_they_can_be_read_but_not_changed_while_hosting(self):
        shutil.copytree(self.played, self.data)
        app = self.launch("--host", "--port", 0)
        app.click("lobby.past_games")
        app.wait_for("Golden Point, game 1")
        self.assertEqual(app.title(), "Past games – Goldstone")
        self.assertFalse(app.controls()[f"history.delete.{GOLDEN}"]["enabled"])
        app.click(f"history.export.{GOLDEN}")
        self.assertEqual(self.save("CSV table", "game.csv"), MARK + self.exported("csv"))
        app.click("bar.back")
        app.wait_for("lobby.new_room")

    def test_the_analysis_shows_what_was_stored(self):
        app = self.open_history()
        app.click_text("Golden Point, game 1")
        for marker in "Level-0", "Level-3", "Equilibrium":
            app.wait_for(marker)
        app.click("analysis.page.1")
        app.click("analysis.round.last")
        app.wait_for("Round 3")
        rows = [row for row in csv.DictReader(io.StringIO(self.exported("csv"))) if row["round"] == "3"]
        self.assertEqual(len(rows), 5)
        self.wait_for_row("Golden point", f"{float(rows[0]['golden_point']):.6g}")
        for row in rows:
            place = app.texts().index(row["player"] + " (bot)")
            rank, _, number, _, points = app.texts()[place - 1:place + 4]
            self.assertEqual((rank, fractions.Fraction(number), int(points)),
                             (row["rank"], fractions.Fraction(row["number_exact"]), int(row["points"])))
        for page, wanted in enumerate(["on a log scale", "Rounds won", "Nagel, 1995", "secondary sources"], start=2):
            app.click(f"analysis.page.{page}")
            app.wait_for(wanted)

    def test_exports_are_those_of_the_command_line(self):
        app = self.open_history()
        app.click(f"history.export.{GOLDEN}")
        app.wait_for("CSV table")
        self.assertFalse(app.shows("SGF record"))
        self.assertEqual(self.save("CSV table", "game.csv"), MARK + self.exported("csv"))
        app.click(f"history.export.{GOMOKU}")
        self.assertEqual(self.save("SGF record", "game.sgf"), self.exported("sgf"))

        app.click("history.export")
        app.click("export.anonymise")
        anonymous = self.save("JSON data", "all.json")
        self.assertEqual(anonymous, self.exported("json", "--anonymise"))
        self.assertRegex(json.loads(anonymous)["games"][0]["standings"][0]["player"], r"^Player \d$")

    def test_an_export_never_replaces_the_database(self):
        app = self.open_history()
        (self.folder / "link.csv").symlink_to(self.data / "goldstone.db")
        app.click("history.export")
        app.click("export.ok")
        self.choose_file("save", self.folder / "link.csv")
        app.click("save.replace.yes")
        app.wait_for("is where the games are stored")
        self.assertEqual(list(self.stored()), [GOLDEN, GOMOKU])

    def test_renaming_waits_for_the_host_and_deleting_asks_first(self):
        app = self.open_history()
        app.click(f"history.rename.{GOLDEN}")
        app.fill("rename.title", "x" * 61)
        app.key("Return")
        app.wait_for("at most 60 characters")
        app.fill("rename.title", " ##%s 三班 ")
        with Host(self.data):
            app.click("rename.ok")
            app.wait_for("Another Goldstone is hosting")
        app.click("rename.ok")
        app.wait_gone("rename.ok")
        app.wait_for("##%s 三班")

        app.click(f"history.delete.{GOMOKU}")
        app.click("delete.no")
        self.assertEqual(self.stored(), {GOLDEN: "##%s 三班", GOMOKU: ""})
        app.click(f"history.delete.{GOMOKU}")
        app.click("delete.yes")
        app.wait_gone("Gomoku, game 2")
        self.assertEqual(list(self.stored()), [GOLDEN])

    def test_a_game_that_has_lost_its_players_is_explained(self):
        app = self.open_history()
        self.alter("DELETE FROM records WHERE type = 'seat'")
        app.click_text("Golden Point, game 1")
        app.wait_for("data is damaged")

    def test_a_newer_database_is_explained(self):
        shutil.copytree(self.played, self.data)
        self.alter("PRAGMA user_version = 1000")
        self.launch().click("home.history")
        self.app.wait_for("history.retry")
        self.assertTrue(self.app.shows("newer Goldstone"))


class FetchedGameTest(WindowTest):
    def test_a_player_saves_the_data_that_the_host_publishes(self):
        hosted = self.folder / "hosted"
        with Host(hosted, "--golden", "--rounds", "1", "--min-players", "3") as address:
            app = self.launch("--join", address)
            app.click("lobby.join.0")
            app.click("round.ready")
            self.desktop.start(BIN / "goldstone-bot", "golden", address, "--count", 2)
            app.fill("round.number.0", "100/3")
            app.key("Return")
            app.click("round.analyse")
            app.click("analysis.page.1")
            self.wait_for_row("Ada", "100/3")
            app.click("analysis.export")
            exported = run("goldstone-cli", "export", "--data", hosted, "--format", "csv").stdout
            self.assertEqual(self.save("CSV table", "played.csv"), MARK + exported)
            app.click("bar.back")
            app.wait_for("round.analyse")


class NumberFileTest(WindowTest):
    def write(self, text):
        path = self.folder / "numbers.csv"
        path.write_text(text, encoding="utf-8")
        return path

    def test_an_ambiguous_column_is_chosen_and_the_factor_changed(self):
        path = self.write("name,first,second\n=1+1,10,20\n##%s,20,40\n小明,60,90\n")
        app = self.launch()
        app.click("home.history")
        app.wait_for("No games yet")
        app.click("history.score")
        self.choose_file("numbers", path)
        app.wait_for("Which column holds the numbers?")
        app.click_text("second")
        app.click("file.results")
        self.wait_for_row("Last golden point", "30.9", "Most points", "##%s")
        app.fill("file.factor", "3")
        app.key("Return")
        app.wait_for("The factor must be above 0")
        app.fill("file.factor", "0.5000")
        app.key("Return")
        self.wait_for_row("Last golden point", "25", "Most points", "=1+1")
        self.assertEqual(app.value("file.factor"), "0.5")

        app.click("analysis.export")
        scored = run("goldstone-cli", "score", path, "--column", "second", "--factor", "1/2", "--format", "csv")
        self.assertEqual(self.save("CSV table", "scored.csv"), MARK + scored.stdout)
        self.assertFalse((self.data / "goldstone.db").exists())

    def test_a_role_and_the_encoding_are_corrected_in_the_preview(self):
        path = self.folder / "numbers.csv"
        path.write_bytes("name,guess,Woche\nMüller,10,a\nSam,30,a\nMüller,60,b\nSam,80,b\n".encode("cp1252"))
        app = self.launch("--open", path)
        app.wait_for("Is this one round of one game?")
        app.click("file.role.3")
        app.click_text("Round")
        app.wait_for("Encoding, assumed")
        app.click("file.encoding")
        app.click_text("WINDOWS-1252")
        app.wait_for("Müller")
        app.click("file.results")
        self.wait_for_row("First-round mean", "20")
        self.wait_for_row("Last golden point", "43.26")

    def test_bad_rows_are_named_and_can_be_allowed_or_skipped(self):
        app = self.launch("--open", self.write("name,number\nAda,10\nSam,100\nNoor,lots\nKenji,40\n"))
        app.wait_for("Line 3: “100”")
        app.click("file.allow")
        app.wait_for("Line 4: “lots”")
        app.click("file.skip")
        app.wait_for("1 bad row was left out.")
        self.wait_for_row("First-round mean", "50")
        app.click("file.inclusive")
        app.wait_for("2 bad rows were left out.")
        self.wait_for_row("First-round mean", "25")
        app.click("file.details")
        app.wait_for("Line 4: “lots”")

    def test_slow_work_leaves_the_window_alive_and_can_be_cancelled(self):
        pipe = self.folder / "slow.csv"
        os.mkfifo(pipe)
        app = self.launch("--open", pipe)
        app.click("wait.cancel")
        app.wait_for("Stopping…")
        pipe.write_text("10\n20\n")
        app.wait_for("home.history")

    def test_a_game_is_picked_from_several(self):
        path = self.write("game,name,number\nMonday,Ada,10\nMonday,Sam,30\nFriday,Ada,60\nFriday,Sam,80\n")
        app = self.launch("--open", path)
        self.wait_for_row("First-round mean", "20")
        app.click("file.game")
        app.click("file.game.menu.1")
        self.wait_for_row("First-round mean", "70")


if __name__ == "__main__":
    unittest.main()
