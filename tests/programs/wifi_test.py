"""A game across a link with 20% loss and 200 ms of delay each way, and an outage in the middle of it.

The two ends are network namespaces with no route to anywhere else. With --full, 200 players play 50 rounds and the
outage lasts 15 s, which takes a few minutes.
"""
import json
import subprocess
import sys
import time
import unittest

import air
from hosting import HostTest, skip_unless_allowed, until
from namespaces import inside, ip, make_machine
from referee import confirmed_totals, read_rows

FULL = "--full" in sys.argv
# The short outage is still longer than a host waits for one silent player.
PLAYERS, ROUNDS, OUTAGE_SECONDS = (200, 50, 15) if FULL else (12, 2, 10)
LOSS, DELAY_MS = 0.2, 200
HOST = "10.62.0.1"


class WifiTest(HostTest):
    def setUp(self):
        super().setUp()
        self.teacher, self.students = (make_machine(self, name) for name in "ts")
        self.air = subprocess.Popen(
            [*inside(self.teacher), sys.executable, "-B", air.__file__, str(LOSS), str(DELAY_MS), "air0", "air1"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.addCleanup(self.air.wait)
        self.addCleanup(self.air.kill)
        self.assertEqual(self.air.stdout.readline(), "ready\n")
        ip("-n", self.teacher, "link", "set", "air1", "netns", self.students)
        for machine, device, address in (self.teacher, "air0", HOST), (self.students, "air1", "10.62.0.2"):
            ip("-n", machine, "address", "add", f"{address}/24", "dev", device)
            ip("-n", machine, "link", "set", device, "up")

    def await_round(self, number):
        until(lambda: self.query("SELECT count(*) FROM rounds")[0][0] >= number, f"round {number} has closed")

    def test_nobody_loses_a_seat_a_round_or_a_point(self):
        host = self.start("goldstone-cli", "serve", "--data", self.data, "--bind", HOST, "--golden", "--rounds", ROUNDS,
                          "--min-players", PLAYERS, prefix=inside(self.teacher))
        host.expect()
        began = time.monotonic()
        bots = self.start("goldstone-bot", "golden", HOST, "--count", PLAYERS, prefix=inside(self.students))
        for number in range(1, ROUNDS + 1):
            self.await_round(number)
            if number == ROUNDS // 2:
                print("down", file=self.air.stdin, flush=True)
                time.sleep(OUTAGE_SECONDS)
                print("up", file=self.air.stdin, flush=True)
        self.assertEqual(bots.wait(), 0, bots.stderr)
        seconds = time.monotonic() - began
        self.assertEqual(host.interrupt(), 0)
        packets = json.loads(self.air.communicate()[0])
        print(f"{PLAYERS} players, {ROUNDS} rounds: {seconds:.0f} s, packets {packets}")

        self.assertAlmostEqual(packets["lost"] / (packets["lost"] + packets["carried"]), LOSS, delta=0.08)
        self.assertIn("until the network is back", host.stderr)
        rows = read_rows(self.export("csv"))
        self.assertEqual([row for row in rows if not row["number"]], [])
        self.assertEqual(len(rows), PLAYERS * ROUNDS)
        self.assertEqual(confirmed_totals(rows), {bot["name"]: bot["total"] for bot in bots.lines})


if __name__ == "__main__":
    skip_unless_allowed("unshare", "--net", "--mount", "ip", "tuntap", "add", "mode", "tun")
    unittest.main(argv=[word for word in sys.argv if word != "--full"])
