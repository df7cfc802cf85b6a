"""The phone page in Chromium, in the hands of someone who taps twice, presses Back, or has an old browser."""
import unittest

from browser import PageTest

GAME = "--golden", "--min-players", 2, "--seconds", 600


class Fingers(PageTest):
    def test_a_double_tap_never_lands_on_what_takes_the_buttons_place(self):
        self.serve(*GAME)
        ada, bo = self.page().join("Ada"), self.player("Bo")
        ada.double_tap("ready", between="press to undo")
        bo.send("join_room", room=1)
        bo.send("ready")
        ada.wait_for("Pick a number")
        ada.double_tap("key-7", between="Pick")
        ada.tap("submit")
        ada.wait_for("Submitted 77.")
        ada.double_tap("change", between="⌫")
        self.assertEqual(ada.value("number-0"), "77")

        ada.tap("back", "confirm")
        ada.wait_for("Lobby")
        bo.send("leave")
        for rival in bo, self.player("Cy"):
            rival.send("challenge", player=1)
            ada.wait_for(f"{rival.me['name']} (1500) challenges you")
        ada.look("challenges")
        ada.run("""new MutationObserver(() => document.getElementById("decline-2") || (news.textContent = "replaced"))
            .observe(document.querySelector(".banners"), {childList: true, subtree: true})""")
        ada.double_tap("decline-2", between="replaced")
        ada.double_tap("accept-3", between="Move 1")
        self.assertEqual(ada.count("dialog, .aim"), 0)

    def test_back_asks_before_leaving_a_game_and_a_question_ends_with_its_game(self):
        self.serve(*GAME)
        ada, bo = self.page().join("Ada"), self.player("Bo")
        bo.send("join_room", room=1)
        bo.send("ready")
        ada.tap("ready")
        ada.wait_for("Pick a number")
        self.assertNotRegex(ada.text("remark").replace("between 0 and 100", ""), r"\d")
        ada.run("history.back()")
        ada.wait_for("Leave this room?")
        ada.look("leave-room")
        ada.run("history.back()")
        ada.wait_until(lambda: not ada.count("dialog"), "Back has closed the question")
        ada.tap("back")
        self.teacher().send("end_game", room=1)
        ada.wait_until(lambda: "Game over" in ada.text() and not ada.count("dialog"), "the question is gone")
        ada.run("history.back()")
        ada.wait_for("Lobby")

        bo.send("leave")
        bo.send("challenge", player=1)
        ada.tap("accept-2", "resign")
        bo.send("resign")
        ada.wait_until(lambda: "You won" in ada.text() and not ada.count("dialog"), "the question is gone")

    def test_a_mute_made_at_a_table_outlasts_a_reload_and_stops_challenges(self):
        self.serve()
        ada, bo = self.page().join("Ada"), self.player("Bo")
        bo.send("challenge", player=1)
        ada.tap("accept-2")
        bo.expect("table", phase="playing")
        bo.send("say", scope="table", text="rude")
        ada.wait_for("Bo rude")
        ada.look("table-chat")
        ada.tap("person-2", "mute")
        bo.send("resign")
        ada.load()
        ada.tap("chat")
        ada.wait_for("Nothing has been said yet.")
        bo.send("challenge", player=1)
        bo.expect("error", code="declined")

    def test_private_chat_stays_private_and_leaves_with_its_player(self):
        self.serve()
        ada, bo = self.page().join("Ada"), self.player("Bo")
        ada.tap("person-2", "message")
        ada.fill("line", "secret")
        ada.tap("say", "close")
        bo.send("say", text="hello all")
        ada.wait_for("1", "chat")
        self.assertEqual(bo.interrupt(), 0)
        ada.wait_for("1 online")
        ada.tap("chat")
        ada.fill("line", "another secret")
        ada.tap("say")
        ada.wait_for("That player is not here.")
        self.assertEqual(ada.value("line"), "another secret")
        ada.tap("talk-0")
        self.assertEqual(ada.value("line"), "")

        ada.tap("close", "menu", "sign-out")
        ada.look("sign-out")
        ada.tap("confirm")
        ada.wait_until(lambda: ada.value("name") == "", "the door has no name in it")
        ada.load()
        ada.knock("name", "Ada")
        ada.tap("someone-else", "chat")
        ada.wait_for("hello all")
        self.assertEqual(ada.count(".chat .tabs button"), 1)
        self.assertEqual(self.query("SELECT count(*) FROM players WHERE name = 'Ada'"), [(2,)])

    def test_the_players_are_within_reach_below_many_tables(self):
        self.serve()
        for number in range(6):
            self.player(f"Owner {number}").send("open_table")
        ada = self.page().join("Ada")
        ada.wait_for("Show all 6 tables")
        self.assertEqual(ada.count("#tables li"), 4)
        ada.look("many-tables", "all-tables")
        ada.tap("all-tables")
        self.assertEqual(ada.count("#tables li"), 6)


