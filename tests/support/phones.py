"""Calling a host's web server with no browser: HTTP, and WebSockets byte by byte, so that they can be got wrong."""
import base64
import http.client
import json
import os
import select
import socket
import struct
import time
from contextlib import closing

from hosting import WAIT_SECONDS, HostTest

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10


def fetch(port, path, method="GET", body=None, source="127.0.0.1", **headers):
    """The response, with its bytes in `body`. An underscore in a header's name stands for a hyphen."""
    with closing(http.client.HTTPConnection("127.0.0.1", port, WAIT_SECONDS, (source, 0))) as connection:
        connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        response.body = response.read()
        return response


def dial(port, receive_buffer=None):
    connection = socket.socket()
    if receive_buffer:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
    connection.settimeout(WAIT_SECONDS)
    connection.connect(("127.0.0.1", port))
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return connection


def read_to_end(connection):
    """All that arrives until the other end closes or resets the connection."""
    received = bytearray()
    try:
        while piece := connection.recv(1 << 16):
            received += piece
    except ConnectionError:
        pass
    return bytes(received)


def frame(payload, opcode=TEXT, final=True, declared=None):
    """A WebSocket frame, masked with zeros, which leaves the payload as it is."""
    size = len(payload) if declared is None else declared
    if size < 126:
        length = struct.pack("!B", 128 | size)
    else:
        length = struct.pack("!BH", 254, size) if size < 1 << 16 else struct.pack("!BQ", 255, size)
    return bytes([opcode | 128 * final]) + length + bytes(4) + payload


class Phone:
    """One WebSocket. `status` is the answer to its handshake."""

    def __init__(self, port, receive_buffer=None, connection=None, path="/ws", **headers):
        self.socket = connection or dial(port, receive_buffer)
        self.unread = bytearray()
        self.heard = []
        headers = {"Host": f"127.0.0.1:{port}", "Upgrade": "websocket", "Connection": "keep-alive, Upgrade",
                   "Sec-WebSocket-Version": 13, "Sec-WebSocket-Key": base64.b64encode(os.urandom(16)).decode(),
                   **headers}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        self.socket.sendall(f"GET {path} HTTP/1.1\r\n{lines}\r\n".encode())
        head = b""
        while not head.endswith(b"\r\n\r\n"):
            head += self._read(1)
        self.status = int(head.split()[1])

    def _read(self, count):
        while len(self.unread) < count:
            if not (piece := self.socket.recv(1 << 16)):
                raise ConnectionError("the host hung up")
            self.unread += piece
        taken = bytes(self.unread[:count])
        del self.unread[:count]
        return taken

    def close(self):
        self.socket.close()

    def send(self, kind, **fields):
        self.socket.sendall(frame(json.dumps({"type": kind, **fields}).encode()))

    def read_frame(self):
        """The next frame's opcode and payload. A connection that has simply ended reads as a close with no payload."""
        try:
            first, size = self._read(2)
            if size >= 126:
                size = int.from_bytes(self._read(2 if size == 126 else 8), "big")
            return first & 15, self._read(size)
        except ConnectionError:
            return CLOSE, b""

    def expect(self, kind, **fields):
        """The next message of that type with those fields. Pings are answered meanwhile."""
        wanted = {"type": kind, **fields}
        deadline = time.monotonic() + WAIT_SECONDS
        while time.monotonic() < deadline and (received := self.read_frame())[0] != CLOSE:
            if received[0] == PING:
                self.socket.sendall(frame(received[1], PONG))
            if received[0] == TEXT:
                self.heard.append(json.loads(received[1]))
                if all(self.heard[-1].get(name) == value for name, value in wanted.items()):
                    return self.heard[-1]
        raise AssertionError(f"no {wanted} in {self.heard[-5:]}")

    def answer_pings(self):
        """Answers the waiting pings, as a browser does for an idle page, and discards messages."""
        while self.unread or select.select([self.socket], [], [], 0)[0]:
            opcode, payload = self.read_frame()
            assert opcode != CLOSE, "the host hung up"
            if opcode == PING:
                self.socket.sendall(frame(payload, PONG))

    def close_code(self):
        """Reads to the end without answering anything. None if the connection was dropped with no close frame."""
        while (received := self.read_frame())[0] != CLOSE:
            pass
        return int.from_bytes(received[1][:2], "big") or None


class PhoneTest(HostTest):
    def dial(self, request=b"", **options):
        connection = dial(self.http_port, **options)
        self.addCleanup(connection.close)
        connection.sendall(request)
        return connection

    def fetch(self, path, *arguments, **headers):
        return fetch(self.http_port, path, *arguments, **headers)

    def socket(self, **headers):
        phone = Phone(self.http_port, **headers)
        self.addCleanup(phone.close)
        return phone

    def phone(self, name, **hello):
        phone = self.socket()
        phone.send("hello", version=1, name=name, **hello)
        phone.me = phone.expect("welcome")
        return phone

    def seat(self, *players, room=1, pin=""):
        """Seats the players, and returns once the first round is open."""
        for player in players:
            player.send("join_room", room=room, pin=pin)
            player.expect("seat", seated=True)
        for player in players:
            player.send("ready")
        for player in players:
            player.expect("room", phase="open")
        return players

    def play_round(self, number, players, guesses=None):
        for nth, player in enumerate(players):
            player.send("submit", round=number, numbers=[str(guesses[nth] if guesses else 1 + nth % 98)])
        return [player.expect("result", round=number) for player in players]
