"""Two classes over two weeks on one folder, in real windows and Chromium."""
import collections
import csv
import datetime
import os
import pathlib
import sqlite3
import unittest
from contextlib import closing

from browser import NAMES, PageTest
from desktop import Desktop
from phones import Phone
from screens import LOCAL, host_address, open_room, submit

MONDAY = "博弈论 周一班,,\r\n序号,学号,姓名\r\n1,007,Ada\r\n2,0042,王芳\r\n3,0099,王芳\r\n4,0100,Never Here\r\n"
FRIDAY = "007\tAda\n0500\tEd\n0501\tFay\n"


class Term(PageTest):
    def setUp(self):
        super().setUp()
        self.host_goes_away = True
        self.desktop = self.enterContext(Desktop(window_manager=True))
        self.played = collections.Counter()  # rounds, by class, member and game
        self.host = None

    def look(self, name, window=None):
        if folder := os.environ.get("GOLDSTONE_SCREENSHOTS"):
            (window or self.host).screenshot(pathlib.Path(folder) / f"window-{name}.png")

    def start_app(self, port):
        if self.host:
            self.host.stop()
        names = [word for name in NAMES for word in ("--web-name", name)]
        self.host = self.desktop.launch(*LOCAL, "--name", "Teacher", "--data", self.data, "--port", port, *names,
                                        home=self.host and self.host.home)

    def make_classes(self):
        host = self.host
        file = self.scratch / "名单.csv"
        file.write_bytes(MONDAY.encode("gb18030"))
        host.click("home.classes")
        for name in "Monday", "Friday":
            host.click("classes.new")
            host.type(name)
            host.key("Return")
            host.click("classes.import")
            if name == "Monday":
                host.click("import.file")
                host.fill("list_file.name", str(file))
                host.key("Return")
                host.wait_for("4 added")
                self.assertTrue(host.shows("0042") and host.shows("王芳"))
            else:
                host.paste(FRIDAY)
                host.wait_for("3 added")
            host.click("import.ok", times=2)
            host.wait_for(f"{name} now has")
        host.click("bar.back")

    def host_class(self, name):
        self.lesson = name
        self.host.click("home.class")
        self.host.click_text(name)
        self.host.click("home.host")
        self.port = self.http_port = int(host_address(self.host).split(":")[1])

    def open_game(self, game, players):
        self.game = game
        first_time = not self.played
        open_room(self.host, rounds=2, seconds=0, min_players=players, **{"break": 0},
                  **({"plays": None} if first_time else {}))

    def socket(self, **hello):
        phone = Phone(self.port)
        self.addCleanup(phone.close)
        phone.send("hello", version=1, **hello)
        phone.me = phone.expect("welcome")
        phone.send("join_room", room=self.game)
        phone.send("ready")
        return phone

    def sit_down(self, page):
        page.wait_inside()
        page.wait_until(lambda: page.count(f"#ready, #join-room-{self.game}"), "the room is in sight")
        # A newcomer is taken into the room unasked, so the button may be gone before a touch could reach it.
        page.run("document.getElementById(arguments[0])?.click()", f"join-room-{self.game}")
        page.tap("ready")

    def play(self, number, **players):
        """Each is named by "n" and their number on the list."""
        for nth, (name, player) in enumerate(players.items(), 1):
            if isinstance(player, Phone):
                player.expect("room", phase="open", round=number)
                player.send("submit", round=number, numbers=[str(nth)])
                player.expect("accepted", round=number)
            elif player in self.pages:
                player.wait_for(f"Round {number} of 2")
                player.keypad(str(nth))
                player.tap("submit")
            else:
                submit(player, f"Round {number} of 2", str(nth))
            self.played[self.lesson, name[1:], str(self.game)] += 1

    def first_monday(self):
        host = self.host
        self.host_class("Monday")
        self.open_game(1, 3)
        ada = self.page()
        ada.wait_for("Monday")
        ada.look("door-class")
        ada.knock("member", "7")
        ada.wait_for("not on this class's list")
        # A newcomer is taken into the only room, which would close the menu.
        ada.join("007", "member").wait_for("I'm ready")
        ada.tap("menu")
        code = ada.text("my-code")
        ada.look("menu-code")
        ada.tap("close")
        rude = self.page().join("0042", "member")
        rude.wait_for("I'm ready")
        rude.tap("menu", "rename")
        rude.fill("new-name", "Tеacher")
        rude.tap("save-name")
        rude.wait_for("already has that name")
        rude.look("rename")
        rude.fill("new-name", "Poo Face")
        rude.tap("save-name")
        laptop = self.desktop.launch(*LOCAL, "--join", self.address)
        laptop.fill("number.field", "0099")
        laptop.key("Return")
        laptop.click("lobby.join.0")
        laptop.click("round.ready")
        for page in ada, rude:
            self.sit_down(page)
        self.play(1, n0042=rude, n007=ada, n0099=laptop)
        ada.wait_for("Poo Face")

        host.click("bar.people")
        host.wait_for("Missing 1")
        host.wait_for("Not submitted 3")
        host.type("0042")
        host.wait_for("All 1")
        self.look("people")
        host.click("people.list.0")
        host.click("people.menu.0")
        host.fill("name.field", "Fang")
        host.key("Return")
        host.click("people.close")
        for window in host, laptop:
            window.wait_gone("Poo Face")
        for page in ada, rude:
            page.wait_until(lambda: "Fang" in page.text() and "Poo" not in page.text(), "the name is gone")

        ada.driver.get("about:blank")
        borrowed = self.page()
        borrowed.knock("member", "007")
        borrowed.wait_for("Is this you?")
        borrowed.knock("code", "AAAAAA")
        borrowed.wait_for("That code is not right.")
        borrowed.look("door-code")
        borrowed.join(code.lower(), "code")
        self.play(2, n007=borrowed, n0042=rude, n0099=laptop)
        host.wait_for("Game over")
        borrowed.tap("menu", "sign-out", "confirm")
        borrowed.wait_for("Only the host sees it")
        borrowed.load()
        borrowed.wait_for("Only the host sees it")
        laptop.stop()
        return ada, rude, laptop.home

    def shift_to_last_week(self):
        self.host.stop()
        for file in self.data.rglob("goldstone.db"):
            with closing(sqlite3.connect(file)) as database, database:
                database.execute("UPDATE games SET started_at = started_at - 7 * 86400000")

    def saved_attendance(self, name):
        host = self.host
        host.click("history.class")
        host.click_text(name)
        host.click("history.attendance")
        host.wait_for("2 / 2")
        self.look(f"attendance-{name}")
        host.click("report.save")
        host.save_as(self.scratch / f"{name}.csv")
        host.click("bar.back")
        return list(csv.DictReader((self.scratch / f"{name}.csv").read_text(encoding="utf-8-sig").splitlines()))

    def test_attendance_survives_a_dead_phone_a_new_address_and_a_rude_name(self):
        self.start_app(0)
        self.make_classes()
        ada, fang, laptop_home = self.first_monday()
        first_port = self.port

        self.start_app(first_port)
        self.host_class("Friday")
        self.open_game(1, 2)
        fang.wait_for("Friday")
        ada.load()
        self.sit_down(ada.join("007", "member"))
        ed = self.socket(member="0500")
        for number in 1, 2:
            self.play(number, n007=ada, n0500=ed)
        self.host.wait_for("Game over")
        self.shift_to_last_week()

        self.start_app(0)
        self.host_class("Monday")
        self.assertNotEqual(self.port, first_port)
        self.open_game(2, 3)
        for page, number in (ada, "007"), (fang, "0042"):
            page.driver.get(page.origin.replace(str(first_port), str(self.port)))
            page.knock("member", number)
            page.double_tap("ask-host", "Waiting for the host")
        fang.look("door-waiting")
        fang.driver.refresh()
        fang.wait_for("Waiting for the host")
        self.host.wait_for("Let 2 back in")
        self.look("entry")
        self.host.click("entry.all")
        laptop = self.desktop.launch(*LOCAL, "--join", self.address, home=laptop_home)
        laptop.click("lobby.join.0")
        laptop.click("round.ready")
        for page in ada, fang:
            self.sit_down(page)
        self.play(1, n007=ada, n0042=fang, n0099=laptop)
        laptop.wait_for("Round 2 of 2")
        laptop.stop()
        self.play(2, n007=ada, n0042=fang)
        self.host.wait_for("Game over")

        self.start_app(first_port)
        self.host_class("Friday")
        self.open_game(2, 2)
        ada.load()
        self.sit_down(ada)
        fay = self.socket(member="0501")
        for number in 1, 2:
            self.play(number, n007=ada, n0501=fay)
        self.host.wait_for("Game over")

        self.start_app(0)
        self.host.click("home.history")
        rows = self.saved_attendance("Monday") + self.saved_attendance("Friday")
        self.assertEqual(len(rows), 2 * (4 + 3))
        counted = collections.Counter({(row["class"], row["member"], row["game"]): int(row["rounds_played"])
                                       for row in rows})
        self.assertEqual(+counted, self.played)
        dates = {row["game"]: datetime.date.fromisoformat(row["date"]) for row in rows}
        self.assertGreaterEqual((dates["2"] - dates["1"]).days, 7)
        self.assertNotIn("Poo", self.export("json", "--class", "Monday"))

        self.host.click("history.compare")
        for row in 0, 1:
            self.host.click(f"compare.games.{row}")
        self.host.click("compare.ok")
        self.host.wait_for("1. Friday")
        self.host.wait_for("2. Monday")
        self.look("comparison")


if __name__ == "__main__":
    unittest.main()
