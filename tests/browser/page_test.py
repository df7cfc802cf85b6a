"""The phone page in Chromium, against real hosts, windows and bots."""
import csv
import io
import unittest

from browser import PageTest
from desktop import Desktop
from phones import fetch
from screens import LOCAL, submit

MARKUP = "<img src=x onerror=a()>"


def play(page, point, size=15):
    page.wait_for("Your turn")
    page.tap_point(point, size)
    page.wait_for(f"Play {point}", "play")
    page.tap("play")


class Phones(PageTest):
    def window(self, name):
        desktop = Desktop()
        self.addCleanup(desktop.close)
        app = desktop.launch(*LOCAL, "--name", name, "--join", self.address)
        app.resize(900, 600)
        return app

    def open_round(self, *arguments):
        """A page and a script in the first round of a game."""
        self.game = ("--golden", "--min-players", 2, "--seconds", 600, *arguments)
        self.host = self.serve(*self.game)
        ada, bo = self.page().join("Ada"), self.player("Bo")
        bo.send("join_room", room=1)
        bo.send("ready")
        ada.tap("ready")
        ada.wait_for("Pick")
        return ada, bo

    def rows(self):
        return list(csv.DictReader(io.StringIO(self.export("csv"))))

    def test_two_pages_a_window_and_bots_finish_a_game_of_golden_point(self):
        self.serve("--golden", "--rounds", 3, "--seconds", 600, "--min-players", 5)
        ada, ming = self.page(), self.page("zh-CN")
        ming.wait_for("你的名字")
        ada.look_at_every_size("door")
        ada.join("Ada").tap("ready")
        ming.join("小明").wait_for("3", "round")
        ming.look("ready")
        window = self.window("Kenji")
        window.click("lobby.join.0")
        window.click("round.ready")
        bots = self.bots("golden", 2)
        ming.tap("ready")

        ada.keypad(*"100")
        ada.tap("submit")
        ada.wait_for("The number must be less than 100.", "remark")
        ada.look("refused")
        for round, keys, typed in (1, "/3", "23,5"), (2, ["⌫", *"12.5"], "99"), (3, ["1", "e-", *"20"], "7"):
            ada.wait_for(f"Round {round} of 3")
            ada.keypad(*keys)
            if round == 2:
                ada.look_at_every_size("round")
            ada.tap("submit")
            ada.wait_for("You can change it")
            ada.look("submitted")
            ming.wait_until(lambda: ming.count("#entry"), "a round")
            ming.fill("number-0", typed)
            ming.press("ENTER")
            submit(window, f"Round {round} of 3", "40")
            ming.wait_for(f"第 {round} 轮结果")
            ada.wait_for(f"Result of round {round}")
        self.assertEqual(bots.wait(), 0)

        rows = self.rows()
        numbers = {name: [row["number_exact"] for row in rows if row["player"] == name] for name in ("Ada", "小明")}
        self.assertEqual(numbers, {"Ada": ["100/3", "25/2", f"1/{10 ** 20}"], "小明": ["47/2", "99", "7"]})
        last = next(row for row in reversed(rows) if row["player"] == "Ada")
        ada.wait_for(f"of 5, with a total of {last['total'].replace('-', '−')}", "news")
        self.assertIn(f"G = {float(last['golden_point']):.5g}", ada.text("news"))
        window.wait_for("Game over")
        ada.look_at_every_size("over")
        ada.tap("tab-1", "scale-1")
        self.assertEqual(ada.count("figure .gold circle"), 3)
        ada.look("plots", "record")
        ada.tap("tab-2")
        ada.wait_for("100/3", "record")
        ada.look("history", "record")
        ada.tap("round-2")
        ada.wait_for("小明\t99\t−2")
        ada.look("numbers")
        ada.tap("close", "menu", "language")
        ada.wait_for("游戏结束")
        ada.look("menu")
        links = ada.run("return [...document.links].map((link) => link.pathname + link.search)")
        self.assertEqual(links, ["/data/1.html?lang=zh", "/data/?lang=zh"])
        self.assertEqual([fetch(self.http_port, link).status for link in links], [200, 200])

    def test_joining_and_playing_golden_point_loads_under_50_kb(self):
        self.serve("--golden")
        page = self.page("zh-CN").join("小明")
        page.tap("ready")
        sizes = dict(page.run("return performance.getEntries().map((each) => [each.name, each.encodedBodySize ?? 0])"))
        self.assertGreater(sizes[f"{page.origin}/zh.json"], 0)
        self.assertEqual([name for name in sizes if "/table-" in name], [])
        self.assertLess(sum(sizes.values()), 50_000)

    def test_a_long_game_with_a_crowd_is_shown_in_pages(self):
        self.serve("--golden", "--rounds", 45, "--seconds", 600, "--min-players", 52)
        self.assertEqual(self.bots("golden", 52).wait(), 0)
        page = self.page().join("Noor")
        page.tap("watch-room-1", "seats-next")
        page.wait_for("2 / 2", "record")
        self.assertEqual(page.count(".person"), 2)
        page.look("standings", "record")
        page.tap("tab-1", "scale-1")
        self.assertEqual(page.count("figure .gold circle"), 45)
        page.look("long-plots", "record")
        page.tap("tab-2", "history-next", "history-next", "round-1")
        page.wait_for("Everyone's numbers in round 1")
        page.wait_until(lambda: page.count(".numbers tr") == 53, "everyone is listed")
        page.tap("close")
        page.load()
        page.wait_for("Result of round 45")

    def test_a_page_and_a_window_play_gomoku_to_a_win_and_chat(self):
        self.serve()
        ada, window = self.page().join(MARKUP), self.window("Kenji")
        ada.wait_for("Kenji")
        ada.tap("quick", "cancel-match", "open-table")
        ada.choose("size", "19 × 19")
        ada.choose("clock", "10 min + 5 s")
        ada.tap("ask")
        ada.look("rules")
        ada.tap("agree")
        ada.wait_for("Waiting for an opponent")
        watcher = self.page().join("Noor")
        watcher.wait_for(MARKUP)
        watcher.look_at_every_size("lobby")
        watcher.tap("watch-table-1")
        window.click("tables.1.join")
        ada.wait_for("Kenji (1500)")
        ada.look("waiting")
        ada.tap("admit-2")

        ada.wait_for("Your turn")
        ada.tap("chat")
        ada.fill("line", "<b>gl</b> ")
        ada.command("Input.imeSetComposition", text="nihao", selectionStart=5, selectionEnd=5)
        window.fill("chat.field", "<script>a()</script>")
        window.key("Return")
        ada.wait_for("Kenji <script>a()</script>")
        ada.command("Input.insertText", text="你好")
        ada.press("ENTER")
        window.wait_for("<b>gl</b> 你好")
        watcher.wait_for(f"{MARKUP} <b>gl</b> 你好")
        self.assertEqual(ada.count("#page img, #page script, bdi *") + watcher.count("#page img, bdi *"), 0)
        ada.look("chat")
        ada.tap("close")

        # A finger that misses, and the arrows; then a second tap; then a keyboard.
        ada.tap_point("p18", 19)
        ada.tap("ArrowLeft", "ArrowUp")
        self.assertEqual(ada.count("#board g .black"), 0)
        ada.tap("play")
        for move, (reply, point) in enumerate([("a1", "p19"), ("j10", "q19"), ("k10", "r19"), ("k11", "s19")], 1):
            window.wait_for(f"Move {2 * move} · Your turn")
            window.click("board", (ord(reply[0]) - ord("a") + 0.5) / 19, 1 - (int(reply[1:]) - 0.5) / 19)
            ada.wait_for(f"White {reply} · Move {2 * move + 1} · Your turn", "news")
            if point == "r19":
                ada.tap_point("q18", 19)
                ada.look_at_every_size("board")
                ada.press("RIGHT", "UP", "ENTER")
            else:
                ada.tap_point(point, 19)
                ada.tap_point(point, 19)
        ada.wait_for("You won")
        window.wait_for("You lost")
        watcher.wait_for(f"{MARKUP} won")
        self.assertEqual(watcher.count(".won"), 5)
        ada.look("won")
        watcher.look("watching")
        window.click("table.rematch")
        ada.tap("accept")
        window.wait_for("Move 1 · Your turn")
        ada.tap("resign")
        ada.look("resign")
        ada.tap("confirm")
        ada.wait_for("Black wins by resignation")

    def test_a_reload_and_a_restart_of_the_host_keep_the_seat_and_the_number(self):
        self.host_goes_away = True
        ada, bo = self.open_round()
        ada.keypad(*"2/")
        ada.load()
        ada.keypad("7")
        ada.tap("submit")
        ada.wait_for("Submitted 2/7")
        ada.load()
        ada.wait_for("Submitted 2/7")

        self.host.kill()
        ada.wait_for("Reconnecting")
        self.host = self.serve(*self.game)
        ada.wait_for("The clocks are stopped")
        ada.wait_for("Submitted 2/7")

        self.assertEqual(self.host.interrupt(), 0)
        ada.wait_for("The host has stopped hosting")
        ada.tap("change")
        ada.keypad("⌫", "9")
        ada.tap("submit")
        ada.wait_for("Not sent yet")
        ada.look("offline")
        self.serve(*self.game)
        ada.wait_for("Submitted 2/9")
        self.player("Bo", token=bo.me["token"]).send("submit", round=1, numbers=["50"])
        ada.wait_for("You, rank 1")
        self.assertEqual({row["player"]: row["number_exact"] for row in self.rows()}, {"Ada": "2/9", "Bo": "50"})

    def test_a_connection_that_dies_in_silence_is_made_again(self):
        ada, _ = self.open_round()
        # As after a change of access point, nothing passes and nothing says so. Time runs ten times as fast.
        ada.run("""const { send } = WebSocket.prototype, wait = setTimeout;
            let dead;
            WebSocket.prototype.send = function (text) { if ((dead ??= this) !== this) send.call(this, text); };
            WebSocket.prototype.close = () => { window.setTimeout = wait; };
            window.setTimeout = (action, ms) => wait(action, ms > 2000 ? ms / 10 : ms);""")
        ada.keypad("5")
        ada.tap("submit")
        ada.run("dispatchEvent(new Event('online'))")
        ada.wait_for("Submitted 5.")

    def test_a_second_tab_takes_the_seat_and_the_first_is_told(self):
        first, bo = self.open_round()
        first.keypad("8")
        first.tap("submit")
        first.wait_for("Submitted 8.")
        second = self.page(beside=first)
        second.wait_for("Submitted 8.")
        first.wait_for("You joined from another window")
        first.look("replaced")
        first.run("""window.sockets = [];
            window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this); } };
            dispatchEvent(new Event("online"));""")
        bo.send("submit", round=1, numbers=["50"])
        second.wait_for("You, rank 1")
        self.assertEqual(first.run("return sockets.length"), 0)
        first.tap("join")
        first.wait_for("You, rank 1")
        second.wait_for("You joined from another window")

        # A tab that was asleep never hears that it was replaced, and finds only that its connection has gone.
        first.run("sockets[0].onmessage = null")
        second.tap("join")
        first.wait_for("You joined from another window")
        second.wait_for("You, rank 1")
        self.assertEqual(first.run("return sockets.length"), 1)

    def test_pins_two_numbers_a_pause_and_being_removed(self):
        self.serve("--pin", "owl")
        teacher = self.teacher()
        teacher.send("open_room", title=MARKUP, pin="42",
                     options={"numbers": 2, "min_players": 2, "seconds": 600, "break_seconds": 600})
        ada = self.page()
        ada.fill("name", "teacher")
        ada.tap("join")
        ada.wait_for("This game needs a PIN")
        ada.press("cat", "ENTER")
        ada.wait_for("That PIN is not right")
        ada.look("pin")
        ada.fill("pin", "owl")
        ada.tap("join")
        ada.wait_for("already has that name")
        ada.join("Ada").tap("join-room-1")
        ada.wait_for("This game needs a PIN")
        ada.press("41", "ENTER")
        ada.wait_for("That PIN is not right")
        ada.look("room-pin")
        ada.fill("pin", "42")
        ada.tap("enter")
        ada.wait_for(MARKUP)
        ada.wait_for("Starts when everyone is ready")
        teacher.send("start_round", room=1)

        ada.keypad("1")
        teacher.send("pause", room=1)
        ada.wait_for("Paused", "round")
        ada.keypad("0")
        ada.tap("submit")
        ada.keypad(*"20")
        ada.look("two-numbers")
        ada.tap("submit")
        ada.wait_for("Submitted 10 and 20.")
        teacher.send("submit", round=1, numbers=["60", "70"])
        teacher.send("pause", room=1, paused=False)
        ada.wait_for("G = 24.72", "news")
        ada.look("break")

        teacher.send("start_round", room=1)
        ada.keypad("3")
        teacher.send("close_round", room=1, round=2)
        ada.wait_for("Nobody submitted a number", "result")
        teacher.send("start_round", room=1)
        ada.wait_until(lambda: ada.value("number-0") == "", "the next round has an empty field")

        teacher.send("configure", chat=False)
        teacher.expect("hall", chat=False)
        ada.tap("chat")
        ada.fill("line", "hello")
        ada.tap("say")
        ada.wait_for("The host has turned chat off.")
        self.assertEqual(ada.value("line"), "hello")
        teacher.send("remove_player", player=2)
        ada.wait_for("The host removed you.")
        ada.load()
        ada.wait_for("The host removed you.")
        teacher.send("restore_player", player=2)
        teacher.send("get_people")
        teacher.expect("people")
        ada.tap("join")
        ada.wait_inside()

    def test_a_challenge_at_renju_with_swap2_a_takeback_and_a_draw(self):
        self.serve()
        ada, bo = self.page().join("Ada"), self.page().join("Bo")
        bo.tap("person-1")
        bo.look("person")
        bo.tap("message")
        bo.fill("line", "a game?")
        bo.tap("say", "close")
        ada.wait_for("1", "chat")
        ada.tap("chat")
        ada.wait_for("Bo a game?")
        ada.tap("close", "person-2", "challenge")
        ada.choose("rule", "Renju")
        ada.choose("opening", "Swap2")
        ada.tap("agree")
        bo.wait_for("Ada (1500) challenges you: 15 × 15 · Renju · Swap2")
        bo.look("challenge")
        bo.tap("accept-1")

        for left, point in (3, "g8"), (2, "a1"), (1, "i8"):
            ada.wait_for(f"({left} to go)")
            play(ada, point)
        bo.wait_for("Add two")
        bo.look("swap2")
        bo.tap("place_two")
        for left, point in (2, "a3"), (1, "h7"):
            bo.wait_for(f"({left} to go)")
            play(bo, point)
        ada.tap("black")
        for page, point in (bo, "a5"), (ada, "h9"), (bo, "a7"):
            play(page, point)
        play(ada, "h8")
        ada.wait_for("Black may not make two open threes at once.")
        self.assertEqual(ada.count(".forbidden"), 1)
        ada.look("forbidden")

        bo.tap("takeback")
        ada.wait_for("Bo asks to take back a move.")
        ada.look("offer")
        ada.tap("accept")
        bo.wait_for("Move 8 · Your turn")
        bo.load()
        bo.tap("draw")
        ada.tap("accept")
        bo.wait_for("Draw by agreement")

        bo.tap("next")
        ada.wait_for("Your opponent has left the table.")
        ada.tap("next")
        for page in ada, bo:
            page.wait_for("Table 2")
            page.wait_for("Move 1")


if __name__ == "__main__":
    unittest.main()
