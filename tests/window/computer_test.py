"""The computer as an opponent and as a reviewer, in real windows."""
import unittest

from desktop import Desktop
from screens import LOCAL, click_point

NO_HINTS = "No hints while you are playing"
EDGES = ["a1", "o1", "a15", "o15", "a8", "o8", "h1", "h15", "d1", "l1", "d15", "l15"]


def seat_computer(app, level):
    app.click("tables.open")
    app.click("rules.ok")
    app.click("table.computer")
    app.click(f"table.computer.menu.{level - 1}")
    app.wait_for("Move 1 · Your turn")


def lose(app):
    for number, point in enumerate(EDGES):
        app.wait_until(lambda: app.shows(f"Move {2 * number + 1} · Your turn") or app.shows("You lost"), "the reply")
        if app.shows("You lost"):
            return
        click_point(app, point)
    raise AssertionError("the computer did not win")


class ComputerTest(unittest.TestCase):
    def setUp(self):
        self.desktop = Desktop()
        self.addCleanup(self.desktop.close)

    def test_a_game_against_the_computer_is_reviewed_and_the_app_closes_during_a_search(self):
        app = self.desktop.launch("--name", "Ada", *LOCAL)
        app.click("home.computer")
        app.click("local.level")
        app.click("local.level.menu.4")
        app.click("rules.ok")
        lose(app)
        app.click("local.review")
        app.click("review.mistake")
        app.wait_for("was better")
        app.click("review.line")
        app.wait_for("Variation, move")
        app.click("bar.back")

        app.click("local.rules")
        app.click("local.level")
        app.click("local.level.menu.7")
        app.click("local.colour.0")
        app.click("rules.ok")
        click_point(app, "h8")
        app.key("ctrl+q")
        app.click("parting.yes")
        self.assertEqual(app.wait_exit(), 0)

    def test_the_computer_sits_at_a_table_and_gives_no_hints_until_the_game_is_over(self):
        ada = self.desktop.launch("--name", "Ada", *LOCAL, "--host", "--port", "0")
        record = ada.home / "copy.pos"
        record.write_text("h8i9")
        other = self.desktop.launch(*LOCAL, "--open", record, home=ada.home)
        other.click("study.review")
        other.wait_for("review.graph")

        seat_computer(ada, 5)
        self.assertTrue(ada.shows("Computer, level 5"))
        other.key("Home")
        other.wait_gone("review.graph")
        other.click("study.review")
        self.assertTrue(other.shows(NO_HINTS))
        self.assertFalse(other.shows("review.graph") or ada.shows("table.review"))

        lose(ada)
        for app, button in (other, "study.review"), (ada, "table.review"):
            app.click(button)
            app.wait_for("review.graph")

    def test_the_computer_comes_back_to_a_resumed_game(self):
        ada = self.desktop.launch("--name", "Ada", *LOCAL, "--host", "--port", "0")
        seat_computer(ada, 2)
        ada.stop()
        ada = self.desktop.launch("--name", "Ada", *LOCAL, "--host", "--port", "0", home=ada.home)
        ada.wait_for("Move 1 · Your turn")
        click_point(ada, "h8")
        ada.wait_for("Move 3 · Your turn")


if __name__ == "__main__":
    unittest.main()
