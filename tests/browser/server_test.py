"""A campus server: `serve` behind nginx, set up as the manual says, with its teacher in the app."""
import csv
import http.client
import socket
import ssl
import subprocess
import unittest

from browser import NAMES, Page, PageTest
from desktop import Desktop
from hosting import HostTest, until
from manual import ROOT, blocks_of
from phones import Phone, fetch
from screens import LOCAL, open_room, scan

NAME = NAMES[0]
NGINX = """daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    %s
}"""


class CampusServer(PageTest):
    def setUp(self):
        super().setUp()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.tls_port = probe.getsockname()[1]
        self.url = f"https://{NAME}:{self.tls_port}"
        self.import_class("Monday", "007,Ada\n0042,Bo\n")
        self.server = HostTest.serve(self, "--class", "Monday", "--public-url", self.url,
                                     "--trusted-proxy", "127.0.0.1")
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1",
                        "-nodes", "-days", "1", "-subj", f"/CN={NAME}", "-addext", f"subjectAltName=DNS:{NAME}",
                        "-keyout", "games.key", "-out", "games.pem"], cwd=self.scratch, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=self.scratch / "games.pem")
        self.start_nginx()

    def start_nginx(self):
        (site,) = [block.text for block in blocks_of(ROOT / "docs/server.md") if block.text.startswith("server {")]
        for written, ours in [("listen 443", f"listen 127.0.0.1:{self.tls_port}"), ("games.example.edu", NAME),
                              ("/etc/ssl/certs", self.scratch), ("/etc/ssl/private", self.scratch),
                              (":6180", f":{self.http_port}")]:
            self.assertIn(written, site)
            site = site.replace(written, str(ours))
        (self.scratch / "nginx.conf").write_text(NGINX % site)
        nginx = subprocess.Popen(["/usr/sbin/nginx", "-p", self.scratch, "-c", "nginx.conf", "-e", "stderr"])
        self.addCleanup(nginx.wait)
        self.addCleanup(nginx.terminate)
        until((self.scratch / "nginx.pid").exists, "nginx listens")

    def dial(self, source="127.0.0.2"):
        plain = socket.create_connection(("127.0.0.1", self.tls_port), 60, (source, 0))
        return self.enterContext(self.tls.wrap_socket(plain, server_hostname=NAME))

    def socket(self, source="127.0.0.2", **headers):
        headers = {"Host": f"{NAME}:{self.tls_port}", "Origin": self.url, **headers}
        return Phone(0, connection=self.dial(source), **headers)

    def answer_to(self, phone, **hello):
        phone.send("hello", version=1, **hello)
        return phone.expect("error")["code"]

    def test_a_teacher_runs_a_game_from_the_app_while_phones_play_over_wss(self):
        desktop = self.enterContext(Desktop(window_manager=True))
        app = desktop.launch(*LOCAL, "--name", "Teacher")
        app.click("home.host_key")
        app.fill("host_key.address", self.address)
        app.fill("host_key.key", "wrong")
        app.key("Return")
        app.wait_for("That is not the key")
        app.fill("host_key.key", (self.data / "host-key").read_text().strip())
        app.key("Return")
        app.wait_for(self.url)
        self.assertEqual(app.wait_until(lambda: scan(app), "a QR code"), [self.url])

        app.click("bar.people")
        app.click("people.import")
        app.paste("007\tAda\n0042\tBo\n0099\tCy\n")
        app.wait_for("1 added")
        app.click("import.ok")
        app.wait_for("Missing 3")
        app.click("people.close")
        open_room(app, rounds=1, seconds=0, min_players=2, plays=None)

        page = Page(self.driver, self.url, "en")
        self.pages.append(page)
        page.command("Security.setIgnoreCertificateErrors", ignore=True)
        page.load()
        page.join("0099", "member").tap("ready")
        phone = self.socket()
        phone.send("hello", version=1, member="007")
        phone.send("join_room", room=1)
        phone.send("ready")
        phone.expect("room", phase="open")
        phone.send("submit", round=1, numbers=["50"])
        page.keypad("7")
        page.tap("submit")
        page.wait_for("Cy wins")
        self.assertIn(",Cy,", page.run("return fetch('/data/1.csv').then(answer => answer.text())"))

        app.click("bar.avatar")
        app.click("bar.menu.2")
        app.wait_for("Monday (on the server)")
        app.click("history.games.0")
        app.click("analysis.page.3")
        app.click("analysis.ranking.1")
        app.wait_for("10.613")
        app.click("bar.back")
        app.click("history.attendance")
        app.click("report.save")
        saved = self.scratch / "attendance.csv"
        app.save_as(saved)
        self.assertEqual([(row["member"], row["rounds_played"], row["total"])
                          for row in csv.DictReader(saved.read_text(encoding="utf-8-sig").splitlines())],
                         [("007", "1", "-2"), ("0042", "0", "0"), ("0099", "1", "2")])

    def test_guards_and_limits_go_by_the_forwarded_address(self):
        self.assertEqual(self.socket(Origin="https://other.test").status, 403)
        self.assertEqual(self.socket(Origin=self.url.replace("https", "http") + "0").status, 403)
        self.assertEqual(fetch(self.http_port, "/", Host="other.test").status, 403)
        connection = http.client.HTTPConnection(NAME, self.tls_port)
        connection.sock = self.dial()
        connection.request("GET", "/data/games.json")
        self.assertEqual(connection.getresponse().status, 403)

        answers = [self.answer_to(self.socket(**{"X-Forwarded-For": f"10.0.0.{guess}"}), member="1")
                   for guess in range(40)]
        self.assertEqual(answers[0], "not_on_list")
        self.assertIn("rate_limited", answers[-2:])  # the allowance may have just grown by one
        self.assertEqual(self.answer_to(self.socket("127.0.0.3"), member="1"), "not_on_list")
        until(lambda: "came from 127.0.0.3" in self.server.stderr, "the guess is logged")

        direct = socket.create_connection(("127.0.0.1", self.http_port), 60, ("127.0.0.4", 0))
        self.answer_to(Phone(self.http_port, connection=self.enterContext(direct), **{"X-Forwarded-For": "10.0.0.1"}),
                       member="1")
        until(lambda: "came from 127.0.0.4" in self.server.stderr, "the guess is logged")
        self.assertNotIn("10.0.0.", self.server.stderr)


if __name__ == "__main__":
    unittest.main()
