"""pbrain-goldstone, as a tournament manager would run it."""
import subprocess
import time
import unittest

from programs import BIN, run

LONG_THOUGHT = "INFO timeout_turn 600000\r\nINFO max_memory 40000000\r\nBOARD\r\n3,3,2\r\n9,9,1\r\n15,4,2\r\nDONE\r\n"


def answers(text):
    return [line for line in text.splitlines() if not line.startswith("MESSAGE")]


class PbrainTest(unittest.TestCase):
    def thinking(self):
        brain = subprocess.Popen([BIN / "pbrain-goldstone"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self.addCleanup(brain.__exit__, None, None, None)
        self.addCleanup(brain.kill)
        brain.stdin.write(b"START 20\r\n")
        self.assertEqual(brain.stdout.readline(), b"OK\n")
        brain.stdin.write(LONG_THOUGHT.encode())
        time.sleep(0.5)
        return brain

    def test_a_script_gets_every_answer(self):
        script = b"\xef\xbb\xbfSTART 15\r\nBEGIN\rhello\n" + b"x" * 5_000_000 + b"\n\xff\x00\nEND\nABOUT\n"
        done = run("pbrain-goldstone", stdin=script)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertRegex(" | ".join(answers(done.stdout)), r"^OK \| \d+,\d+( \| UNKNOWN [^|]{1,80}){3}$")

    def test_end_cuts_a_search_short_and_nothing_follows_it(self):
        brain = self.thinking()
        brain.stdin.write(b"END\r\n")
        self.assertEqual((brain.wait(30), brain.stdout.read()), (0, b""))

    def test_so_does_the_end_of_the_input(self):
        brain = self.thinking()
        brain.stdin.close()
        self.assertEqual(brain.wait(30), 0)

    def test_yxstop_brings_the_move(self):
        brain = self.thinking()
        brain.stdin.write(b"yxstop\n")
        while (line := brain.stdout.readline().decode()).startswith("MESSAGE"):
            pass
        self.assertRegex(line, r"^\d+,\d+\n$")

    def test_a_session_as_yixin_board_holds_it(self):
        script = ("yxshowinfo\nINFO timeout_turn 500\nINFO hash_size 16384\nINFO caution_factor 2\nINFO rule 0\n"
                  "START 15 15\nyxhashclear\nyxhashload\nmy table\nyxquerydatabaseall\n7,7\ndone\n"
                  "yxboard\n7,7,1\n0,0,2\n8,7,1\n0,2,2\n9,7,1\n0,4,2\n10,7,1\n0,6,2\ndone\n"
                  "yxblock\n6,7\ndone\nyxnbest 1\nSTART 15 15\nyxswap2step1\nyxsoosorvstep3\n7,7\n7,6\n8,5\ndone\n")
        said = run("pbrain-goldstone", stdin=script.encode()).stdout
        self.assertEqual(answers(said), ["OK", "11,7", "OK"])
        self.assertRegex(said, r"(?s)MAX_THREAD_NUM \d+.*SWAP2 MOVE3 \d+ \d+\n.*SOOSORV MOVE4 \d+ \d+ [1-8]\n")

    def test_usage(self):
        self.assertIn("Examples:", run("pbrain-goldstone", "--help").stdout)
        self.assertRegex(run("pbrain-goldstone", "--version").stdout, r"^pbrain-goldstone \d")
        self.assertEqual(run("pbrain-goldstone", "--level", 9).returncode, 2)


if __name__ == "__main__":
    unittest.main()
