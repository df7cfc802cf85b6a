"""A game that the window knows only by its form, from the options dialog to the exported file."""
import csv
import unittest

from desktop import Desktop
from screens import LOCAL, submit


class Forms(unittest.TestCase):
    def test_a_host_plays_public_goods_with_bots_through_a_restart_and_exports_it(self):
        desktop = self.enterContext(Desktop(window_manager=True))
        host = desktop.launch(*LOCAL, "--port", 0)
        host.type("Ada")
        host.click("home.host")
        host.click("lobby.new_room")
        host.click("room_options.game")
        host.click_text("Public goods")
        host.fill("room_options.option.endowment", "0")
        host.wait_for("A whole number from 1")
        self.assertFalse(host.controls()["room_options.open"]["enabled"])
        for name, value in {"option.endowment": 500, "rounds": 2, "seconds": 0, "break": 0, "group_size": 2}.items():
            host.fill(f"room_options.{name}", str(value))
        host.click("room_options.open")
        host.wait_for("Each round you get 500 points")
        host.click("host.add_bots")
        host.click("round.ready")

        submit(host, "Round 1 of 2", "2.5")
        host.wait_for("Type a whole number.")
        host.fill("round.number.0", "300")
        host.key("Return")
        host.wait_for("Result of round 1")
        host.stop()

        host = desktop.launch(*LOCAL, "--port", 0, home=host.home)
        host.wait_for("Public goods, round 2")
        host.click("home.host")
        host.wait_for("Result of round 1")
        submit(host, "Round 2 of 2", "0")
        host.wait_for("Game over")
        host.click("bar.avatar")
        host.click("bar.menu.4")
        host.click("parting.yes")
        host.click("home.history")
        host.click_text("Public goods, game 1")
        host.wait_for("Contribution, round by round")
        host.click("played.export")
        host.click_text("CSV table of decisions")
        host.click("export.ok")
        saved = host.home / "decisions.csv"
        host.save_as(saved)
        rows = list(csv.DictReader(saved.read_text(encoding="utf-8-sig").splitlines()))
        self.assertEqual([row["value"] for row in rows if (row["player"], row["field"]) == ("Ada", "contribution")],
                         ["300", "0"])


if __name__ == "__main__":
    unittest.main()
