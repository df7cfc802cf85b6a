"""Each limit, just below and just above, on programs whose memory and processor time are capped."""
import json
import subprocess
import time
import unittest

from bare_enet import LOST, BareEnet
from hosting import WAIT_SECONDS, HostTest, until
from programs import BIN

MIB = 1 << 20
# A sanitizer reserves terabytes, and is too slow for the two largest cases.
SANITIZED = any(mark in (BIN / "goldstone-cli").read_bytes() for mark in (b"__asan_init", b"__tsan_init"))


def capped(mebibytes):
    return () if SANITIZED else ("prlimit", f"--data={mebibytes * MIB}", f"--cpu={WAIT_SECONDS}")


class Limits(HostTest):
    def start(self, program, *arguments, prefix=()):
        return super().start(program, *arguments, prefix=capped(256 if program == "goldstone-cli" else 1024))

    def cli(self, *arguments, mebibytes=64):
        return subprocess.run([*capped(mebibytes), BIN / "goldstone-cli", *map(str, arguments)], capture_output=True,
                              text=True, timeout=WAIT_SECONDS)

    def assert_refused(self, done, cause):
        self.assertEqual(done.returncode, 2, done.stderr)
        self.assertIn(cause, done.stderr)

    def bare(self):
        peer = BareEnet()
        self.addCleanup(peer.close)
        peer.dial(self.port)
        return peer

    def stranger(self):
        return self.start("goldstone-cli", "connect", self.address)

    def teacher(self):
        return self.player("Teacher", host_key=(self.data / "host-key").read_text().strip())

    @unittest.skipIf(SANITIZED, "too slow")
    def test_players(self):
        self.serve("--golden", "--min-players", 4000, "--rounds", 1, "--seconds", 0)
        last = self.player("Last")
        last.send("join_room", room=1)
        last.send("ready")
        self.bots("golden", 3999)
        last.expect("room", phase="open")
        extra = self.stranger()
        extra.send("hello", version=1, name="Extra")
        extra.expect("error", code="host_full")
        last.send("submit", round=1, numbers=["5"])
        last.expect("result", players=4000)

    def test_rounds(self):
        serve = ("serve", "--data", self.data, "--bind", "127.0.0.1", "--port", 0, "--golden", "--rounds")
        self.assert_refused(self.cli(*serve, 1_000_001), "1,000,000")
        self.serve("--golden", "--rounds", 1_000_000)
        teacher = self.teacher()
        self.assertEqual(teacher.expect("lobby")["rooms"][0]["options"]["rounds"], 1_000_000)
        teacher.send("open_room", options={"rounds": 1_000_001})
        teacher.expect("error", code="bad_options")

        file = self.scratch / "numbers.csv"
        file.write_text("round,number\n1000000,5\n1000000,7\n")
        self.assertEqual(self.cli("score", file).returncode, 0)
        file.write_text("round,number\n1000001,5\n1000001,7\n")
        self.assert_refused(self.cli("score", file), "1,000,000")

    def test_a_name_and_a_chat_line_in_characters_of_four_bytes(self):
        self.serve()
        ada = self.stranger()
        ada.send("hello", version=1, name="𠮷" * 25)
        ada.expect("error", code="name_too_long")
        ada.send("hello", version=1, name="𠮷" * 24)
        ada.expect("welcome", name="𠮷" * 24)
        ada.send("say", text="𠮷" * 501)
        ada.expect("error", code="text_too_long")
        ada.send("say", text="𠮷" * 500)
        self.assertEqual(ada.expect("chat", history=False)["lines"][0]["text"], "𠮷" * 500)

    def test_the_size_and_depth_of_a_request(self):
        self.serve()
        peer = self.bare()
        peer.send({"type": "hello", "version": 1})

        def nested(depth):
            return b'{"type":"ping","x":' + b"[" * (depth - 1) + b"]" * (depth - 1) + b"}"

        for below, above, code in [(nested(2).ljust(16384), nested(2).ljust(16385), "too_large"),
                                   (nested(8), nested(9), "bad_request")]:
            peer.send(above, below)
            self.assertEqual(json.loads(peer.expect("error"))["code"], code)
            peer.expect("pong")

    def test_requests_a_second(self):
        self.serve("--golden", "--min-players", 2, "--seconds", 0)
        ada, _ = self.seated("Ada", "Bo")

        def answered(count):
            first = len(ada.lines)
            for _ in range(count):
                ada.send("ping")
            until(lambda: sum(line["type"] in ("pong", "error") for line in ada.lines[first:]) == count, "all answers")
            return sum(line["type"] == "pong" for line in ada.lines[first:])

        time.sleep(0.2)
        began = time.monotonic()
        self.assertEqual(answered(200), 200)
        more = answered(1000)
        self.assertLessEqual(more, 50 * (time.monotonic() - began) + 1)
        time.sleep(1.05)
        self.assertEqual(answered(50), 50)
        for _ in range(400):
            ada.send("ping")
        ada.send("submit", round=1, numbers=["5"])
        ada.expect("accepted")

    def test_silence_before_hello(self):
        self.serve()
        began = time.monotonic()
        slow, silent = self.stranger(), self.stranger()
        time.sleep(8.5)
        slow.send("hello", version=1)
        slow.expect("welcome")
        silent.expect("error", code="hello_first")
        self.assertGreater(time.monotonic() - began, 9.9)
        silent.wait()

    def test_unsent_data(self):
        self.serve()
        teacher = self.teacher()
        # These make each answer to `browse` so long that one burst of requests can ask for 4 MiB.
        for _ in range(50):
            teacher.send("open_room", title="𠮷" * 60)
        teacher.send("leave")
        while len(teacher.expect("lobby")["rooms"]) < 50:
            pass

        def gets_it_all(mebibytes):
            reader = self.bare()
            reader.send({"type": "hello", "version": 1})
            count = int(mebibytes * MIB / len(reader.expect("lobby")))
            reader.send(*[{"type": "browse"}] * count, {"type": "ping"}, {"type": "say", "text": str(mebibytes)})
            while [line["text"] for line in teacher.expect("chat")["lines"]] != [str(mebibytes)]:
                pass
            while (heard := reader.receive()) not in (LOST, b'{"type":"pong"}'):
                self.assertIsNotNone(heard)
            return heard != LOST

        self.assertFalse(gets_it_all(4.2))
        self.assertTrue(gets_it_all(3.8))

    def test_a_game_record(self):
        file = self.scratch / "game.sgf"
        for start, end, limit in (b"h8", b"", 4), (b"(;SZ[15];B[hh]C[", b"])", 128):
            file.write_bytes(start.ljust(limit * MIB - len(end)) + end)
            self.assertEqual(json.loads(self.cli("record", file, mebibytes=16 * limit).stdout)["moves"], ["h8"])
            file.write_bytes(start.ljust(limit * MIB - len(end) + 1) + end)
            self.assert_refused(self.cli("record", file, mebibytes=16 * limit), f"{limit} MiB")

    @unittest.skipIf(SANITIZED, "too slow")
    def test_a_file_to_score(self):
        file = self.scratch / "numbers.csv"
        with file.open("wb") as out:
            out.write(b"player,number,remark\n")
            for row in range(4096):
                out.write(f"P{row},{1 + row % 99},".encode().ljust(65535 - 21 * (row == 0), b"x") + b"\n")
        self.assertEqual(file.stat().st_size, 256 * MIB)
        done = self.cli("score", file, "--format", "csv", mebibytes=1024)
        self.assertEqual(len(done.stdout.splitlines()), 1 + 4096, done.stderr)
        with file.open("ab") as out:
            out.write(b"\n")
        self.assert_refused(self.cli("score", file), "256 MiB")


if __name__ == "__main__":
    unittest.main()
