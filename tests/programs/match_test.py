"""goldstone-bench match, and goldstone-bot gomoku --exec, with good engines and bad ones."""
import json
import shlex
import unittest

from hosting import HostTest
from programs import BIN, fake_brain, run

PBRAIN = shlex.join([str(BIN / "pbrain-goldstone"), "--level", "2"])
QUICK = ["--move-ms", 50, "--grace-ms", 30000]
FAULTS = ["time_losses", "illegal_moves", "breakdowns"]


def faults(player):
    return {fault: player[fault] for fault in FAULTS if player[fault]}


class MatchTest(HostTest):
    def match(self, *arguments):
        done = run("goldstone-bench", "match", *arguments, "--json")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.log = done.stderr
        return json.loads(done.stdout)

    def saved(self):
        return [json.loads(run("goldstone-cli", "record", file).stdout) for file in sorted(self.data.iterdir())]

    def test_each_opening_is_played_with_both_colours(self):
        openings = self.scratch / "openings.txt"
        openings.write_bytes(b"\xef\xbb\xbf# two\r\n0,0, 1,-1, -7,7\r\n\r\nh8 i9\r\n")
        result = self.match(PBRAIN, fake_brain("plain"), "--openings", openings, "--rule", "renju", "--sgf", self.data,
                            "--concurrency", 2, *QUICK)
        self.assertEqual([faults(player) for player in result["players"]], [{}, {}])
        games = self.saved()
        self.assertEqual([game["moves"][:2] for game in games], [["h8", "i9"]] * 4)
        self.assertEqual([game["moves"][2] for game in games[:2]], ["a1", "a1"])
        self.assertEqual([game["black"] == PBRAIN for game in games], [True, False] * 2)
        self.assertEqual({game["rule"] for game in games}, {"renju"})
        self.assertEqual(result["wins"], sum(game.get(game["result"]) == PBRAIN for game in games))

    def test_swap2_with_an_engine_that_knows_it_and_an_old_one(self):
        result = self.match(PBRAIN, fake_brain("old"), "--swap2", "--games", 4, "--size", 20, *QUICK)
        self.assertEqual((result["games"], [faults(player) for player in result["players"]]), (4, [{}, {}]), self.log)

    def test_a_seed_gives_the_same_match_on_any_number_of_threads(self):
        played = []
        for threads in 1, 3:
            self.match("pattern", "pattern", "--games", 6, "--size", 9, "--concurrency", threads, "--sgf", self.data,
                       *QUICK)
            played.append([game["moves"] for game in self.saved()])
        self.assertEqual(played[0], played[1])
        self.assertEqual(len({tuple(moves[:3]) for moves in played[0]}), 3)

    def test_a_clean_sweep_still_has_error_bars(self):
        result = self.match("level:1", fake_brain("rubbish"), "--games", 10, "--game-ms", 600000)
        self.assertEqual((result["score"], result["score_high"], result["elo"], result["elo_low"]), (1, 1, None, 166))
        self.assertAlmostEqual(result["score_low"], 0.7225, 4)

    def test_faults_lose_the_game_and_are_named(self):
        for habit, fault, words in [("crash", "breakdowns", "exited with code 3 before it answered BOARD"),
                                    ("occupied", "illegal_moves", "“0,0”"), ("outside", "illegal_moves", "“99,0”"),
                                    ("hang", "time_losses", "in time"), ("flood", "time_losses", "in time")]:
            with self.subTest(habit):
                timing = ["--move-ms", 50] if fault == "time_losses" else QUICK
                result = self.match(fake_brain(habit), "pattern", "--games", 1, "--opening-stones", 2, *timing)
                self.assertEqual((result["losses"], faults(result["players"][0])), (1, {fault: 1}))
                self.assertIn(words, self.log)

    def test_bad_input_is_refused_before_any_game(self):
        openings = self.scratch / "openings.txt"
        openings.write_text("0,0\n0,0, 8,0\n")
        for arguments, cause in [(["level:9", "pattern"], "level:9"), (["no-such-engine", "pattern"], "not found"),
                                 ([fake_brain("plain"), "pattern", "--size", 9], "too small"),
                                 (["pattern", "pattern", "--openings", openings],
                                  f"{openings}: Opening on line 2")]:
            done = run("goldstone-bench", "match", *arguments)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(cause, done.stderr)


class SeatedEngineTest(HostTest):
    def against(self, command, *arguments, **options):
        self.serve()
        self.bot = self.bots("gomoku", 1, "--exec", command, "--trace", *arguments)
        ada = self.player("Ada")
        while (message := self.bot.expect().get("message", {})).get("type") != "welcome":
            pass
        ada.send("challenge", player=message["player"], options=options)
        self.seat = ada.expect("table", phase="playing")["seats"][1]["person"]
        ada.send("move", point="h8")
        return ada

    def test_it_plays_under_its_own_name_and_follows_a_takeback(self):
        ada = self.against(fake_brain("plain"))
        self.assertEqual((self.seat["name"], self.seat["is_bot"]), ("Fake", True))
        ada.expect("table", moves="h8a15")
        ada.send("offer", kind="takeback")
        ada.expect("table", moves="")
        ada.send("move", point="c3")
        ada.expect("table", moves="c3a15")

    def assert_resigns(self, ada, words):
        self.assertEqual(ada.expect("table", phase="finished")["outcome"], {"winner": "black", "ending": "resignation"})
        self.assertEqual(self.bot.wait(), 0)
        self.assertIn(words, self.bot.stderr)

    def test_one_that_crashes_resigns(self):
        self.assert_resigns(self.against(fake_brain("crash")), "out of cheese")

    def test_one_that_hangs_resigns(self):
        self.assert_resigns(self.against(fake_brain("hang"), "--move-ms", 50), "did not answer TURN")

    def test_one_that_cannot_start_takes_no_seat(self):
        self.serve()
        done = run("goldstone-bot", "gomoku", self.address, "--exec", "exit 4")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("exited with code 4", done.stderr)


if __name__ == "__main__":
    unittest.main()
