"""Driving the phone page in Chromium, with a phone's screen and real touches.

Each player opens the host under a name of their own, so has storage of their own and no secure context, as on a LAN.
With GOLDSTONE_SCREENSHOTS set to a folder, `look` saves each screen there in both languages and both themes.
"""
import math
import os
import pathlib
import re
import shutil
import sys
import time

from hosting import HostTest, until
from relay import Relay

try:
    from selenium import webdriver
    from selenium.common.exceptions import WebDriverException
except ImportError:
    # Debian's package is for Debian's Python, which may not be the first on the PATH.
    if sys.executable == "/usr/bin/python3":
        raise
    os.execv("/usr/bin/python3", ["/usr/bin/python3", "-B", *sys.argv])

NAMES = ["first.test", "second.test", "third.test"]
THEMES = "light", "dark"
PHONE, ON_ITS_SIDE, LAPTOP = (360, 640), (640, 360), (1280, 720)
CUT_OFF_BY_RELOAD = re.compile("unload|navigat", re.IGNORECASE)

CENTRE = """const node = document.getElementById(arguments[0]);
if (!node || node.disabled) return null;
node.scrollIntoView({block: "nearest"});
const {x, y, width, height} = node.getBoundingClientRect();
const centre = [x + width / 2, y + height / 2];
if (node.contains(document.elementFromPoint(...centre))) return centre;
node.scrollIntoView({block: "center"});"""

# A message from the host can move a control between measuring it and touching it. Such a touch is kept from the page.
CATCH_MISS = """const touch = window.touchUnderTest = {missed: false, listening: new AbortController()};
for (const type of ["pointerdown", "click"]) addEventListener(type, (event) => {
  touch.missed ||= !document.getElementById(arguments[0])?.contains(event.target);
  if (touch.missed) event.preventDefault(), event.stopPropagation();
}, {capture: true, once: true, signal: touch.listening.signal});"""
HAS_MISSED = "window.touchUnderTest?.listening.abort(); return window.touchUnderTest?.missed"

FAULTS = """const faults = [];
if (document.documentElement.scrollWidth > arguments[0]) faults.push("the page scrolls sideways");
for (const node of document.querySelectorAll("button, a, input, select")) {
  if (!(node.ariaLabel || node.labels?.length || node.textContent)) faults.push(`${node.id} has no label`);
}
if (/undefined|NaN|\\{\\d\\}|\\[object/.test(document.body.innerHTML)) faults.push(document.body.innerHTML);
return faults;"""

# Text with less contrast against what is behind it than the 4.5 that WCAG asks for.
FAINT = """const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
const luminance = (colour) => [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
  const value = channels(colour)[i] / 255;
  return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
}, 0.05);
const behind = (node) => {
  const colour = getComputedStyle(node).backgroundColor;
  return channels(colour)[3] === 0 ? behind(node.parentElement) : colour;
};
return [...document.querySelectorAll("body :not(:disabled, :disabled *, #board *, noscript)")].flatMap((node) => {
  if (![...node.childNodes].some((child) => child.nodeType === Node.TEXT_NODE && child.data.trim())) return [];
  const ratio = luminance(getComputedStyle(node).webkitTextFillColor) / luminance(behind(node));
  return Math.max(ratio, 1 / ratio) < 4.5 ? [`${node.outerHTML} is faint in the ${arguments[0]} theme`] : [];
});"""


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or shutil.which("chromium-browser") or ""
    rules = ", ".join([*(f"MAP {name} 127.0.0.1" for name in NAMES), "MAP * ~NOTFOUND"])
    for flag in ("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
                 "--disable-component-update", "--disable-sync", "--no-proxy-server", "--disable-dev-shm-usage",
                 f"--host-resolver-rules={rules}"):
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    service = webdriver.chrome.service.Service(shutil.which("chromedriver"))
    driver = webdriver.Chrome(options=options, service=service)
    driver.home = driver.showing = driver.current_window_handle
    return driver


