"""Steps through the app's screens that several window tests take."""
import os
import re

LOCAL = ("--bind", "127.0.0.1")


def host_address(app):
    """The address that a hosting window shows."""
    def shown():
        return next((found[0] for text in app.texts() if (found := re.search(r"127\.0\.0\.1:\d+", text))), None)

    return app.wait_until(shown, "the host's address")


def join_listed(app, title):
    """Presses Join beside a game on the home screen. Other games on this machine may be listed too."""
    def button():
        screen = app.screen()
        tops = [text["rect"][1] for text in screen["texts"] if text["text"] == title]
        return next((name for name, control in screen["controls"].items() for top in tops
                     if name.startswith("home.join.") and abs(control["rect"][1] - top) < 25), None)

    app.click(app.wait_until(button, f"{title!r} to be listed"))


def open_room(host, **fields):
    """Opens a Golden Point room from the lobby. A field is typed into; a switch, given as None, is flipped."""
    host.click("lobby.new_room")
    for name, value in fields.items():
        if value is None:
            host.click(f"room_options.{name}")
        else:
            host.fill(f"room_options.{name}", str(value))
    host.click("room_options.open")
    host.wait_for("room.rules")


def submit(app, heading, number):
    """Waits for the round with this heading to open, and types into the field that should have the focus."""
    app.wait_until(lambda: app.shows(heading) and app.controls().get("round.submit", {}).get("enabled"), heading)
    assert app.focused() == "round.number.0", app.focused()
    app.type(number)
    app.key("Return")


def photograph(window, name):
    if folder := os.environ.get("GOLDSTONE_SCREENSHOTS"):
        window.screenshot(f"{folder}/window-{name}.png")


def click_point(app, point, size=15):
    column, row = ord(point[0]) - ord("a"), int(point[1:]) - 1
    app.click("board", (column + 0.5) / size, 1 - (row + 0.5) / size)


def scan(app, shrunk_to="100%"):
    """What the QR codes in a screenshot say."""
    picture = app.desktop.folder / "scan.png"
    app.screenshot(picture)
    app.desktop.run("mogrify", "-resize", shrunk_to, picture)
    return app.desktop.run("zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", picture,
                           check=False).split()


def add_stage(app, title):
    """Adds the game with that title in the editor of a lesson."""
    app.click("editor.add")
    app.wait_for("add_stage.games")
    if title not in app.texts():
        app.scroll("add_stage.games", 10)
    app.click_text(title)
