"""serve, connect, find, games, export and the bots, as users and scripts run them."""
import html.parser
import json
import socket
import unittest
from fractions import Fraction

from hosting import HostTest, until
from programs import run
from referee import confirmed_totals, freestyle_result, read_rows

COMMANDS = {"goldstone-cli": ["serve", "connect", "find", "export", "games", "score", "record"],
            "goldstone-bot": ["golden", "gomoku"], "goldstone-bench": []}


class UsageTest(HostTest):
    def test_help_has_examples_and_there_is_a_version(self):
        for program, commands in COMMANDS.items():
            self.assertRegex(run(program, "--version").stdout, rf"^{program} \d+\.\d+\.\d+\n$")
            for command in [[], *([name] for name in commands)]:
                with self.subTest(program=program, command=command):
                    done = run(program, *command, "--help")
                    self.assertEqual(done.returncode, 0)
                    self.assertIn(" ".join([program, *command]), done.stdout.split("Examples:")[1])

    def test_bad_usage_exits_with_2_and_names_the_cause(self):
        serve = ["goldstone-cli", "serve", "--data", self.data, "--bind", "127.0.0.1"]
        for command, cause in [
                (["goldstone-cli"], "subcommand"), ([*serve, "--port", 65536], "--port"),
                ([*serve, "--rounds", 3], "--golden"), ([*serve, "--golden", "--rounds", 1000001], "1,000,000"),
                ([*serve, "--golden", "--factor", 3], "factor"), ([*serve, "--golden", "--numbers", 3], "1 or 2"),
                ([*serve, "--title", "x" * 61], "--title"), (["goldstone-cli", "connect", "127.0.0.1:x"], "port"),
                (["goldstone-cli", "find", "--bind", "127.0.0"], "not an address"),
                (["goldstone-cli", "export", "--data", self.data, "--format", "csv"], "no saved games"),
                (["goldstone-bot", "golden", "127.0.0.1", "--strategy", "psychic"], "level-k"),
                (["goldstone-bot", "gomoku", "127.0.0.1", "--level", 9], "--level"),
                (["goldstone-bench", "everything"], "scoring")]:
            with self.subTest(command=command):
                done = run(*command)
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(cause, done.stderr)
        self.assertFalse(self.data.exists())

    def test_a_benchmark_prints_its_figures_as_json(self):
        done = run("goldstone-bench", "class", "--json")
        self.assertEqual(done.returncode, 0, done.stderr)
        figure = json.loads(done.stdout)
        self.assertEqual((figure["benchmark"], figure["unit"], figure["target"]), ("class", "s", 2))


