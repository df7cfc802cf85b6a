"""A reload, and then a cut, in every state of both games. For a test case whose `page` takes a relay."""


class Interruptions:
    def begin(self, *flags):
        self.host = self.serve(*flags)
        self.link = self.relay()
        self.ada = self.page(relay=self.link).join("Ada")
        return self.ada, self.player("Bo")

    def cut(self):
        self.link.cut()
        self.ada.wait_for("Reconnecting")

    def restore(self):
        self.link.restore()
        self.ada.wait_until(lambda: "Reconnecting" not in self.ada.text(), "the link is back")

    def survive(self, *texts, and_then=lambda: True):
        def shown():
            for text in texts:
                self.ada.wait_for(text)
            self.ada.wait_until(and_then, "nothing else is lost")

        shown()
        self.ada.load()
        shown()
        self.cut()
        self.restore()
        shown()

    def test_golden_point_survives_in_every_state(self):
        ada, bo = self.begin()
        teacher = self.teacher()
        self.survive("Lobby", "Teacher")
        options = {"rounds": 3, "seconds": 600, "break_seconds": 600, "min_players": 2}
        teacher.send("open_room", title="Seminar", options=options, watch=True)
        ada.tap("watch-room-1")
        self.survive("Take a seat")
        ada.tap("take-seat")
        self.survive("I'm ready")
        ada.tap("ready")
        self.survive("Ready (press to undo)")
        bo.send("join_room", room=1)
        bo.send("ready")
        bo.expect("room", phase="open")
        bo.send("submit", round=1, numbers=["50"])

        # The last to submit, for whom the round must wait.
        ada.keypad(*"12")
        self.survive("Round 1 of 3", "1 of 2 have submitted", and_then=lambda: ada.value("number-0") == "12")
        ada.tap("submit")
        self.survive("You, rank 1", "The next round starts in a moment")
        self.cut()
        ada.tap("numbers")
        self.restore()
        ada.wait_until(lambda: ada.count(".numbers tr") == 3, "everyone's numbers have come")
        ada.tap("close")

        teacher.send("start_round", room=1)
        ada.wait_for("Pick a number")
        self.cut()
        ada.keypad("7")
        ada.tap("submit")
        ada.wait_for("Not sent yet")
        self.restore()
        self.survive("Submitted 7.")
        teacher.send("pause", room=1)
        self.survive("Paused", "Submitted 7.")
        teacher.send("end_game", room=1)
        self.survive("Ada wins", "You finished #1 of 2")
        self.cut()
        teacher.send("close_room", room=1)
        teacher.expect("lobby", rooms=[])
        self.restore()
        self.survive("The host closed the room “Seminar” · Ada wins · You finished #1 of 2")
        ada.look("room-closed")
        ada.tap("dismiss")
        ada.wait_until(lambda: "Seminar" not in ada.text(), "the news is gone")

    def test_gomoku_survives_in_every_state(self):
        ada, bo = self.begin()
        ada.tap("quick")
        self.survive("Looking for an opponent")
        ada.tap("cancel-match", "person-2", "challenge", "agree")
        self.survive("Waiting for Bo to answer")
        ada.tap("withdraw")
        bo.send("challenge", player=1)
        self.survive("Bo (1500) challenges you")
        bo.send("open_table", ask_owner=True)
        ada.tap("join-table-1")
        self.survive("Asked to join")
        ada.tap("cancel-seat", "watch-table-1")
        self.survive("Take the free seat")
        ada.tap("back", "open-table", "agree")
        self.survive("Your table is listed")
        ada.tap("close-table")
        ada.wait_for("Lobby")

        bo.send("challenge", player=1, options={"swap2": True, "base_seconds": 600})
        ada.tap("accept-2")
        self.survive("Bo is placing the opening stones")
        for point in "h8", "h9", "a1":
            bo.send("move", point=point)
        self.survive("Add two")
        ada.tap("white")
        self.survive("Move 4 · Your turn")
        bo.send("offer", kind="draw")
        self.survive("Bo offers a draw.")
        ada.tap("decline", "resign", "confirm")
        self.survive("You lost", "Rematch")
        ada.tap("rematch")
        self.survive("You have offered a rematch.")
        bo.send("answer", kind="rematch")
        ada.wait_for("Move 1")
        self.cut()
        bo.send("resign")
        bo.send("leave")
        bo.expect("table", game=2, phase="finished")
        self.restore()
        self.survive("You won", "Your opponent has left")

    def test_a_tap_that_needs_a_script_lost_in_a_cut_still_leads_to_the_table(self):
        ada, bo = self.begin()
        self.player("Cy").send("open_table")
        ada.wait_for("Watch")
        self.link.cut(refused=b"GET /table-")
        bo.send("challenge", player=1)
        ada.wait_for("Bo (1500) challenges you")
        ada.wait_until(lambda: self.link.refusals, "the page has asked for the script")
        self.link.restore()
        ada.tap("watch-table-1")
        self.survive("Take the free seat")

    def test_the_page_is_back_before_the_hold_ends_however_long_the_host_was_down(self):
        game = "--golden", "--min-players", 2, "--seconds", 600
        ada, bo = self.begin(*game)
        bo.send("join_room", room=1)
        bo.send("ready")
        ada.tap("ready")
        ada.wait_for("Pick a number")
        ada.run("""window.sockets = 0;
            window.WebSocket = class extends WebSocket { constructor(url) { super(url); window.sockets++; } };
            const ask = window.fetch.bind(window);
            window.probes = 0;
            window.fetch = (...request) => (window.probes++, ask(...request));""")
        self.host.kill()
        ada.wait_for("Reconnecting")
        stopped_at = ada.text("countdown")
        ada.wait_until(lambda: ada.run("return window.probes") >= 3, "the page has tried a few times")
        self.assertEqual(ada.text("countdown"), stopped_at)
        self.serve(*game)
        ada.wait_for("The clocks are stopped")
        # Each failed socket would lengthen a delay that Firefox adds.
        self.assertEqual(ada.run("return window.sockets"), 1)
