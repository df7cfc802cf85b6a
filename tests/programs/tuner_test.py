"""goldstone-tuner: self-play trains the weights, a duel tells strong from weak, and bad files are refused."""
import pathlib
import re
import tempfile
import unittest

from programs import run


def tuner(*arguments):
    return run("goldstone-tuner", *arguments)


class Tuner(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = pathlib.Path(scratch.name)

    def test_training_lowers_both_losses(self):
        games, weights = self.folder / "games.txt", self.folder / "weights.txt"
        games.write_text(tuner("play", "--games", 300, "--nodes", 100).stdout)
        self.assertEqual(len(games.read_text().splitlines()), 300)
        report = tuner("train", games, "--weights", "untrained", "--epochs", 2, "-o", weights).stdout
        losses = re.findall(r"loss ([\d.]+) to ([\d.]+)", report)
        self.assertEqual(len(losses), 2, report)
        for before, after in losses:
            self.assertLess(float(after), float(before))
        self.assertEqual(tuner("play", "--weights", weights, "--games", 1, "--nodes", 50).returncode, 0)

    def test_the_built_in_weights_beat_untrained_ones(self):
        report = tuner("duel", "--against", "untrained", "--games", 16, "--nodes", 300).stdout
        self.assertGreater(float(re.match(r"([\d.]+)% of 16 games", report)[1]), 70)

    def test_the_opponent_keeps_to_its_nodes_beside_a_time(self):
        report = tuner("duel", "--move-ms", 10, "--against-nodes", 10, "--games", 12).stdout
        self.assertGreater(float(re.match(r"([\d.]+)% of 12 games", report)[1]), 70)

    def test_a_sequential_test_stops_at_a_clear_gain_or_loss(self):
        for weights, against, verdict in [("built-in", "untrained", "a gain"), ("untrained", "built-in", "no gain")]:
            report = tuner("duel", "--weights", weights, "--against", against, "--games", 1000, "--nodes", 50,
                           "--sprt", 100).stdout
            self.assertIn(f"SPRT: {verdict}.", report)
            self.assertLess(int(re.search(r"of (\d+) games", report)[1]), 200)
        self.assertIn("SPRT: undecided.", tuner("duel", "--games", 4, "--nodes", 50, "--sprt", 5).stdout)

    def test_a_changed_margin_changes_the_games_and_train_reads_them(self):
        duel = ("duel", "--games", 4, "--nodes", 500, "--print-games")
        games = self.folder / "games.txt"
        games.write_text(tuner(*duel).stdout)
        self.assertEqual(tuner(*duel, "--without", "null-move").stdout, games.read_text())
        self.assertNotEqual(tuner(*duel, "--set", "shortfall=-50").stdout, games.read_text())
        self.assertEqual(tuner("train", games, "-o", self.folder / "weights.txt").returncode, 0)
        for setting in ["shortfall", "shortfall=", "shortfall=1x", "shortfal=1", "shortfall=1e30"]:
            refused = tuner(*duel, "--set", setting)
            self.assertEqual(refused.returncode, 2)
            self.assertIn(f"--set {setting} is not", refused.stderr)

    def test_margins_come_out_as_the_members_that_they_replace(self):
        header = (pathlib.Path(__file__).parents[2] / "src/engine/config.h").read_text()
        source = tuner("margins", "--games", 2, "--nodes", 100).stdout
        self.assertEqual(re.findall(r"float (\w+) =", source), re.findall(r"float (\w+) =", header))

    def test_solve_tells_a_win_from_a_loss_and_names_a_bad_line(self):
        file = self.folder / "wins.jsonl"
        file.write_bytes(b'\xef\xbb\xbf{"rule":"freestyle","moves":"h8a1i8a3j8a5"}\r\n\r\n'
                         b'{"rule":"freestyle","moves":"h8a1i8a3j8a5k8"}\r\n')
        self.assertIn("Won 1 of 2.", tuner("solve", file, "--move-ms", 50).stdout)
        file.write_text(file.read_text(encoding="utf-8-sig"), encoding="utf-16")
        self.assertIn("Won 1 of 2.", tuner("solve", file, "--move-ms", 50).stdout)
        file.write_text('\n{"rule":"freestyle","moves":"h8h8"}\n')
        refused = tuner("solve", file)
        self.assertEqual(refused.returncode, 2)
        self.assertIn("line 2", refused.stderr)


if __name__ == "__main__":
    unittest.main()
