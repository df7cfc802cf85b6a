"""Real hosts, bots and clients as processes, on loopback or in namespaces that the test made."""
import json
import pathlib
import queue
import signal
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from contextlib import closing

from programs import BIN, run

WAIT_SECONDS = 60


def until(holds, what, patience=WAIT_SECONDS):
    deadline = time.monotonic() + patience
    while not holds():
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting until {what}")
        time.sleep(0.02)


def skip_unless_allowed(*command):
    """Ends the script as skipped where the system does not let it make namespaces."""
    try:
        allowed = subprocess.run(command, capture_output=True).returncode == 0
    except FileNotFoundError:
        allowed = False
    if not allowed:
        print("skipped: cannot run", *command)
        sys.exit(77)


class Process:
    """A running program whose JSON lines are read as they come."""

    def __init__(self, program, *arguments, prefix=()):
        self.child = subprocess.Popen([*prefix, BIN / program, *map(str, arguments)], stdin=subprocess.PIPE,
                                      stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.lines = []
        self.log = []
        self._unread = queue.Queue()
        self._readers = [threading.Thread(target=self._read_stdout), threading.Thread(target=self._read_stderr)]
        for reader in self._readers:
            reader.start()

    def _read_stdout(self):
        for line in self.child.stdout:
            if line.endswith(b"\n"):
                self.lines.append(json.loads(line))
                self._unread.put(self.lines[-1])
        self._unread.put(None)

    def _read_stderr(self):
        for line in self.child.stderr:
            self.log.append(line.decode())

    @property
    def stderr(self):
        return "".join(self.log)

    def expect(self, kind=None, **fields):
        """The next line of that type with those fields."""
        wanted = {"type": kind, **fields}
        deadline = time.monotonic() + WAIT_SECONDS
        try:
            while line := self._unread.get(timeout=max(0, deadline - time.monotonic())):
                if all(line.get(name) == value for name, value in wanted.items()):
                    return line
        except queue.Empty:
            pass
        raise AssertionError(f"no {wanted} in {self.lines[-5:]} {self.stderr}")

    def send(self, kind, /, **fields):
        self.child.stdin.write(json.dumps({"type": kind, **fields}).encode() + b"\n")
        self.child.stdin.flush()

    def signal(self, number):
        self.child.send_signal(number)

    def wait(self, timeout=WAIT_SECONDS):
        code = self.child.wait(timeout)
        for reader in self._readers:
            reader.join()
        return code

    def interrupt(self):
        self.signal(signal.SIGINT)
        return self.wait()

    def kill(self):
        self.child.kill()
        self.wait()
        for pipe in self.child.stdin, self.child.stdout, self.child.stderr:
            pipe.close()


class HostTest(unittest.TestCase):
    """A test with its own data folder, which ends every process that it started."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = pathlib.Path(scratch.name)
        self.data = self.scratch / "data"
        self.port = 0
        self.http_port = None

    def start(self, program, *arguments, prefix=()):
        process = Process(program, *arguments, prefix=prefix)
        self.addCleanup(process.kill)
        return process

    def serve(self, *arguments):
        """Starts a host. A second host reuses the port of the first."""
        # If the TCP port of that number was taken, the first host served phones on another, and so must this one.
        if self.port and self.http_port not in (None, 0, self.port) and "--http-port" not in arguments:
            arguments = (*arguments, "--http-port", self.http_port)
        host = self.start("goldstone-cli", "serve", "--data", self.data, "--bind", "127.0.0.1", "--port", self.port,
                          *arguments)
        ports = host.expect()
        self.port, self.http_port = ports["port"], ports.get("http_port")
        return host

    @property
    def address(self):
        return f"127.0.0.1:{self.port}"

    def bots(self, game, count, *arguments):
        return self.start("goldstone-bot", game, self.address, "--count", count, *arguments)

    def player(self, name, **hello):
        player = self.start("goldstone-cli", "connect", self.address)
        player.send("hello", version=1, name=name, **hello)
        player.me = player.expect("welcome")
        return player

    def seated(self, *names):
        """Seats new players in room 1, and returns them once its first round is open."""
        players = [self.player(name) for name in names]
        for player in players:
            player.send("join_room", room=1)
            player.expect("seat", seated=True)
        for player in players:
            player.send("ready")
        for player in players:
            player.expect("room", phase="open")
        return players

    def paired(self, first, second, **options):
        first.send("challenge", player=second.me["player"], options=options)
        while not second.expect("you")["challenges"]:
            pass
        second.send("answer_challenge", player=first.me["player"])
        for player in first, second:
            player.expect("table", phase="playing")

    def import_class(self, name, text, *arguments):
        done = run("goldstone-cli", "class", "import", "-", "--data", self.data, "--class", name, *arguments,
                   stdin=text.encode())
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def export(self, form, *arguments):
        done = run("goldstone-cli", "export", "--data", self.data, "--format", form, *arguments)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def query(self, sql):
        with closing(sqlite3.connect(f"{(self.data / 'goldstone.db').as_uri()}?mode=ro", uri=True)) as database:
            return database.execute(sql).fetchall()
