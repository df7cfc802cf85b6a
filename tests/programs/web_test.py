"""The host's web server on real sockets: phones in the same hall as everyone else, and the guards."""
import json
import random
import resource
import select
import socket
import time
import unittest
import zlib

from hosting import WAIT_SECONDS
from phones import BINARY, CLOSE, CONTINUATION, PING, Phone, PhoneTest, frame, read_to_end
from programs import run
from referee import confirmed_totals, read_rows

PAIR = ("--golden", "--seconds", 0, "--min-players", 2, "--rounds", 0)


class Play(PhoneTest):
    def test_many_phones_behind_one_address_play_beside_an_enet_player(self):
        host = self.serve("--golden", "--rounds", 3, "--min-players", 121, "--exit-when-done")
        players = self.seat(self.player("Laptop"), *(self.phone(f"手机 {n}") for n in range(120)))
        for number in 1, 2, 3:
            self.assertEqual(len({result["golden_point"] for result in self.play_round(number, players)}), 1)
        for phone in players[1:]:
            phone.expect("error", code="host_closed")
            self.assertEqual(phone.close_code(), 1000)
            phone.close()
        self.assertEqual(host.wait(), 0)
        self.assertEqual(len(confirmed_totals(read_rows(self.export("csv")))), 121)

    def test_what_a_phone_was_told_survives_a_crash_and_the_port_is_the_same(self):
        host = self.serve(*PAIR, "--http-port", 0)
        ada, _ = self.seat(self.phone("Ada"), self.phone("Bo"))
        ada.send("submit", round=1, numbers=["100/3"])
        ada.expect("accepted")
        host.kill()
        port = self.http_port
        self.serve(*PAIR, "--http-port", port)
        self.assertEqual(self.http_port, port)
        ada = self.phone("", token=ada.me["token"])
        ada.expect("hall", http_port=port)
        self.assertEqual(ada.expect("seat")["numbers"], ["100/3"])

    def test_a_phone_that_asks_is_sent_one_compressed_stream(self):
        self.serve()
        phone, inflater = Phone(self.http_port, path="/ws?deflate=1"), zlib.decompressobj()
        self.addCleanup(phone.close)
        phone.send("hello", version=1, name="Ada")
        line, sizes = "".join(random.Random(1).choices("abcdefgh", k=400)), []
        for _ in range(2):
            phone.send("say", scope="lobby", text=line)
            messages = []
            while not any(line in json.dumps(message) for message in messages):
                opcode, payload = phone.read_frame()
                self.assertIn(opcode, (BINARY, PING))
                if opcode == BINARY:
                    messages = [json.loads(each) for each in inflater.decompress(payload).splitlines()]
            sizes.append(len(payload))
        self.assertLess(sizes[1], sizes[0] / 2)

    def test_a_seat_moves_between_transports_and_the_one_left_is_told(self):
        self.serve()
        phone = self.phone("Ada")
        laptop = self.player("", token=phone.me["token"])
        phone.expect("error", code="replaced")
        self.assertEqual(phone.close_code(), 1000)
        self.assertEqual(self.phone("", token=phone.me["token"]).me["name"], "Ada")
        laptop.expect("error", code="replaced")

    def test_a_closed_tab_is_not_waited_for_beyond_the_grace(self):
        self.serve(*PAIR, "--grace-seconds", 1)
        *others, leaver = self.seat(self.phone("Ada"), self.phone("Bo"), self.phone("Cy"))
        leaver.close()
        self.play_round(1, others)

    def test_only_the_key_makes_a_phone_the_host(self):
        self.serve(*PAIR)
        phone = self.phone("Ada")
        phone.send("close_room", room=1)
        phone.expect("error", code="not_host")
        self.assertTrue(self.phone("Bo", host_key=(self.data / "host-key").read_text().strip()).me["is_host"])


