"""Calling a host's web server with no browser: HTTP, and WebSockets byte by byte, so that a test can also get them wrong."""
import base64
import http.client
import json
import os
import socket
import struct
from contextlib import closing

from hosting import PATIENCE

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10


def fetch(port, path, method="GET", body=None, source="127.0.0.1", **headers):
    """The response, with its bytes in `body`. An underscore in a header's name stands for a hyphen."""
    with closing(http.client.HTTPConnection("127.0.0.1", port, PATIENCE, (source, 0))) as connection:
        connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        response.body = response.read()
        return response


def dial(port, receive_buffer=None):
    connection = socket.socket()
    if receive_buffer:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
    connection.settimeout(PATIENCE)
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
    """Masked with zeros, which leaves the payload as it is."""
    size = len(payload) if declared is None else declared
    if size < 126:
        length = struct.pack("!B", 128 | size)
    else:
        length = struct.pack("!BH", 254, size) if size < 1 << 16 else struct.pack("!BQ", 255, size)
    return bytes([opcode | 128 * final]) + length + bytes(4) + payload


class Phone:
    """One WebSocket. `status` is the answer to its handshake."""

    def __init__(self, port, receive_buffer=None, **headers):
        self.socket = dial(port, receive_buffer)
        self.stream = self.socket.makefile("rb")
        self.heard = []
        headers = {"Host": f"127.0.0.1:{port}", "Upgrade": "websocket", "Connection": "keep-alive, Upgrade",
                   "Sec-WebSocket-Version": 13, "Sec-WebSocket-Key": base64.b64encode(os.urandom(16)).decode(), **headers}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        self.socket.sendall(f"GET /ws HTTP/1.1\r\n{lines}\r\n".encode())
        self.status = int(self.stream.readline().split()[1])
        while self.stream.readline().strip():
            pass

    def close(self):
        self.stream.close()
        self.socket.close()

    def send(self, kind, **fields):
        self.socket.sendall(frame(json.dumps({"type": kind, **fields}).encode()))

    def read_frame(self):
        """Its opcode and payload. A connection that has simply ended reads as a close with no payload."""
        try:
            first, size = self.stream.read(2)
            if size >= 126:
                size = int.from_bytes(self.stream.read(2 if size == 126 else 8), "big")
            return first & 15, self.stream.read(size)
        except (ValueError, ConnectionError):
            return CLOSE, b""

    def expect(self, kind, **fields):
        """The next message of that type with those fields. Pings are answered meanwhile."""
        wanted = {"type": kind, **fields}
        while (received := self.read_frame())[0] != CLOSE:
            if received[0] == PING:
                self.socket.sendall(frame(received[1], PONG))
            if received[0] == TEXT:
                self.heard.append(json.loads(received[1]))
                if all(self.heard[-1].get(name) == value for name, value in wanted.items()):
                    return self.heard[-1]
        raise AssertionError(f"closed with no {wanted} in {self.heard[-5:]}")

    def close_code(self):
        """Reads to the end without answering anything. None if the connection was dropped with no close frame."""
        while (received := self.read_frame())[0] != CLOSE:
            pass
        return int.from_bytes(received[1][:2], "big") or None
