"""Gomoku in real windows: a game over the network with a spectator, and one at a single computer."""
import unittest

from desktop import Desktop
from screens import click_point, host_address

FIVE = ["h8", "h9", "i8", "i9", "j8", "j9", "k8", "k9", "l8"]


def launch(desktop, name, *arguments):
    app = desktop.launch("--name", name, "--bind", "127.0.0.1", *arguments)
    app.resize(900, 600)
    return app


def say(app, line):
    app.fill("chat.field", line)
    app.key("Return")


class GomokuTest(unittest.TestCase):
    def setUp(self):
        self.desktop = Desktop()
        self.addCleanup(self.desktop.close)

    def test_two_windows_match_chat_play_and_rematch_while_a_third_watches(self):
        ada = launch(self.desktop, "Ada", "--host", "--port", "0")
        fang = launch(self.desktop, "王芳", "--join", host_address(ada))
        kenji = launch(self.desktop, "Kenji", "--join", host_address(ada))

        ada.click("tables.quick")
        ada.wait_for("Nobody else is waiting")
        fang.click("tables.quick")
        kenji.click("tables.1.watch")
        for app in ada, fang, kenji:
            app.wait_for("1 watching")

        lines = {ada: "Good luck ##1 100%s %n", fang: "你也是，请多指教"}
        for app, line in lines.items():
            say(app, line)
        for app in ada, fang, kenji:
            app.wait_until(lambda: set(lines.values()) <= set(app.texts()), "both lines of chat")

        black, white = (ada, fang) if ada.shows("Your turn") else (fang, ada)
        for number, point in enumerate(FIVE, 1):
            mover = black if number % 2 else white
            mover.wait_for(f"Move {number} · Your turn")
            click_point(mover, point)
        black.wait_for("You won")
        white.wait_for("You lost")
        kenji.wait_for("Black wins with five in a row")
        self.assertEqual([text for text in kenji.texts() if text in FIVE][-4:], FIVE[-4:])
        self.assertLessEqual({"1516", "+16", "1484", "−16"}, set(kenji.texts()))

        white.click("table.rematch")
        black.click("table.accept")
        white.wait_for("Move 1 · Your turn")
        click_point(white, "a15")
        black.wait_for("Move 2 · Your turn")
        kenji.wait_for("a15")
        self.assertLessEqual({"Score 1", "Score 0"}, set(kenji.texts()))

    def test_a_local_game_is_saved_and_opened_again(self):
        app = launch(self.desktop, "Ada")
        app.click("home.local")
        app.fill("local.name.0", "Noor")
        app.click("rules.ok")
        for point in FIVE[:-1]:
            click_point(app, point)
        app.type(FIVE[-1])
        app.key("Return")
        app.wait_for("Noor won")

        files = [app.home / f"棋谱.{extension}" for extension in ("sgf", "psq", "pos")]
        for item, file in enumerate(files):
            app.click("record")
            app.click(f"record.menu.{item}")
            app.fill("record.save.name", str(file.with_suffix("")))
            app.key("Return")
            app.wait_for(f"Saved {file.name}")
        self.assertIn("PB[Noor]", files[0].read_text(encoding="utf-8"))
        self.assertTrue(files[1].read_text(encoding="utf-8").startswith("Piskvorky 15x15"))
        self.assertEqual(files[2].read_text(encoding="utf-8"), "".join(FIVE) + "\n")

        app.click("bar.back")
        app.click("home.record")
        for file in files:
            app.click("study.open")
            app.fill("study.file.name", str(file))
            app.key("Return")
            app.wait_for("Move 9 of 9")
            self.assertTrue(app.shows("Black wins with five in a row"))
            app.key("Home", "Right")
            app.wait_for("Move 1 of 9")

    def test_a_record_is_pasted_at_once_and_the_wheel_steps_through_it(self):
        app = launch(self.desktop, "Ada")
        app.click("home.record")
        app.paste("".join(FIVE))
        app.wait_for("Move 9 of 9")
        app.scroll("board", -3)
        app.wait_for("Move 6 of 9")
        app.scroll("board", 1)
        app.wait_for("Move 7 of 9")

        app.paste("h8h8")
        self.assertEqual(app.value("paste.text"), "h8h8")
        app.click("paste.text", button=3)
        app.click_text("Cut")
        self.assertEqual((app.value("paste.text"), self.desktop.clipboard()), ("", "h8h8"))
        app.key("Escape", "ctrl+k")
        app.wait_for("Open or paste a record")


if __name__ == "__main__":
    unittest.main()