class Page:
    """One window. Controls are named by their ids."""

    _last_touch = (-100, -100), 0

    def __init__(self, driver, origin, language):
        self._driver = driver
        self.origin = origin
        driver.switch_to.new_window("window")
        self._window = driver.showing = driver.current_window_handle
        self.resize(PHONE)
        self.command("Emulation.setTouchEmulationEnabled", enabled=True)
        self.command("Emulation.setFocusEmulationEnabled", enabled=True)
        self.command("Emulation.setUserAgentOverride", userAgent="Phone", acceptLanguage=language)

    @property
    def driver(self):
        if self._driver.showing != self._window:
            self._driver.switch_to.window(self._window)
            self._driver.showing = self._window
        return self._driver

    def command(self, name, **fields):
        return self.driver.execute_cdp_cmd(name, fields)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def load(self):
        self.driver.get(self.origin)

    def close(self):
        self.driver.close()
        self._driver.switch_to.window(self._driver.home)
        self._driver.showing = self._driver.home

    def resize(self, size, mobile=True):
        self.size = size
        self.command("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=1,
                     mobile=mobile)

    # What is on screen

    def text(self, control="page"):
        # Firefox answers null if the page reloads while the script runs.
        return self.run("return document.getElementById(arguments[0])?.innerText", control) or ""

    def value(self, control):
        return self.run("return document.getElementById(arguments[0])?.value", control)

    def count(self, selector):
        return self.run("return document.querySelectorAll(arguments[0]).length", selector)

    def wait_until(self, condition, what):
        try:
            until(condition, what)
        except AssertionError as error:
            fields = self.run("return [...document.querySelectorAll('input')].map((field) => field.value)")
            raise AssertionError(f"{error}, with the fields {fields} and this on screen:\n{self.text()}") from None

    def wait_for(self, text, control="page"):
        self.wait_until(lambda: text in self.text(control), f"{control} shows {text!r}")

    def drawn(self):
        """Waits for the next frame, or until the page has reloaded itself, as it does after a script failed to load."""
        try:
            self.driver.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")
        except WebDriverException as error:
            if not CUT_OFF_BY_RELOAD.search(str(error)):
                raise

    def prefer(self, theme):
        self.command("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": theme}])

    def faults(self):
        found = self.run(FAULTS, self.size[0])
        for theme in THEMES:
            self.prefer(theme)
            found += self.run(FAINT, theme)
        return found

    def look(self, name, at=None):
        """Checks the screen for what no screen should have."""
        self.run("document.getElementById(arguments[0])?.scrollIntoView({block: 'center'})", at)
        self.drawn()
        faults = self.faults()
        assert not faults, (name, faults)
        if folder := os.environ.get("GOLDSTONE_SCREENSHOTS"):
            for _ in range(2):
                language = self.run("return document.documentElement.lang")[:2]
                self.photograph(pathlib.Path(folder) / f"{name}-{language}")
                self.driver.execute_async_script(
                    "import('/language.js').then((m) => (m.switchLanguage(), m.loadWords())).then(arguments[0])")
                self.drawn()

    def photograph(self, stem):
        for theme in THEMES:
            self.prefer(theme)
            self.driver.save_screenshot(f"{stem}-{theme}.png")

    def look_at_every_size(self, name):
        for size in ON_ITS_SIDE, LAPTOP, PHONE:
            self.resize(size)
            self.drawn()
            self.look(f"{name}-{size[0]}")

    # Acting

    def press_at(self, x, y):
        self.command("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
        self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def insert(self, text):
        self.command("Input.insertText", text=text)

    def touch(self, x, y):
        # So that two touches on one spot are not taken for a double tap.
        if math.dist((x, y), self._last_touch[0]) < 30:
            time.sleep(max(0, self._last_touch[1] + 0.5 - time.monotonic()))
        self.press_at(x, y)
        self.drawn()
        self._last_touch = (x, y), time.monotonic()

    def centre_of(self, control):
        found = []
        self.wait_until(lambda: found.append(self.run(CENTRE, control)) or found[-1], f"{control} can be tapped")
        return found[-1]

    def tap(self, *controls):
        def lands_on(control):
            centre = self.centre_of(control)
            self.run(CATCH_MISS, control)
            self.touch(*centre)
            return not self.run(HAS_MISSED)

        for control in controls:
            self.wait_until(lambda: lands_on(control), f"a touch lands on {control}")

    def double_tap(self, control, between):
        """The second tap comes once `between` is on screen, and is stamped a fifth of a second after the first."""
        x, y = self.centre_of(control)
        time.sleep(0.5)
        began = time.time()
        for stamp in began, began + 0.2:
            for kind, points in ("touchStart", [{"x": x, "y": y}]), ("touchEnd", []):
                self.command("Input.dispatchTouchEvent", type=kind, touchPoints=points, timestamp=stamp)
            self.wait_for(between)
        self.drawn()
        self._last_touch = (x, y), time.monotonic()

    def tap_point(self, point, size):
        """Touches a crossing of the board's lines as they are drawn."""
        box = self.run("return document.querySelector('#board .lines').getBoundingClientRect().toJSON()")
        step = box["width"] / (size - 1)
        self.touch(box["left"] + step * (ord(point[0]) - ord("a")), box["bottom"] - step * (int(point[1:]) - 1))

    def fill(self, control, text):
        self.tap(control)
        self.run("document.activeElement.select()")
        self.insert(text)

    def choose(self, control, label):
        self.driver.find_element("xpath", f"//select[@id='{control}']/option[.='{label}']").click()
        self.drawn()

    def press(self, *keys):
        """Keys of a real keyboard: characters, or selenium's names such as ENTER."""
        typed = "".join(getattr(webdriver.Keys, key, key) for key in keys)
        webdriver.ActionChains(self.driver).send_keys(typed).perform()
        self.drawn()

    def enter_for_next_page(self):
        """Presses Enter in a form that loads another page. A script that is running meanwhile is cut off."""
        def arrived():
            try:
                return self.run("return !window.leaving && document.readyState === 'complete'")
            except WebDriverException:
                return False

        self.run("window.leaving = true")
        webdriver.ActionChains(self.driver).send_keys(webdriver.Keys.ENTER).perform()
        self.wait_until(arrived, "the next page has loaded")

    def keypad(self, *keys):
        self.tap(*(f"key-{key}" for key in keys))

    def knock(self, field, text):
        """Fills a field of the first screen, and presses its main button."""
        self.fill(field, text)
        self.tap("join")

    def wait_inside(self):
        self.wait_until(lambda: self.count("header"), "the host lets us in")
        return self

    def join(self, name, field="name"):
        self.knock(field, name)
        return self.wait_inside()


class PageTest(HostTest):
    """Fails on any error or warning in the browser's console, which is where a breach of the CSP is told."""

    @classmethod
    def setUpClass(cls):
        cls.driver = start_chromium()
        cls.addClassCleanup(cls.driver.quit)

    def setUp(self):
        super().setUp()
        self.http_port = 0
        self.pages = []
        self.host_goes_away = False

    def tearDown(self):
        complaints = [entry["message"] for page in self.pages for entry in page.driver.get_log("browser")]
        for page in self.pages:
            page.close()
        if self.host_goes_away:
            complaints = [line for line in complaints if not re.search("WebSocket|net::ERR_", line)]
        self.assertEqual(complaints, [])

    def serve(self, *arguments):
        names = [word for name in NAMES for word in ("--web-name", name)]
        return super().serve("--http-port", self.http_port, *names, *arguments)

    def teacher(self):
        return self.player("Teacher", host_key=(self.data / "host-key").read_text().strip())

    def relay(self):
        self.host_goes_away = True
        relay = Relay(lambda: self.http_port)
        self.addCleanup(relay.close)
        return relay

    def page(self, language="en-GB", beside=None, relay=None):
        """Another phone, or another tab of the phone that shows `beside`."""
        port = relay.port if relay else self.http_port
        origin = beside.origin if beside else f"http://{NAMES[len(self.pages)]}:{port}"
        page = Page(self.driver, origin, language)
        self.pages.append(page)
        if not beside:
            page.command("Storage.clearDataForOrigin", origin=origin, storageTypes="local_storage")
        page.load()
        self.assertFalse(page.run("return isSecureContext"))
        return page
