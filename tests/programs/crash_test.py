"""Kills a host at seeded moments while bots play both games. Takes --kills N and --seed N."""
import argparse
import json
import random
import sys
import time
import unittest
from fractions import Fraction

from hosting import HostTest, until
from referee import confirmed_totals, freestyle_result, read_rows, split_moves

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--kills", type=int, default=6)
parser.add_argument("--seed", type=int, default=1)
OPTIONS, OTHER_ARGUMENTS = parser.parse_known_args()


def messages(bots, kind):
    return [(line["bot"], line["message"]) for line in bots.lines if line.get("message", {}).get("type") == kind]


def plays_again(bots, start, kind):
    """Whether a message of that kind has followed a welcome since line `start`."""
    kinds = [line.get("message", {}).get("type") for line in bots.lines[start:]]
    return "welcome" in kinds and kind in kinds[kinds.index("welcome"):]


class CrashTest(HostTest):
    def test_nothing_acknowledged_is_lost_or_doubled(self):
        arguments = ["--golden", "--rounds", 0, "--min-players", 6]
        host = self.serve(*arguments)
        common = ["--trace", "--silence-ms", 700, "--seed", OPTIONS.seed]
        golden = self.bots("golden", 6, "--think-ms", 25, *common)
        gomoku = self.bots("gomoku", 4, "--think-ms", 10, "--games", 0, "--level", 3, *common)
        moments = random.Random(OPTIONS.seed)
        marks = 0, 0
        for _ in range(OPTIONS.kills):
            until(lambda: plays_again(golden, marks[0], "accepted"), "Golden Point is being played")
            until(lambda: plays_again(gomoku, marks[1], "table"), "gomoku is being played")
            time.sleep(moments.uniform(0, 0.15))
            host.kill()
            marks = len(golden.lines), len(gomoku.lines)
            host = self.serve(*arguments)
        until(lambda: plays_again(golden, marks[0], "result"), "the interrupted round is scored")
        (last_hit,), = self.query("SELECT max(id) FROM games")
        until(lambda: not self.query(f"SELECT id FROM games WHERE kind = 'gomoku' AND live AND id <= {last_hit}"),
              "the interrupted games of gomoku are over")
        self.player("Teacher", host_key=(self.data / "host-key").read_text().strip()).send("end_game", room=1)
        self.assertEqual((golden.wait(), gomoku.interrupt(), host.interrupt()), (0, 0, 0))

        self.assertEqual(self.query("PRAGMA integrity_check"), [("ok",)])
        submissions = self.check_golden(golden)
        moves = self.check_gomoku(gomoku)
        print(f"{OPTIONS.kills} kills: {submissions} acknowledged submissions and {moves} moves are all there, once")

    def check_golden(self, bots):
        names = {bot: welcome["name"] for bot, welcome in messages(bots, "welcome")}
        rows = read_rows(self.export("csv"))
        stored = {(row["player"], int(row["round"])): Fraction(row["number_exact"])
                  for row in rows if row["number_exact"]}
        self.assertEqual(len(rows), 6 * int(rows[-1]["round"]))
        # Only the last round, which the host cut short, may lack a number.
        self.assertNotIn("", [row["number"] for row in rows[:-6]])
        self.assertEqual(self.query("SELECT count(*) FROM submissions"), [(len(stored),)])
        accepted = messages(bots, "accepted")
        for bot, message in accepted:
            self.assertEqual(stored[names[bot], message["round"]], Fraction(message["numbers"][0]))
        # A bot would send a lost number again, and then it would be acknowledged twice.
        self.assertEqual(len({(bot, message["round"]) for bot, message in accepted}), len(accepted))
        self.assertEqual(confirmed_totals(rows), {line["name"]: line["total"] for line in bots.lines if "name" in line})
        return len(accepted)

    def check_gomoku(self, bots):
        games = {game["game"]: game for game in json.loads(self.export("json"))["games"] if game["kind"] == "gomoku"}
        for game in games.values():
            self.assertEqual(game["result"], freestyle_result(game["moves"], 15))
        longest = {}
        for bot, table in messages(bots, "table"):
            seen = split_moves(table["moves"])
            self.assertEqual(games[table["game"]]["moves"][:len(seen)], seen)
            self.assertGreaterEqual(len(seen), longest.get((bot, table["game"]), 0))
            longest[bot, table["game"]] = len(seen)
        finished = sum(game["result"] != "unfinished" for game in games.values())
        self.assertEqual(self.query("SELECT sum(games), avg(rating) FROM players"), [(2 * finished, 1500)])
        return sum(max(seen for (_, each), seen in longest.items() if each == game)
                   for game in {game for _, game in longest})


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *OTHER_ARGUMENTS])
