"""A club's evening: the arbiter and a member in windows, a member on a phone, and bots."""
import re
import unittest

from browser import NAMES, PageTest
from desktop import Desktop
from hosting import until
from programs import run
from screens import LOCAL, click_point, host_address, photograph
from standings import check_standings, rows_of


def tap_stone(page, point):
    page.tap_point(point, 15)
    page.wait_for(point, "play")
    page.tap("play")


class Club(PageTest):
    def launch_arbiter(self, **options):
        names = [word for name in NAMES for word in ("--web-name", name)]
        return self.desktop.launch(*LOCAL, "--name", "Arbiter", "--port", self.port, "--http-port", self.http_port,
                                   *names, **options)

    def stored(self, form):
        return run("goldstone-cli", "export", "--data", self.folder, "--format", form).stdout

    def play_round(self, number, window, phone):
        """Each of the two makes a move in a far corner, and resigns at the next turn."""
        heading, moved = f"Round {number}, board", set()

        def step():
            shown = " ".join(window.texts())
            if heading in shown and (turn := re.search(r"Move (\d+) · Your turn", shown)):
                if window in moved:
                    window.click("table.resign")
                    window.click("table.confirm.yes")
                else:
                    click_point(window, "a1")
                moved.add(window)
                window.wait_gone(turn[0])
            if heading in phone.text() and (turn := re.search(r"Move \d+ · Your turn", phone.text("status"))):
                phone.tap("resign", "confirm") if phone in moved else tap_stone(phone, "o15")
                moved.add(phone)
                phone.wait_until(lambda: turn[0] not in phone.text("status"), "the move")
            results = [row["result"] for row in rows_of(self.stored("pairings")) if row["round"] == str(number)]
            return len(results) == 5 and all(results)

        until(step, f"the results of round {number}", 90)

    def test_windows_a_phone_and_bots_play_a_swiss_of_five_rounds_through_a_restart(self):
        self.desktop = self.enterContext(Desktop(window_manager=True))
        self.host_goes_away = True
        arbiter = self.launch_arbiter()
        arbiter.click("home.host")
        self.port = host_address(arbiter).split(":")[1]
        self.http_port = self.player("Passer-by").expect("hall")["http_port"]
        self.folder = next(arbiter.home.rglob("goldstone.db")).parent
        for control in "tables.tournament", "tournament.new", "rules.preset.0":
            arbiter.click(control)
        arbiter.fill("tournament.title", "Autumn 秋季杯")
        arbiter.fill("tournament.rounds", "5")
        photograph(arbiter, "new")
        arbiter.click("rules.ok")

        window = self.desktop.launch(*LOCAL, "--name", "Kenji", "--join", self.address)
        window.wait_for("See the tournament")
        photograph(window, "lobby")
        window.click("tables.tournament")
        window.click("tournament.enter")
        phone = self.page().join("小明")
        phone.wait_for("Autumn 秋季杯")
        phone.look("club-lobby")
        phone.tap("enter")
        phone.wait_for("You are in")
        phone.load()
        phone.wait_for("Kenji")
        phone.look("entries")
        bots = self.bots("gomoku", 8, "--tournament", "--level", 2)
        arbiter.wait_for("10 entered")

        for number in range(1, 6):
            arbiter.click("tournament.pair", times=2)
            phone.wait_for(f"Round {number}, board")
            if number == 2:
                photograph(arbiter, "running")
                arbiter.click("tournament.projector")
                arbiter.wait_for("projector.leave")
                photograph(arbiter, "projector")
                arbiter.key("Escape")
            if number == 3:
                arbiter.process.kill()
                arbiter.wait_exit()
                arbiter = self.launch_arbiter(home=arbiter.home)
                arbiter.click("home.host")
                arbiter.click("tables.tournament")
                phone.wait_until(lambda: "Reconnecting" not in phone.text(), "the host")
                window.wait_gone("Reconnecting")
            self.play_round(number, window, phone)
        arbiter.wait_for("All results are in")
        arbiter.click("tournament.end")
        self.assertEqual(bots.wait(), 0)
        check_standings(self, self.stored("pairings"), self.stored("standings"))

        arbiter.click("tournament.export")
        arbiter.click("tournament.export.menu.4")
        arbiter.save_as(arbiter.home / "games.sgf", "tournament.save")
        self.assertEqual((arbiter.home / "games.sgf").read_text().count("EV[Autumn 秋季杯]"), 25)
        self.look_back(window, phone, rows_of(self.stored("standings"))[0]["player"])

    def look_back(self, window, phone, winner):
        phone.tap("standings")
        phone.wait_for(f"1\t{winner}")
        phone.look("standings")
        phone.tap("club-1")
        phone.wait_for("Round 5")
        phone.look("pairings")
        phone.tap("club-2")
        phone.wait_for("Kenji")
        phone.look("ladder")
        phone.tap("my-profile")
        phone.wait_for("Head to head")
        phone.look("profile")
        phone.tap(phone.run("return document.querySelector('#games button').id"), "first-move", "next-move")
        phone.wait_for("1 /", "shown-move")
        phone.look("old-game")

        window.click("table.standings")
        window.wait_for("Final standings")
        photograph(window, "standings")
        window.click("club.tab.1")
        window.wait_for("profile.games.0")
        photograph(window, "ladder")
        window.click("profile.games.0")
        window.wait_for("review.graph")
        for _ in range(3):
            window.click("bar.back")
        window.click("home.history")
        window.wait_for("history.games.4")
        self.assertEqual(window.value("history.class"), "My games")

    def test_a_phone_and_a_window_play_soosyrv_8_and_pass(self):
        self.serve()
        self.desktop = self.enterContext(Desktop())
        phone = self.page().join("Ada")
        window = self.desktop.launch(*LOCAL, "--name", "Kenji", "--join", self.address)
        phone.tap("open-table")
        phone.choose("rule", "Renju")
        phone.choose("opening", "Soosyrv-8")
        phone.tap("passes")
        phone.look("renju-rules")
        phone.tap("agree")
        window.click("tables.1.join")
        for point, advice in (("h8", "on the centre"), ("h9", "3 × 3"), ("h10", "5 × 5")):
            phone.wait_for(advice)
            if point == "h10":
                phone.look("square")
            tap_stone(phone, point)
        window.click("swap2.white", times=2)
        window.wait_for("Place the fourth stone")
        click_point(window, "h7")
        window.wait_for("swap2.8")
        photograph(window, "count")
        window.click("swap2.3")
        phone.wait_for("Fifth moves to offer: 3")
        phone.tap("black")
        for point, shown in (("i8", "2 of 3"), ("g8", "symmetrical to a fifth"), ("g9", "3 of 3")):
            phone.wait_for("Offer fifth")
            tap_stone(phone, point)
            phone.wait_for(shown)
        phone.load()
        phone.wait_for("3 of 3")
        phone.look("fifths")
        tap_stone(phone, "j6")
        window.wait_for("Pick the fifth move")
        photograph(window, "pick")
        click_point(window, "g9")
        window.wait_for("Place a white stone")
        window.click("table.pass")
        phone.wait_for("Your opponent passed")
        phone.look("passed")
        phone.tap("pass")
        window.wait_for("Draw: both players passed")
        self.assertIn("ON[D1 Kansei]GC[Opened by black. Fifths offered: i8 g9 j6]", self.export("sgf"))


if __name__ == "__main__":
    unittest.main()
