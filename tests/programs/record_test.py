"""goldstone-cli record, as a script would use it."""
import json
import pathlib
import tempfile
import unittest

from programs import run

BLACK_WINS = b"h8a1i8a2j8a3k8a4l8"


def record(data, *arguments):
    return run("goldstone-cli", "record", "-", *arguments, stdin=data)


class RecordTest(unittest.TestCase):
    def read(self, data, *arguments):
        done = record(data, *arguments)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return json.loads(done.stdout)

    def assert_refused(self, done, cause):
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn(cause, done.stderr)

    def test_json_describes_the_game(self):
        self.assertEqual(
            self.read("(;SZ[19]RU[1]PB[张三]PW[a\\]\"]GN[Final]RE[W+R];B[jj];W[ki])".encode()),
            {"size": 19, "rule": "standard", "first": "black", "moves": ["j10", "k11"], "result": "white",
             "ending": "resignation", "black": "张三", "white": 'a]"', "title": "Final"})

    def test_results(self):
        for data, result in [(BLACK_WINS, "black"), (b"h8", "unfinished"), (b"(;RE[0])", "draw")]:
            self.assertEqual(self.read(data)["result"], result)

    def test_every_format_reads_back(self):
        options = ["--rule", "renju", "--size", 20]
        expected = self.read(BLACK_WINS, *options)
        self.assertEqual((expected["rule"], expected["size"]), ("renju", 20))
        for name, hints in [("sgf", []), ("psq", []), ("pos", options)]:
            written = record(BLACK_WINS, *options, "--format", name).stdout
            self.assertEqual(self.read(written.encode(), *hints), expected)

    def test_a_file_is_known_by_its_content(self):
        with tempfile.TemporaryDirectory() as folder:
            path = pathlib.Path(folder, "棋谱 1.sgf")
            self.assert_refused(run("goldstone-cli", "record", path), path.name)
            path.write_bytes("Piskvorky 15x15, 11:11, 0\r\n9,7,0\r\n".encode("utf-16"))
            self.assertEqual(run("goldstone-cli", "record", path, "--format", "pos").stdout, "i9\n")

    def test_losing_the_first_colour_is_warned_of(self):
        done = record(b"(;W[hh])", "--format", "pos")
        self.assertEqual((done.returncode, done.stdout), (0, "h8\n"))
        self.assertIn("White began", done.stderr)

    def test_bad_input_exits_with_2(self):
        self.assert_refused(record(b"h8i9h8"), "Move 3 (h8)")
        self.assert_refused(record(b"(;B[hh]\n;W[i"), "line 2")
        self.assert_refused(record(b""), "empty")
        self.assert_refused(record(b" " * (4 << 20) + b"h8"), "4 MiB")
        self.assert_refused(record(b"h8", "--size", 26), "--size")
        self.assert_refused(record(b"h8", "--rule", "caro"), "--rule")


if __name__ == "__main__":
    unittest.main()
