"""A disk that is really full or read-only: a small tmpfs, in a mount namespace that only this script is in."""
import os
import sqlite3
import subprocess
import sys
import time
import unittest

from hosting import HostTest, skip_unless_allowed, until
from programs import run
from referee import read_rows


class DiskTest(HostTest):
    def setUp(self):
        super().setUp()
        self.data.mkdir()
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", self.data], check=True)
        self.addCleanup(subprocess.run, ["umount", self.data], check=True)

    def remount(self, mode):
        subprocess.run(["mount", "-o", f"remount,bind,{mode}", self.data], check=True)

    def fill(self):
        with open(self.data / "ballast", "wb", buffering=0) as ballast, self.assertRaises(OSError):
            while True:
                ballast.write(bytes(4096))

    def test_a_full_disk_pauses_play_and_acknowledges_nothing(self):
        host = self.serve("--golden", "--min-players", 2)
        ada, bo = self.seated("Ada", "Bo")
        # Without another reader, the host would win room by folding its log into the database, and carry on.
        reader = sqlite3.connect(self.data / "goldstone.db")
        self.addCleanup(reader.close)
        reader.execute("SELECT count(*) FROM games").fetchall()
        self.fill()
        for player, number in (ada, "10"), (bo, "30"):
            player.send("submit", round=1, numbers=[number])
            player.expect("error", code="storage_failed")
        until(lambda: "the disk is full" in host.stderr, "the host names the cause")
        time.sleep(1.5)
        self.assertNotIn("accepted", [line["type"] for line in ada.lines + bo.lines])

        (self.data / "ballast").unlink()
        for player, number in (ada, "10"), (bo, "30"):
            player.expect("hall", holding=True)
            player.send("submit", round=1, numbers=[number])
        ada.expect("result", golden_point="12.36")
        self.assertEqual(self.query("SELECT numbers FROM submissions ORDER BY player"), [("10",), ("30",)])

    def test_a_folder_that_cannot_be_written_is_refused_but_can_be_exported(self):
        host = self.serve("--golden", "--rounds", 3, "--exit-when-done")
        self.assertEqual((self.bots("golden", 4).wait(), host.wait()), (0, 0))
        before = (self.data / "goldstone.db").read_bytes()
        serve = ["goldstone-cli", "serve", "--data", self.data, "--bind", "127.0.0.1", "--port", 0]
        self.remount("ro")
        self.assertEqual(len(read_rows(self.export("csv"))), 12)
        read_only = run(*serve)
        self.remount("rw")
        self.fill()
        self.assertEqual(len(read_rows(self.export("csv"))), 12)
        for done, cause in (read_only, "Read-only"), (run(*serve), "the disk is full"):
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            self.assertIn(cause, done.stderr)
        self.assertEqual((self.data / "goldstone.db").read_bytes(), before)
        (self.data / "ballast").unlink()
        self.assertEqual(self.serve().interrupt(), 0)


if __name__ == "__main__":
    if os.environ.get("GOLDSTONE_UNSHARED") != "1":
        unshare = ["unshare", "--map-root-user", "--mount"]
        skip_unless_allowed(*unshare, "mount", "-t", "tmpfs", "tmpfs", "/mnt")
        os.execvpe("unshare", [*unshare, sys.executable, "-B", *sys.argv], {**os.environ, "GOLDSTONE_UNSHARED": "1"})
    unittest.main()
