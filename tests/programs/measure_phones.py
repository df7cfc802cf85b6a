"""Measures a class of phones behind one slow link, as on shared Wi-Fi. docs/performance.md has the figures.

    GOLDSTONE_BIN=$PWD/build/bin PYTHONPATH=tests/support python3 tests/programs/measure_phones.py

Each phone fetches what the page does, and then plays over a WebSocket. Every byte, in both directions, waits its turn
on one link, with the headers of its TCP segment and of the acknowledgement.
"""
import argparse
import asyncio
import gzip
import json
import random
import re
import statistics
import tempfile
import time
import zlib

from hosting import Process
from phones import BINARY, PING, PONG, TEXT, fetch, frame

SEGMENT, HEADERS = 1448, 52
BROWSER = ("Host: 127.0.0.1\r\nConnection: {}\r\nUser-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 "
           "(KHTML, like Gecko) Chrome/131.0.0.0 Mobile Safari/537.36\r\nAccept: */*\r\nReferer: http://127.0.0.1/\r\n"
           "Accept-Encoding: gzip, deflate\r\nAccept-Language: zh-CN,zh;q=0.9,en;q=0.8\r\n")
UPGRADE = "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
# A browser opens six connections, and each takes seven packets to open and close.
CONNECTING = 6 * 7 * HEADERS


def page_files(port):
    """What a Chinese browser fetches before it plays: the page, and all that it names or imports."""
    paths = ["/", "/zh.json", "/hall.json", "/get/offer.json"]
    for path in paths:
        response = fetch(port, path, Accept_Encoding="gzip")
        body = gzip.decompress(response.body) if response.getheader("Content-Encoding") else response.body
        for found in re.findall(r'(?:src="|href="|(?:from|import) ?"\.)(/[\w.-]+)"', body.decode()):
            paths += [found] * (found not in paths)
    return paths


class Link:
    def __init__(self, megabits):
        self.seconds_a_byte = 8e-6 / megabits
        self.free_at = self.busy = 0

    async def carry(self, size):
        needed = (size + 2 * HEADERS * -(-size // SEGMENT)) * self.seconds_a_byte
        self.busy += needed
        self.free_at = max(self.free_at, time.monotonic()) + needed
        await asyncio.sleep(self.free_at - time.monotonic())


class Connection:
    def __init__(self, link, streams):
        self.link, (self.reader, self.writer) = link, streams
        self.unread = b""
        self.received = 0

    async def send(self, data):
        await self.link.carry(len(data))
        self.writer.write(data)

    async def more(self):
        piece = await self.reader.read(4 * SEGMENT)
        assert piece, "the host hung up"
        await self.link.carry(len(piece))
        self.unread += piece
        self.received += len(piece)

    async def take(self, count):
        while len(self.unread) < count:
            await self.more()
        taken, self.unread = self.unread[:count], self.unread[count:]
        return taken

    async def get(self, path, connection="keep-alive", headers=""):
        await self.send(f"GET {path} HTTP/1.1\r\n{BROWSER.format(connection)}{headers}\r\n".encode())
        while b"\r\n\r\n" not in self.unread:
            await self.more()
        head = await self.take(self.unread.index(b"\r\n\r\n") + 4)
        length = re.search(rb"Content-Length: (\d+)", head)
        await self.take(int(length[1]) if length else 0)


class Class:
    def __init__(self, options, port):
        self.options, self.port = options, port
        self.link = Link(options.megabits)
        self.files = page_files(port)
        self.thinking = [0] * 6 + [options.slow_seconds] * 2  # for each round
        # Each of these has the time, and how long the link had been busy.
        self.playing = (0, 0)
        self.closed, self.told = {}, {}
        self.sizes = {}  # by round, for each phone

    def now(self):
        return time.monotonic(), self.link.busy

    async def connect(self):
        return Connection(self.link, await asyncio.open_connection("127.0.0.1", self.port))

    async def messages(self, socket):
        inflater, text = zlib.decompressobj(), b""
        while True:
            kind, size = await socket.take(2)
            if size >= 126:
                size = int.from_bytes(await socket.take(2 if size == 126 else 8), "big")
            payload = await socket.take(size)
            if kind & 15 == PING:
                await socket.send(frame(payload, PONG))
            elif kind & 15 == BINARY:
                text += inflater.decompress(payload)
            elif kind & 15 == TEXT:
                text += payload + b"\n"
            *lines, text = text.split(b"\n")
            for line in lines:
                yield line

    async def submit(self, socket, number, generator):
        await asyncio.sleep(generator.uniform(0, self.thinking[number - 1]))
        guess = f"{generator.uniform(1, 70):.{generator.choice([0, 0, 1, 2])}f}"
        await socket.send(frame(json.dumps({"type": "submit", "round": number, "numbers": [guess]}).encode()))
        self.closed[number] = self.now()

    async def phone(self, seed):
        generator = random.Random(seed)
        await self.link.carry(CONNECTING)
        pages = await self.connect()
        for path in self.files:
            await pages.get(path)
        pages.writer.close()
        socket = await self.connect()
        await socket.get("/ws" if self.options.plain else "/ws?deflate=1", "Upgrade", UPGRADE)
        name = "".join(chr(0x4E00 + generator.randrange(3000)) for _ in range(3))
        for request in ({"type": "hello", "version": 1, "name": name, "progress": True, "forms": True, "club": True},
                        {"type": "join_room", "room": 1}, {"type": "ready"}):
            await socket.send(frame(json.dumps(request).encode()))
        tasks, counted = {}, 0
        async for line in self.messages(socket):
            assert not line.startswith(b'{"type":"error"'), line
            message = json.loads(line) if line.startswith((b'{"type":"room"', b'{"type":"your_round"')) else {}
            number = message.get("round")
            if message.get("phase") == "open" and number not in tasks:
                tasks[number] = asyncio.create_task(self.submit(socket, number, generator))
                self.playing = self.now() if number == 1 else self.playing
            if message.get("type") == "your_round":
                self.told[number] = self.now()
                self.sizes.setdefault(number, []).append(socket.received - counted)
                counted = socket.received
                if number == len(self.thinking):
                    return socket

    async def measure(self):
        start = time.monotonic()
        await asyncio.gather(*map(self.phone, range(self.options.phones)))
        print(f"all playing after {self.playing[0] - start:.1f} s; the link needed {self.playing[1]:.1f} s")
        for name, rounds in ("quick", range(2, 7)), ("slow", range(7, 9)):
            waits = [self.told[each][0] - self.closed[each][0] for each in rounds]
            needed = max(self.told[each][1] - self.closed[each][1] for each in rounds)
            size = statistics.mean(size for each in rounds for size in self.sizes[each])
            print(f"{name} round: {size:.0f} bytes to a phone; the last result at most {max(waits):.2f} s after the "
                  f"close; the link needed {needed:.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--phones", type=int, default=300)
    parser.add_argument("--megabits", type=float, default=12)
    parser.add_argument("--slow-seconds", type=float, default=30, help="over which a slow round's numbers come in")
    parser.add_argument("--plain", action="store_true", help="do not compress, as an old browser")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        host = Process("goldstone-cli", "serve", "--data", folder, "--bind", "127.0.0.1", "--port", 0, "--golden",
                       "--rounds", 8, "--seconds", 600, "--break-seconds", 2, "--min-players", options.phones)
        try:
            asyncio.run(Class(options, host.expect()["http_port"]).measure())
        finally:
            host.kill()


if __name__ == "__main__":
    main()
