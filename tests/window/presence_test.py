"""Away and absent players, locked rooms and closed ones, in real windows."""
import signal
import unittest

from desktop import Desktop
from phones import PhoneTest
from screens import LOCAL, submit


class Presence(PhoneTest):
    def setUp(self):
        super().setUp()
        self.desktop = Desktop(window_manager=True)
        self.addCleanup(self.desktop.close)

    def window(self, name, *arguments, **options):
        app = self.desktop.launch(*LOCAL, "--name", name, "--join", self.address, *arguments, **options)
        app.resize(900, 600)
        app.wait_for("lobby.people.0")
        return app

    def test_the_host_locks_a_room_clears_a_seat_and_closes_it_with_a_result(self):
        self.serve("--golden", "--seconds", 0, "--min-players", 2, "--grace-seconds", 0)
        host = self.window("Teacher", "--host-key", (self.data / "host-key").read_text().strip())
        host.click("lobby.watch.0")
        ada, bo, ghost = self.window("Ada"), self.player("Bo"), self.phone("Ghost")
        ada.click("lobby.join.0")
        for player in bo, ghost:
            player.send("join_room", room=1)
            player.expect("seat", seated=True)
        ghost.close()
        host.wait_for("absent")
        host.click("host.seats")
        host.click_text("Lock the room")
        host.click("host.seats")
        host.click_text("Clear absent seats (1)…")
        host.click("clear.yes")
        host.wait_gone("Ghost")
        ghost = self.phone("", token=ghost.me["token"])
        ghost.send("join_room", room=1)
        ghost.expect("error", code="room_locked")

        host.click("host.start")
        submit(ada, "Round 1 of 10", "10")
        ada.click("bar.back")
        ada.click("room.leave.no")
        bo.send("submit", round=1, numbers=["50"])
        ada.wait_for("Result of round 1")
        ada.click("bar.back")
        host.click("host.end")
        host.click("end.yes")
        ada.wait_for("Ada wins")
        self.assertFalse(ada.shows("room.leave.yes"))
        host.wait_for("Close room")
        host.click("host.end")
        host.click("end.yes")
        ada.wait_for("The host closed the room “Golden Point”")
        ada.wait_for("You finished #1 of 2")
        ada.click("closed_room.ok")
        ada.wait_gone("closed_room.ok")

    def test_a_number_that_never_arrived_is_reported_and_not_carried_on(self):
        game = "--golden", "--seconds", 0, "--min-players", 2
        host = self.serve(*game)
        ada, bo = self.window("Ada"), self.player("Bo")
        ada.click("lobby.join.0")
        bo.send("join_room", room=1)
        bo.send("ready")
        ada.click("round.ready")
        ada.wait_for("round.submit")
        host.kill()
        submit(ada, "Round 1 of 10", "17")
        ada.type("5")
        ada.process.send_signal(signal.SIGSTOP)
        self.serve(*game)
        teacher = self.player("Teacher", host_key=(self.data / "host-key").read_text().strip())
        teacher.send("close_round", room=1, round=1)
        teacher.send("ping")
        teacher.expect("pong")
        ada.process.send_signal(signal.SIGCONT)
        ada.wait_for("Your last number for round 1 did not arrive in time.")
        self.assertEqual(ada.value("round.number.0"), "")

    def test_a_mute_outlasts_the_app_and_stops_challenges(self):
        self.serve()
        ada, bo = self.window("Ada"), self.player("Bo")
        ada.click("lobby.people.1")
        ada.click_text("Mute for me")
        bo.send("challenge", player=1)
        bo.expect("error", code="declined")
        ada.stop()
        self.window("Ada", home=ada.home).wait_for("Bo")
        bo.send("challenge", player=1)
        bo.expect("error", code="declined")


if __name__ == "__main__":
    unittest.main()
