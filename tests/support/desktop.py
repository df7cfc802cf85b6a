"""Driving the real app from tests, with real clicks and keys on a display of their own.

    with Desktop() as desktop:
        app = desktop.launch("--name", "Ada", "--bind", "127.0.0.1")
        app.click("home.host")
        app.wait_for("Lobby")

The app says what is on screen through the file that GOLDSTONE_PROBE names. Every action waits for its control to be
usable, and returns once the app has drawn the result.
"""
import json
import math
import os
import pathlib
import subprocess
import tempfile
import time

from programs import BIN

TIMEOUT = 30

# With its usual mouse bindings and animations, openbox swallows some quick clicks.
OPENBOX_SETTINGS = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<theme><animateIconify>no</animateIconify></theme><keyboard/><mouse/>
</openbox_config>"""


def _stop(process):
    process.terminate()
    try:
        process.wait(10)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def _poll(condition, timeout, describe_failure):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(describe_failure())
        time.sleep(0.01)
    return result


class Desktop:
    """An Xvfb on a free display. Closing, minimising and full screen need `window_manager`."""

    def __init__(self, size=(1920, 1200), window_manager=False, scale=1):
        self._scratch = tempfile.TemporaryDirectory(prefix="goldstone-desktop-")
        self.folder = pathlib.Path(self._scratch.name)
        self.window_manager = window_manager
        self.active = None
        self._processes = []
        self._launched = 0
        self.environment = {
            name: value for name, value in os.environ.items()
            if not name.startswith(("LC_", "LANG", "XDG_", "WAYLAND_", "XMODIFIERS"))}
        # With no configuration ALSA has no device, so the tests make no noise.
        self.environment.update(LANG="C.UTF-8", HOME=str(self.folder), ALSA_CONFIG_PATH=os.devnull)
        try:
            self._start_display(size)
            if scale != 1:
                self.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER",
                         f"Xft.dpi: {96 * scale}")
            if window_manager:
                (self.folder / "openbox.xml").write_text(OPENBOX_SETTINGS)
                self.start("openbox", "--sm-disable", "--config-file", self.folder / "openbox.xml")
                _poll(lambda: self.run("wmctrl", "-m", check=False), TIMEOUT, lambda: "openbox did not start")
        except BaseException:
            self.close()
            raise

    def _start_display(self, size):
        reader, writer = os.pipe()
        with os.fdopen(reader) as pipe:
            try:
                self.start("Xvfb", "-displayfd", writer, "-screen", "0", f"{size[0]}x{size[1]}x24", "-nolisten", "tcp",
                           "-noreset", pass_fds=[writer])
            finally:
                os.close(writer)
            number = pipe.readline().strip()
        assert number, "Xvfb did not start"
        self.environment["DISPLAY"] = ":" + number

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        while self._processes:
            _stop(self._processes.pop())
        logs = [log.read_text(errors="replace") for log in self.folder.glob("app-*.log")]
        self._scratch.cleanup()
        findings = [log for log in logs if "Sanitizer:" in log or "runtime error:" in log]
        assert not findings, findings[0]

    def start(self, *command, **options):
        """Starts a process that ends with the desktop."""
        quiet = {"env": self.environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self._processes.append(subprocess.Popen(list(map(str, command)), **{**quiet, **options}))
        return self._processes[-1]

    def run(self, *command, check=True):
        return subprocess.run(list(map(str, command)), env=self.environment, capture_output=True, text=True,
                              check=check, timeout=TIMEOUT).stdout

    def launch(self, *arguments, home=None, environment=None, program="goldstone"):
        """Starts the app in a new home folder, or in the `home` of an earlier one, and waits for its first frame."""
        self._launched += 1
        stem = self.folder / f"app-{self._launched}"
        return App(self, [BIN / program, *arguments], stem, pathlib.Path(home or stem), environment or {})

    def wait_until(self, condition, what):
        return _poll(condition, TIMEOUT, lambda: f"waited in vain for {what}")

    def clipboard(self):
        return self.run("xclip", "-selection", "clipboard", "-out", check=False)

    def set_clipboard(self, text):
        owner = self.start("xclip", "-selection", "clipboard", "-quiet", stdin=subprocess.PIPE)
        owner.stdin.write(text.encode())
        owner.stdin.close()
        _poll(lambda: self.clipboard() == text, TIMEOUT, lambda: "the clipboard did not take the text")


class Window:
    """One of the app's windows, and the file in which the app describes it."""

    def __init__(self, desktop, process, log, probe, others=()):
        self.desktop = desktop
        self.process = process
        self._log = log
        self._probe = probe
        self._last_click = None
        self.wait_until(self._probe.exists, "its first frame")
        self.window = self.wait_until(lambda: sorted(self.windows() - set(others)), "its window")[0]
        desktop.active = None

    def windows(self):
        """The X11 ids of all the app's windows."""
        search = ("xdotool", "search", "--all", "--onlyvisible", "--pid", self.process.pid, "--class", "Goldstone")
        return set(self.desktop.run(*search, check=False).split())

    def title(self):
        return self.desktop.run("xdotool", "getwindowname", self.window).strip()

    # What is on screen

    def screen(self):
        return json.loads(self._probe.read_text(encoding="utf-8")) if self._probe.exists() else {}

    def texts(self):
        """All the text in view, in the order drawn, and whole even where it is drawn shortened."""
        return [drawn["text"] for drawn in self.screen().get("texts", [])]

    def shortened_texts(self):
        return [drawn["text"] for drawn in self.screen()["texts"] if drawn["shortened"]]

    def controls(self):
        """The controls by id, each with rect, enabled, covered (by a dialog or menu), focused, selected and value."""
        return self.screen().get("controls", {})

    def value(self, control):
        return self.controls()[control]["value"]

    def focused(self):
        return next((name for name, control in self.controls().items() if control["focused"]), None)

    def shows(self, wanted):
        """Whether a control has this id, or some text contains it."""
        return wanted in self.controls() or any(wanted in text for text in self.texts())

    def log(self):
        return self._log.read_text(errors="replace")

    def screenshot(self, path):
        self._activate()
        self.desktop.run("import", "-silent", "-window", self.window, path)

    # Waiting

    def wait_until(self, condition, what="a condition", timeout=TIMEOUT):
        def check():
            ended = self.process.poll() is not None
            result = condition()
            assert result or not ended, f"the app ended with {self.process.returncode} before {what}:\n{self.log()}"
            return result

        return _poll(check, timeout, lambda: f"waited in vain for {what}\ntexts: {self.texts()}\n"
                                             f"controls: {list(self.controls())}\n{self.log()}")

    def wait_for(self, wanted, timeout=TIMEOUT):
        self.wait_until(lambda: self.shows(wanted), repr(wanted), timeout)

    def wait_gone(self, unwanted, timeout=TIMEOUT):
        self.wait_until(lambda: not self.shows(unwanted), f"{unwanted!r} to go", timeout)

    def wait_exit(self):
        return self.process.wait(TIMEOUT)

    # Acting

    def click(self, control, x=0.5, y=0.5, button=1, times=1):
        """Clicks at a fraction of the control's width and height."""
        self._click_on(control, lambda: self._point(control, x, y), button, times)

    def click_text(self, text, button=1, times=1):
        """Clicks the last text drawn that is exactly this."""
        def centre():
            found = self.wait_until(lambda: [t for t in self.screen()["texts"] if t["text"] == text], repr(text))
            left, top, width, height = found[-1]["rect"]
            return int(left + width / 2), int(top + height / 2)

        self._click_on(text, centre, button, times)

    def hover(self, control, x=0.5, y=0.5):
        point = self._point(control, x, y)
        self._activate()
        self.desktop.run("xdotool", "mousemove", "--window", self.window, *point)
        self.wait_until(lambda: self.screen().get("pointer") == list(point), "the pointer to arrive")

    def scroll(self, control, turns, x=0.5):
        """Turns the wheel over a control, downwards if `turns` is positive."""
        self._send("turns", abs(turns), "mousemove", "--window", self.window, *self._point(control, x, 0.5),
                   "click", "--repeat", abs(turns), "--delay", 0, 5 if turns > 0 else 4)

    def key(self, *keys):
        """Presses keys by xdotool's names: Return, Escape, shift+Tab, ctrl+a."""
        self._send("keys", len(keys), "key", "--delay", 0, *keys)

    def type(self, text):
        # For a character that is on no key, xdotool borrows one, and the app must read it before it is given back.
        self._send("characters", len(text), "type", "--delay", 0 if text.isascii() else 400, "--", text)

    def paste(self, text):
        self.desktop.set_clipboard(text)
        self.key("ctrl+v")

    def fill(self, control, text):
        """Replaces what a field holds."""
        self.click(control)
        self.key("ctrl+a", "BackSpace")
        if text:
            (self.type if text.isascii() else self.paste)(text)

    def save_as(self, path, dialog="save"):
        """Finishes the file dialog of an export, and waits until the file is written."""
        self.fill(f"{dialog}.name", str(path))
        self.key("Return")
        self.wait_for(f"Saved to {path}")

    def resize(self, width, height):
        self.desktop.run("xdotool", "windowsize", self.window, width, height)
        self.wait_until(lambda: (self.screen()["width"], self.screen()["height"]) == (width, height), "the new size")

    def minimise(self):
        assert self.desktop.window_manager
        self.desktop.run("xdotool", "windowminimize", "--sync", self.window)
        self.desktop.active = None

    def request_close(self):
        """Asks the window to close, as the close button of the title bar does."""
        assert self.desktop.window_manager
        self.desktop.run("wmctrl", "-i", "-c", hex(int(self.window)))

    def stop(self):
        _stop(self.process)

    def _activate(self):
        if self.desktop.active is self:
            return
        verb = "windowactivate" if self.desktop.window_manager else "windowfocus"
        self.desktop.run("xdotool", "windowraise", self.window, verb, "--sync", self.window)
        self.desktop.active = self

    def _point(self, control, x, y):
        def usable():
            found = self.controls().get(control)
            return found and found["enabled"] and not found["covered"] and min(found["rect"][2:]) > 0 and found

        left, top, width, height = self.wait_until(usable, f"{control!r} to be usable")["rect"]
        return int(left + width * x), int(top + height * y)

    def _click_on(self, target, find_point, button, times):
        """Clicks again if a message from the host moved the target between finding it and the click."""
        def landed():
            # Wait, so that two clicks on one spot are not taken for a double click.
            if self._last_click and math.dist(find_point(), self._last_click[0]) < 20:
                time.sleep(max(0, self._last_click[1] + 0.5 - time.monotonic()))
            point = find_point()
            before = self.screen()["clicks_on"].get(target, 0)
            self._press(point, button, times)
            self._last_click = point, time.monotonic()
            return self.screen()["clicks_on"].get(target, 0) > before or self.process.poll() == 0

        self.wait_until(landed, f"a click to land on {target!r}")

    def _press(self, point, button, times):
        self._send("clicks", times, "mousemove", "--window", self.window, *point,
                   "click", "--repeat", times, "--delay", 0, button)

    def _send(self, counter, count, *command):
        self._activate()
        target = self.screen()[counter] + count
        self.desktop.run("xdotool", *command)
        self.wait_until(lambda: self.screen()[counter] >= target or self.process.poll() == 0, f"{command} to arrive")


class App(Window):
    def __init__(self, desktop, command, stem, home, environment):
        self.home = home
        probe, log = stem.with_suffix(".json"), stem.with_suffix(".log")
        home.mkdir(parents=True, exist_ok=True)
        own = {"HOME": home, "XDG_CONFIG_HOME": home / ".config", "XDG_DATA_HOME": home / ".local/share",
               "XDG_CACHE_HOME": desktop.folder / "cache", "GOLDSTONE_PROBE": probe, **environment}
        with log.open("w") as output:
            process = desktop.start(*command, cwd=home, stdout=output, stderr=output,
                                    env={**desktop.environment, **{k: str(v) for k, v in own.items()}})
        super().__init__(desktop, process, log, probe)

    def projector(self):
        """Waits for the projector's own window to open."""
        return Window(self.desktop, self.process, self._log, self._probe.with_suffix(".json.projector"), [self.window])
