"""The phone page in Chromium, through reloads and cuts."""
import contextlib
import unittest

from browser import PageTest, WebDriverException
from interruptions import Interruptions


class InChromium(Interruptions, PageTest):
    def test_a_number_and_a_line_that_never_arrived_are_reported(self):
        ada, bo = self.begin("--golden", "--min-players", 2, "--seconds", 600, "--grace-seconds", 0)
        bo.send("join_room", room=1)
        bo.send("ready")
        ada.tap("ready")
        ada.wait_for("Pick a number")
        ada.tap("chat")
        ada.fill("line", "anyone?")
        self.link.stall()
        ada.tap("say")
        ada.wait_for("anyone? · Sending…")
        ada.tap("close")
        ada.keypad("5")
        ada.tap("submit")
        self.cut()
        for number in 1, 2:
            bo.send("submit", round=number, numbers=["50"])
            bo.expect("result", round=number)
        self.link.restore()
        ada.load()
        ada.wait_for("Your last number for round 1 did not arrive in time.")
        ada.wait_for("You missed rounds 1 to 2.")
        ada.wait_for("!", "chat")
        self.assertEqual(ada.value("number-0"), "")
        ada.look("lost-number")
        ada.tap("chat")
        ada.wait_for("Not sent. The connection was lost.")
        self.assertEqual(ada.value("line"), "anyone?")
        ada.look("lost-line")

    def test_a_private_line_that_came_during_a_cut_is_unread_until_it_is_read(self):
        ada, bo = self.begin()
        self.cut()
        bo.send("say", scope="private", to=1, text="psst")
        bo.expect("chat")
        self.restore()
        self.survive(and_then=lambda: ada.count("#chat .badge"))
        ada.tap("chat")
        ada.wait_for("Bo psst")
        ada.load()
        ada.tap("chat")
        ada.wait_for("Bo psst")
        ada.tap("close")
        self.assertEqual(ada.count("#chat .badge"), 0)

    def test_a_player_who_lost_while_offline_sees_the_result(self):
        ada, bo = self.begin("--grace-seconds", 0)
        bo.send("challenge", player=1, options={"move_seconds": 5})
        ada.tap("accept-2")
        bo.expect("table", phase="playing")
        bo.send("move", point="h8")
        ada.wait_for("Move 2")
        self.cut()
        bo.expect("table", phase="finished")
        bo.send("leave")
        bo.expect("lobby", table_count=0)
        self.restore()
        ada.wait_for("You lost")
        ada.wait_for("Black wins on time")

    def test_a_socket_that_cannot_open_is_not_blamed_on_the_wifi(self):
        self.serve()
        link = self.relay()
        ada = self.page(relay=link)
        link.cut(refused=b"GET /ws")
        ada.fill("name", "Ada")
        ada.tap("join")
        ada.wait_for("The host answers, but this browser cannot open the game.")
        ada.look("blocked")
        link.restore()
        ada.wait_for("Lobby")

    def test_a_socket_that_hangs_is_given_up_only_in_the_end_and_never_in_safari(self):
        self.serve()
        for vendor, closes in ("Apple Computer, Inc.", 0), ("Google Inc.", 1):
            ada = self.page()
            # Time runs twenty times as fast.
            ada.command("Page.addScriptToEvaluateOnNewDocument", source=f"""
                Object.defineProperty(navigator, "vendor", {{value: "{vendor}"}});
                window.closedAfter = [];
                window.WebSocket = class {{
                    static CONNECTING = 0; readyState = 0; made = Date.now();
                    close() {{ closedAfter.push(20 * (Date.now() - this.made)); }}
                }};
                const wait = setTimeout;
                window.setTimeout = (action, ms) => wait(action, ms / 20);""")
            ada.load()
            ada.tap("join")
            ada.wait_for("The host answers, but")
            ada.run("setTimeout(() => (window.late = true), 32000)")
            ada.wait_until(lambda: ada.run("return window.late"), "half a minute has passed")
            closed_after = ada.run("return closedAfter")
            self.assertEqual(min(len(closed_after), 1), closes)
            self.assertEqual([ms for ms in closed_after if ms < 29_000], [])

    def test_a_browser_that_holds_back_what_it_inflates_gets_in_without_compression(self):
        self.serve()
        ada = self.page()
        ada.run("window.DecompressionStream = class extends TransformStream "
                "{ constructor() { super({transform() {}}) } }")
        ada.join("Ada")
        ada.wait_for("Quick match")

    def test_a_table_whose_screen_cannot_be_loaded_says_so_after_one_reload(self):
        ada, bo = self.begin()
        ada.command("Network.enable")
        ada.command("Network.setBlockedURLs", urls=["*/table-*.js"])
        ada.tap("quick")
        ada.wait_for("Looking for an opponent")
        ada.run("window.first = true")
        bo.send("quick_match")

        def says_so():
            with contextlib.suppress(WebDriverException):  # in the middle of the reload
                return ada.count("#unloaded:not([hidden])")

        ada.wait_until(says_so, "the page says that it is incomplete")
        self.assertIsNone(ada.run("return window.first"))


if __name__ == "__main__":
    unittest.main()