class GameTest(HostTest):
    def test_bots_play_a_game_whose_export_scores_the_same_again(self):
        host = self.serve("--golden", "--rounds", 20, "--min-players", 40, "--numbers", 2, "--factor", "2/3",
                          "--exit-when-done")
        bots = self.bots("golden", 40)
        self.assertEqual((bots.wait(), host.wait()), (0, 0))
        exported = self.export("csv")
        rows = read_rows(exported)
        self.assertEqual(len(rows), 20 * 40 * 2)
        self.assertEqual(confirmed_totals(rows, Fraction(2, 3)), {bot["name"]: bot["total"] for bot in bots.lines})
        self.assertEqual(run("goldstone-cli", "score", "-", "--factor", "2/3", "--format", "csv",
                             stdin=exported.encode()).stdout, exported)
        self.export("csv", "-o", self.scratch / "game.csv")
        self.assertEqual((self.scratch / "game.csv").read_bytes(), exported.encode("utf-8-sig"))
        self.assertRegex(run("goldstone-cli", "games", "--data", self.data).stdout,
                         r"^1\tgolden\t\S+Z\tfinished\t20 rounds, 40 players\t\n$")
        for arguments in ["sgf", "--game", 1], ["csv", "--game", 2], ["csv", "-o", self.data / "goldstone.db"]:
            self.assertEqual(run("goldstone-cli", "export", "--data", self.data, "--format", *arguments).returncode, 2)

    def test_an_odd_number_of_gomoku_bots_all_get_their_games(self):
        self.serve()
        bots = self.bots("gomoku", 3, "--games", 3, "--level", 2)
        self.assertEqual(bots.wait(), 0)
        self.assertEqual([bot["games"] >= 3 for bot in bots.lines], [True] * 3)
        games = json.loads(self.export("json"))["games"]
        self.assertEqual(len(games) * 2, sum(bot["games"] for bot in bots.lines))
        for game in games:
            self.assertEqual(game["result"], freestyle_result(game["moves"], 15))

    def test_hostile_names_stay_text_and_an_export_beside_the_host_has_closed_rounds_only(self):
        names = ["=1+1", "<script>", 'a,"b"', "'); DROP", "a]b\\"]
        self.serve("--golden", "--min-players", 5)
        players = self.seated(*names)
        for number, player in enumerate(players, 1):
            player.send("submit", round=1, numbers=[str(number)])
        players[0].expect("room", round=2)
        players[0].send("submit", round=2, numbers=["77.125"])
        players[0].expect("accepted", round=2)
        for player in players[1], players[4]:
            player.send("leave")
            player.expect("you", room=None)
        self.paired(players[1], players[4])

        self.assertEqual([name for name, in self.query("SELECT name FROM players ORDER BY id")], names)
        self.assertEqual([row["player"] for row in read_rows(self.export("csv"))], ["'=1+1", *names[1:]])
        self.assertIn("PB[<script>]PW[a\\]b\\\\]", self.export("sgf").replace("\n", ""))
        tags, texts = [], []
        page = html.parser.HTMLParser()
        page.handle_starttag = lambda tag, _: tags.append(tag)
        page.handle_data = texts.append
        page.feed(self.export("html"))
        self.assertNotIn("script", tags)
        for name in names:
            self.assertIn(name, "".join(texts))
        for form in "csv", "json", "html":
            self.assertNotIn("77.125", self.export(form))
            self.assertNotIn("DROP", self.export(form, "--anonymise"))

    def test_ctrl_c_stops_each_program_cleanly_and_serve_resumes(self):
        host = self.serve("--golden", "--rounds", 5)
        self.assertEqual(host.interrupt(), 0)
        # A room in which nothing was played takes the new options; after that they stand.
        host = self.serve("--golden", "--rounds", 7, "--min-players", 2)
        ada, bo = self.seated("Ada", "Bo")
        ada.send("submit", round=1, numbers=["5"])
        ada.expect("accepted")
        bots = self.bots("gomoku", 1, "--trace")
        finder = self.start("goldstone-cli", "find", "--bind", "127.0.0.1", "--seconds", 600)
        self.assertEqual(finder.expect("advert", port=self.port)["rounds"], 7)
        until(lambda: bots.lines, "the bot is in")
        self.assertEqual([each.interrupt() for each in (bots, finder, host)], [0, 0, 0])
        ada.expect("error", code="host_closed")
        self.assertEqual((ada.wait(), bo.wait()), (0, 0))

        self.serve("--golden", "--rounds", 9)
        ada = self.player("", token=ada.me["token"])
        self.assertEqual(ada.expect("room", room=1, round=1)["options"]["rounds"], 7)
        ada.expect("seat", numbers=["5"])
        self.assertEqual(ada.interrupt(), 0)


class DoorTest(HostTest):
    def fails(self, process, cause):
        self.assertEqual(process.wait(), 1)
        self.assertIn(cause, process.stderr)

    def test_a_port_or_a_folder_in_use(self):
        self.serve()
        serve = ["goldstone-cli", "serve", "--bind", "127.0.0.1", "--data"]
        self.fails(self.start(*serve, self.scratch / "other", "--port", self.port), "Choose another with --port")
        self.fails(self.start(*serve, self.data, "--port", 0), "Another Goldstone is hosting")

    def test_no_answer(self):
        with socket.socket(type=socket.SOCK_DGRAM) as deaf:
            deaf.bind(("127.0.0.1", 0))
            self.port = deaf.getsockname()[1]
            for process in [self.bots("golden", 1), self.start("goldstone-cli", "connect", self.address)]:
                self.fails(process, "firewall")

    def test_a_pin_a_full_host_and_the_host_key(self):
        self.serve("--pin", "4711", "--max-players", 1)
        self.fails(self.bots("golden", 1), "needs a PIN")
        self.fails(self.bots("golden", 1, "--pin", "1"), "PIN is not right")
        self.player("Ada", pin="4711")
        self.fails(self.bots("golden", 1, "--pin", "4711"), "is full")
        key = self.data / "host-key"
        self.assertEqual(key.stat().st_mode & 0o077, 0)
        self.assertTrue(self.player("Teacher", host_key=key.read_text().strip()).me["is_host"])

    def test_connect_relays_lines_as_a_script_writes_them(self):
        self.serve()
        lines = ['\ufeff{"type":"hello","version":2}', "", '{"type":"hello","version":1,"name":"小明"}', "{",
                 "x" * 1_000_000, '{"type":"end_game"}']
        done = run("goldstone-cli", "connect", self.address, stdin="\r\n".join(lines).encode())
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        messages = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual([message["code"] for message in messages if message["type"] == "error"],
                         ["wrong_version", "bad_request", "too_large", "not_host"])
        self.assertEqual(messages[1]["name"], "小明")


if __name__ == "__main__":
    unittest.main()
