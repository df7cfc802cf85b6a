"""Practice: one click to a game against the crowd, which leaves no trace."""
import subprocess
import unittest

from desktop import Desktop
from programs import BIN
from screens import LOCAL, submit


class Practice(unittest.TestCase):
    def test_one_click_starts_a_private_game_that_is_not_kept(self):
        with Desktop() as desktop:
            temporary = desktop.folder / "temporary"
            temporary.mkdir()
            app = desktop.launch(*LOCAL, "--name", "Ada", environment={"TMPDIR": str(temporary)})
            app.click("home.practice")
            submit(app, "Round 1 of 10", "20")
            submit(app, "Round 2 of 10", "12")
            app.wait_for("You are #")
            self.assertFalse(app.shows("127.0.0.1"))
            found = subprocess.run([BIN / "goldstone-cli", "find", *LOCAL, "--seconds", "1"],
                                   capture_output=True, text=True)
            self.assertNotIn("Practice", found.stdout)
            self.assertEqual(len(list(temporary.glob("goldstone-practice-*"))), 1)

            app.click_text("Leave")
            app.wait_for("A practice game is not saved.")
            app.click_text("Stop practising")
            app.wait_for("Host LAN game")
            self.assertEqual(list(temporary.glob("goldstone-practice-*")), [])


if __name__ == "__main__":
    unittest.main()