class Data(PageTest):
    def finish_a_game(self, *flags):
        self.serve("--pin", "owl", *flags)
        teacher = self.teacher()
        teacher.send("open_room", pin="42", options={"rounds": 2, "min_players": 2, "break_seconds": 0})
        ada = self.page()
        ada.fill("name", "Bartholomew Featherstone")
        ada.tap("join")
        ada.fill("pin", "owl")
        ada.tap("join", "join-room-1")
        ada.fill("pin", "42")
        ada.tap("enter", "ready")
        teacher.send("ready")
        for number in 1, 2:
            ada.wait_for(f"Round {number} of 2")
            ada.keypad(*"1/7")
            ada.tap("submit")
            teacher.send("submit", round=number, numbers=["50"])
        ada.load()
        ada.wait_for("Game over")
        return ada

    def test_the_report_opens_without_the_pins_again_and_fits_a_phone(self):
        ada = self.finish_a_game()
        ada.driver.get(ada.run("return document.querySelector('#round a').href"))
        self.assertGreater(ada.count("td"), 20)
        self.assertEqual(ada.run("""return [...document.querySelectorAll("html, section")]
            .filter(box => box.scrollWidth > Math.min(box.clientWidth, 360)).length"""), 0)
        self.assertEqual(ada.run("""return [...document.querySelectorAll("td")].flatMap(cell =>
            [...cell.textContent.matchAll(/\\w+/g)].filter(word => {
                const range = new Range();
                range.setStart(cell.firstChild, word.index);
                range.setEnd(cell.firstChild, word.index + word[0].length);
                return range.getClientRects().length > 1;
            }))"""), [])

    def test_a_host_that_publishes_nothing_has_no_link_to_it(self):
        ada = self.finish_a_game("--no-web-data")
        ada.tap("menu")
        self.assertEqual(ada.count("#page a"), 0)


class Browsers(PageTest):
    def reload_with(self, page, script):
        page.command("Page.addScriptToEvaluateOnNewDocument", source=script)
        page.load()

    def test_a_browser_without_dialogs_still_plays(self):
        self.serve()
        ada = self.page()
        self.reload_with(ada, "delete HTMLDialogElement.prototype.showModal; delete HTMLDialogElement.prototype.close")
        ada.join("Ada").tap("open-table")
        ada.look("no-dialog")
        ada.tap("agree")
        ada.wait_for("Waiting for an opponent")

    def test_a_page_that_cannot_run_or_load_says_so(self):
        self.serve()
        ada = self.page()
        self.assertEqual(ada.count(".failure:not([hidden])"), 0)
        ada.command("Network.enable")
        ada.command("Network.setBlockedURLs", urls=["*/chunk-*.js"])
        ada.load()
        ada.wait_until(lambda: ada.count("#unloaded:not([hidden])"), "the page says that it is incomplete")
        ada.command("Network.setBlockedURLs", urls=[])
        self.reload_with(ada, "delete window.matchMedia")
        ada.wait_until(lambda: ada.count("#failed:not([hidden])"), "the page says that the browser is too old")
        self.assertIn("matchMedia", str(ada.driver.get_log("browser")))

    def test_wechat_is_told_what_it_cannot_do(self):
        self.serve()
        ming = self.page("zh-CN")
        ming.command("Emulation.setUserAgentOverride", userAgent="Phone MicroMessenger/8.0", acceptLanguage="zh-CN")
        ming.load()
        ming.wait_for("在浏览器打开")
        ming.look("wechat")
        ming.join("小明").tap("menu")
        ming.wait_for("微信里无法保存文件")


if __name__ == "__main__":
    unittest.main()
