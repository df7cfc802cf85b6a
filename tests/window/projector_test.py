"""The projector's own window follows the host through a game, while the controls stay in the host's window."""
import unittest

from desktop import Desktop
from screens import LOCAL, host_address, open_room, submit


class Projector(unittest.TestCase):
    def setUp(self):
        self.desktop = self.enterContext(Desktop((1280, 880), window_manager=True))

    def test_it_follows_the_host_from_the_lobby_to_the_analysis(self):
        host = self.desktop.launch(*LOCAL, "--port", 0, "--name", "Teacher", "--host")
        host.wait_for("lobby.projector")
        host.key("shift+F11")
        wall = host.projector()
        wall.wait_for("Scan to play")
        self.assertEqual((host.title(), wall.title()), ("Lobby – Goldstone", "Projector – Goldstone"))
        guest = self.desktop.launch(*LOCAL, "--name", "Ada", "--join", host_address(host))
        wall.wait_for("2 online")

        open_room(host, title="Week 3", rounds=2, seconds=0, plays=None, **{"break": 600})
        wall.wait_for("Then join the room “Week 3”")
        self.assertEqual(host.title(), "Week 3 – Goldstone")
        guest.click("lobby.join.0")
        host.click("host.add_bots")
        wall.wait_for("3 of 4 are ready")
        for number, typed in enumerate(["77.25", "3.125"], 1):
            host.click("host.start")
            wall.wait_for("3 of 4 have submitted")
            submit(guest, f"Round {number} of 2", typed)
            wall.wait_for(f"Result of round {number}")
            wall.wait_for("× mean")
            self.assertIn("100", wall.texts())
            self.assertEqual([name for name in wall.controls() if name.startswith("host.")], [])

        host.click("round.analyse")
        wall.wait_for("The first round")
        self.assertFalse(wall.shows("Level-") or wall.shows("Equilibrium"))
        host.click("reveal.levels")
        wall.wait_for("Level-1")
        self.assertFalse(wall.shows("Equilibrium"))
        host.click("reveal.equilibrium")
        wall.wait_for("Equilibrium")
        host.click("analysis.page.1")
        host.key("Next")
        wall.wait_for("Round 2")
        wall.key("Prior")
        wall.wait_for("Round 1")
        # A clicker's key also counts once nothing else makes the windows draw.
        wall.wait_gone("Drag this window")
        for key, heading in ("Next", "Round 2"), ("Prior", "Round 1"):
            wall.key(key)
            wall.wait_for(heading)
        host.click("analysis.page.3")
        wall.wait_for("Ada")

        host.click("bar.back")
        wall.wait_for("Game over")
        wall.request_close()
        host.wait_until(lambda: host.windows() == {host.window}, "the projector to close")
        self.assertTrue(host.shows("round.analyse"))

    def test_with_one_monitor_it_takes_the_screens_place_and_can_move_out(self):
        numbers = self.desktop.folder / "numbers.csv"
        numbers.write_text("name,number\nAda,10\nSam,30\nNoor,50\n")
        app = self.desktop.launch(*LOCAL, "--open", numbers)
        app.resize(900, 600)
        app.click("analysis.projector")
        app.wait_until(lambda: app.screen()["width"] == 1280, "the window to fill the screen")
        self.assertFalse(app.shows("Level-1"))
        app.click("reveal.levels")
        app.wait_for("Level-1")

        app.click("projector.own_window")
        wall = app.projector()
        wall.wait_for("Level-1")
        app.wait_until(lambda: app.screen()["width"] == 900 and app.shows("analysis.export"), "the controls to be back")
        wall.key("F11")
        wall.wait_until(lambda: wall.screen()["width"] == 1280, "the projector to fill the screen")
        app.stop()
        self.assertEqual((app.process.returncode, app.log()), (0, ""))


if __name__ == "__main__":
    unittest.main()
