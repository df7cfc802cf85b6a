"""The study board in a real window, and on the window and the phone to which the host shows it."""
import unittest

from browser import NAMES, PageTest
from desktop import Desktop
from screens import LOCAL, click_point, host_address, photograph

RECORD = ("(;GM[4]SZ[15]PB[Ada]PW[王芳]GN[Club final]C[An open three decides it.];B[hh];W[cm];B[ih];W[dm];B[jh]"
          ";W[em]C[Black to win. 黑先胜。]TR[hh][ih][jh]LB[gh:A][kh:B];B[oa];W[fm];B[gm];W[bm])")


class Study(PageTest):
    def open_record(self, window):
        self.file = window.home / "final.sgf"
        if not self.file.exists():
            self.file.write_text(RECORD, encoding="utf-8")
        window.click("study.open")
        window.fill("study.file.name", str(self.file))
        window.key("Return")
        window.wait_for("An open three decides it.")
        window.click("moves.6")
        window.wait_for("Black to win.")

    def launch(self, *arguments):
        window = self.desktop.launch(*arguments)
        window.resize(900, 600)
        return window

    def setUp(self):
        super().setUp()
        self.desktop = self.enterContext(Desktop())

    def test_a_variation_is_added_saved_and_found_again(self):
        window = self.launch()
        window.click("home.record")
        self.open_record(window)
        photograph(window, "study-comment")
        click_point(window, "k8")
        window.click("study.comment")
        window.fill("comment.text", "An open four")
        window.click("comment.ok")
        window.click("record")
        window.click("record.menu.0")
        window.fill("record.save.name", str(window.home / "final.sgf"))
        window.key("Return")
        window.click_text("Replace")
        window.wait_for("Saved final.sgf")
        window.click("bar.back")

        window.click("home.record")
        self.open_record(window)
        window.key("Right")
        window.wait_for("Move 7 of 10")
        window.key("Down")
        window.wait_for("An open four")
        photograph(window, "study-variation")

    def test_a_missed_win_is_solved_as_a_puzzle(self):
        window = self.launch()
        window.click("home.record")
        self.open_record(window)
        window.click("study.more")
        window.click("study.more.menu.3")
        window.wait_for("Find the win")
        window.click("puzzle.hint")
        photograph(window, "puzzle")
        click_point(window, "k8")
        window.wait_for("Right. Go on")
        click_point(window, "l8" if "g8" in window.texts() else "g8")
        window.wait_for("Solved")

    def test_the_host_shows_the_board_to_a_window_and_a_phone(self):
        self.host_goes_away = True
        names = [word for name in NAMES for word in ("--web-name", name)]
        host = self.launch(*LOCAL, "--host", "--name", "Coach", "--port", 0, "--http-port", 0, *names)
        self.port = host_address(host).split(":")[1]
        self.http_port = self.player("Passer-by").expect("hall")["http_port"]
        member = self.launch(*LOCAL, "--name", "Bo", "--join", self.address)
        phone = self.page().join("Cy")
        host.click("bar.avatar")
        host.click_text("Study board")
        self.open_record(host)
        host.click("study.show")
        member.wait_for("Black to win.")
        phone.wait_for("Black to win.", "comment")
        photograph(host, "study-host")
        photograph(member, "study-shown")
        phone.look_at_every_size("study")

        phone.load()
        phone.wait_for("Black to win.", "comment")
        click_point(host, "k8")
        phone.wait_until(lambda: not phone.count("#comment"), "the next position")
        host.click("study.show")
        member.wait_for("tables.quick")
        phone.wait_until(lambda: phone.count("#lobby"), "the lobby")


if __name__ == "__main__":
    unittest.main()
