"""The benchmarks run and find their results right. How fast they ran is not judged here."""
import json
import unittest

from programs import BIN, run


class BenchTest(unittest.TestCase):
    def figures(self, name):
        done = run("goldstone-bench", name, "--json")
        self.assertEqual(done.returncode, 0, done.stderr)
        return {figure["what"]: figure["value"] for figure in map(json.loads, done.stdout.splitlines())}

    def test_a_round_is_measured_beside_the_floor_and_takes_under_2_kb_a_player(self):
        figures = self.figures("capped-40")
        self.assertAlmostEqual(figures["median round over floor"] * figures["median round, floor"],
                               figures["median round"], delta=figures["median round"] / 100)
        self.assertLess(figures["bytes a player a round"], 2000)

    @unittest.skipUnless((BIN / "goldstone").exists(), "built without the window")
    def test_frames_are_measured(self):
        self.assertIn("room, as a round closes", self.figures("frame"))


if __name__ == "__main__":
    unittest.main()