class Ports(PhoneTest):
    def test_a_port_in_use_is_reported_and_the_game_goes_on(self):
        with socket.create_server(("127.0.0.1", 0)) as taken:
            port = taken.getsockname()[1]
            host = self.serve(*PAIR, "--http-port", port)
            self.play_round(1, self.seated("Ada", "Bo"))
        self.assertEqual(host.interrupt(), 0)
        self.assertEqual(host.lines, [{"port": self.port}])
        self.assertIn(f"another program is using TCP port {port}", host.stderr)

    def test_bad_flags_are_named(self):
        for flags in ("--http-port", 65536), ("--web-name", "http://a/"), ("--no-web", "--http-port", 0):
            done = run("goldstone-cli", "serve", "--data", self.data, "--bind", "127.0.0.1", "--port", 0, *flags)
            self.assertEqual(done.returncode, 2)
            self.assertIn(flags[0], done.stderr)

    def serve_with_files(self, limits):
        host = self.start("goldstone-cli", "serve", "--data", self.data, "--bind", "127.0.0.1", "--port", 0, *PAIR,
                          "--publish", "live", prefix=["prlimit", f"--nofile={limits}"])
        self.http_port = host.expect()["http_port"]
        return host

    def test_the_file_limit_is_raised_and_idlers_cannot_use_it_up(self):
        host = self.serve_with_files("32:100")
        self.assertEqual(resource.prlimit(host.child.pid, resource.RLIMIT_NOFILE), (100, 100))
        players = self.seat(*(self.phone(f"P{n}") for n in range(40)))
        for _ in range(300):
            self.dial(b"GET /")
        self.phone("Late")
        self.play_round(1, players)
        self.assertEqual(self.fetch("/data/1.csv").body.count(b"\n"), 41)

    def test_running_out_of_files_is_survived(self):
        host = self.serve_with_files("1000:1000")
        players = self.seat(self.phone("Ada"), self.phone("Bo"))
        self.play_round(1, players)
        resource.prlimit(host.child.pid, resource.RLIMIT_NOFILE, (8, 1000))
        waiting = self.dial(b"GET /zh.json HTTP/1.0\r\nHost: localhost\r\n\r\n")
        self.play_round(2, players)
        resource.prlimit(host.child.pid, resource.RLIMIT_NOFILE, (1000, 1000))
        self.assertTrue(read_to_end(waiting).startswith(b"HTTP/1.1 200"))


class Guards(PhoneTest):
    def setUp(self):
        """Two people are playing, and can still play afterwards."""
        super().setUp()
        self.serve(*PAIR, "--web-name", "games.example.edu")
        self.players = self.seat(self.phone("Ada"), self.player("Bo"))
        self.round = 0

    def play_on(self):
        self.round += 1
        self.play_round(self.round, self.players)

    def tearDown(self):
        self.play_on()

    def status_of(self, request):
        return int(read_to_end(self.dial(request)).split()[1])

    def test_other_sites_and_their_names_are_refused(self):
        own = socket.gethostname().split(".")[0]
        for name in "127.0.0.1", "localhost", own, f"{own}.local", "games.example.edu":
            host = f"{name}:{self.http_port}"
            self.assertEqual(self.fetch("/zh.json", Host=host).status, 200, name)
            self.assertEqual(self.socket(Host=host, Origin=f"http://{host}").status, 101, name)
        rebound = f"{own}.evil.example:{self.http_port}"
        self.assertEqual(self.socket(Host=rebound, Origin=f"http://{rebound}").status, 403)
        self.assertEqual(self.fetch("/data/games.json", Host=rebound).status, 403)
        self.assertEqual(self.socket(Origin="http://evil.example").status, 403)
        self.assertEqual(self.status_of(b"GET / HTTP/1.0\r\nHost: localhost\r\nHost: evil.example\r\n\r\n"), 403)

    def test_no_path_reaches_a_file(self):
        for path in ("/host-key", "/data/host-key", "/data/goldstone.db", "/data/../host-key", "/data/%2e%2e/host-key",
                     f"/data/{self.data}/host-key", f"/../../..{self.data}/host-key", "/data/1.csv%00"):
            self.assertEqual(self.fetch(path).status, 404, path)

    def test_oversized_and_malformed_requests_are_answered_and_closed(self):
        start = b"POST /data/ HTTP/1.1\r\nHost: localhost\r\n"
        for status, request in [
                (431, start + b"Cookie: " + b"x" * 20_000 + b"\r\n\r\n"),
                (431, b"GET /" + b"x" * 100_000),
                (431, start + b"A: b\r\n" * 10_000),
                (413, start + b"Content-Length: 1000000000\r\n\r\n"),
                (413, start + b"Transfer-Encoding: chunked\r\n\r\nffff\r\n"),
                (413, start + b"Transfer-Encoding: chunked\r\n\r\n1;" + b"x" * 100_000),
                (400, start + b"Content-Length: -1\r\n\r\n"),
                (400, b"\x16\x03\x01\x02\x00\x01\x00\x01\xfc\x03\x03")]:
            self.assertEqual(self.status_of(request), status, request[:80])

    def test_requests_on_one_connection_are_limited(self):
        answers = read_to_end(self.dial(b"HEAD /zh.json HTTP/1.1\r\nHost: localhost\r\n\r\n" * 1500))
        statuses = [line.split()[1] for line in answers.split(b"\r\n") if line.startswith(b"HTTP/")]
        self.assertEqual((statuses[:200], statuses[-1]), ([b"200"] * 200, b"429"))

    def test_bad_frames_close_the_socket_with_a_reason(self):
        for code, frames in [
                (1009, frame(b"", declared=1 << 40)),
                (1009, frame(b"x" * 40_000, final=False) + frame(b"x" * 40_000, CONTINUATION)),
                (1003, frame(b"{}", BINARY)),
                (1007, frame(b"\xff\xfe")),
                (1002, b"\x81\x02{}")]:
            phone = self.socket()
            phone.socket.sendall(frames)
            self.assertEqual(phone.close_code(), code)

    def test_a_request_is_refused_in_the_protocols_words_and_may_come_in_fragments(self):
        phone = self.phone("Cy")
        phone.send("say", text="x" * 17_000)
        phone.expect("error", code="too_large")
        say = json.dumps({"type": "say", "text": "你好"}, ensure_ascii=False).encode()
        phone.socket.sendall(frame(say[:-4], final=False) + frame(say[-4:], CONTINUATION))
        self.assertEqual(phone.expect("chat")["lines"][-1]["text"], "你好")

    def test_floods_are_held_back(self):
        phone = self.phone("Cy")
        phone.socket.sendall(frame(b'{"type":"browse"}') * 2000)
        self.play_on()
        phone.expect("error", code="rate_limited")
        pinger = self.phone("Di")
        pinger.socket.sendall(frame(b"", PING) * 5000)
        self.assertIsNone(pinger.close_code())

    def test_noise_disturbs_nobody(self):
        chance = random.Random(1)
        request = b"POST /data/?pin=%41 HTTP/1.1\r\nHost: localhost\r\nCookie: a=b\r\nContent-Length: 5\r\n\r\npin=1"
        frames = frame(b'{"type":"hello","version":1}') + frame(b"ping", PING) + frame(b"\x03\xe8", CLOSE)
        for _ in range(60):
            for connection, good in (self.dial(), request), (self.socket().socket, frames):
                connection.sendall(bytes(chance.randrange(256) if chance.random() < 0.04 else byte for byte in good))
                connection.shutdown(socket.SHUT_WR)
                read_to_end(connection)

    def test_half_open_slow_and_dead_connections_are_dropped_while_others_play_on(self):
        slow = self.dial(b"GET / HTTP/1.1\r\n")
        dead, quiet, shy = self.phone("Dead"), self.phone("Quiet"), self.socket()
        doomed = {self.dial(), slow, self.dial(b"POST /data/ HTTP/1.1\r\nContent-Length: 9\r\n\r\npin"), dead.socket}
        watch = select.poll()
        for connection in doomed:
            watch.register(connection, select.POLLRDHUP)
        deadline = time.monotonic() + WAIT_SECONDS
        while len(watch.poll(0)) < len(doomed):
            self.assertLess(time.monotonic(), deadline)
            self.play_on()
            quiet.answer_pings()
            if slow.fileno() not in dict(watch.poll(0)):
                slow.send(b"A: b\r\n")
            time.sleep(0.2)
        shy.expect("error", code="hello_first")
        # Its name is free again, and the phone that only answered pings is still there.
        self.phone("Dead")
        quiet.send("ready")
        quiet.expect("error", code="not_in_room")


if __name__ == "__main__":
    unittest.main()
