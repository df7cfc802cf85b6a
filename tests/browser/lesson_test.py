"""A lesson from the editor to its data set, with the teacher and a student in windows and two students on phones."""
import csv
import io
import re
import unittest
import zipfile

from browser import NAMES, PageTest
from desktop import Desktop
from programs import run
from screens import LOCAL, add_stage, host_address


class Lesson(PageTest):
    def launch_teacher(self, **options):
        names = [word for name in NAMES for word in ("--web-name", name)]
        teacher = self.desktop.launch(*LOCAL, "--name", "Teacher", "--port", self.port, "--http-port", self.http_port,
                                      *names, **options)
        teacher.resize(1400, 1100)
        return teacher

    def write_lesson(self, app):
        app.click("home.lessons")
        app.click("lessons.new")
        app.fill("plan.title", "Trust 信任")
        app.click("plan.publish")
        self.assertFalse(app.controls()["editor.run"]["enabled"])

        add_stage(app, "Quiz")
        app.click("stage.option.text")
        app.type("# Read <i>this</i>")
        app.key("Return")
        app.type("Sent points are **multiplied**.")
        app.click("question.add")
        app.fill("question.0.text", "Who moves first?")
        app.wait_for("One of its choices is empty")
        app.fill("question.0.choice.0", "The receiver")
        app.fill("question.0.choice.1", "The sender")
        app.click("question.0.right.1")
        app.fill("question.0.explanation", "Nothing has arrived yet.")
        app.wait_for("preview.field.0.1")

        add_stage(app, "Trust")
        app.fill("stage.rounds", "1")
        app.fill("stage.seconds", "0")
        app.click("stage.add_treatment")
        app.fill("stage.option.multiplier", "5")
        app.wait_for("What is sent is multiplied by 5.")
        app.click("preview.role.1")
        app.wait_for("Sent back")
        app.click("editor.remove")
        app.click("editor.undo")
        app.wait_for("2 treatments")

    def test_a_lesson_with_two_treatments_outlives_its_host_in_the_second_step_of_a_trust_game(self):
        self.desktop = self.enterContext(Desktop(window_manager=True))
        self.host_goes_away = True
        teacher = self.launch_teacher()
        self.write_lesson(teacher)
        teacher.click("editor.run")
        teacher.wait_for("desk.stages")
        self.port = host_address(teacher).split(":")[1]
        teacher.key("shift+F11")
        wall = teacher.projector()
        self.http_port = wall.wait_until(lambda: next((text.split(":")[1] for text in wall.texts()
                                                       if re.fullmatch(r"127\.0\.0\.1:\d+", text)), None))
        teacher.key("shift+F11")

        phones = [self.page().join("Ada"), self.page().join("Bo"), self.page().join("Cy")]
        window = self.desktop.launch(*LOCAL, "--name", "Di", "--join", self.address)
        window.click("lobby.join.0")
        window.click("round.ready")
        for phone in phones:
            phone.tap("ready")
        phones[0].wait_for("4 of 4 are ready")
        phones[0].wait_for("Waiting for the host to start")
        teacher.click("host.start")

        for phone in phones:
            phone.wait_for("Read <i>this</i>")
        phones[0].tap("number-0-0", "submit")
        phones[0].wait_for("Not right. Nothing has arrived yet.")
        phones[0].look_at_every_size("quiz-wrong")
        teacher.wait_for("Tries: 1")
        window.click("round.number.0.0")
        window.click("round.submit")
        window.wait_for("Not right. Nothing has arrived yet.")
        window.click("round.number.0.1")
        window.click("round.submit", times=2)
        for phone in phones:
            phone.tap("number-0-1", "submit")
        teacher.wait_for("It waits for you to start it")
        teacher.click("host.start")

        window.wait_for("Your role")
        for phone in phones:
            phone.wait_for("Your role")
        senders = [phone for phone in phones if phone.text("role") == "Sender"]
        receivers = [phone for phone in phones if phone not in senders]
        for phone in receivers:
            phone.wait_for("The other player is deciding.")
        for phone in senders:
            phone.fill("number-0", "4")
            phone.tap("submit")
        if len(senders) == 1:
            window.fill("round.number.0", "4")
            window.key("Return")
        receivers[0].wait_for("The sender sent 4")
        receivers[0].fill("number-0", "6")
        receivers[0].tap("submit")
        receivers[0].wait_for("Submitted 6.")

        teacher.process.kill()
        teacher.wait_exit()
        receivers[0].wait_for("Reconnecting")
        teacher = self.launch_teacher(home=teacher.home)
        teacher.wait_for("Trust 信任")
        teacher.click("home.host")
        teacher.wait_for("Groups done: 1 of 2")
        receivers[0].load()
        receivers[0].wait_for("Submitted 6.")
        if len(receivers) == 1:
            window.wait_for("The sender sent 4")
            window.fill("round.number.0", "6")
            window.key("Return")
        else:
            receivers[1].fill("number-0", "6")
            receivers[1].tap("submit")
        senders[0].wait_for("Your total is 12")
        senders[0].wait_for("The data set")
        senders[0].look_at_every_size("lesson-over")
        self.export_and_check(teacher)

        teacher.click("played.again")
        teacher.click("editor.run")
        for phone in phones:
            phone.wait_for("Waiting for the host to start")

    def export_and_check(self, teacher):
        teacher.click("round.analyse")
        teacher.wait_for("Less the first")
        teacher.click("played.export")
        teacher.click_text("Data set to publish")
        teacher.click("export.ok")
        saved = teacher.home / "trust.zip"
        teacher.save_as(saved)
        self.assertEqual(run("goldstone-cli", "verify", saved).returncode, 0)
        rows = csv.DictReader(io.StringIO(zipfile.ZipFile(saved).read("data/trust.csv").decode()))
        self.assertEqual({(row["treatment"], row["role"]): row["payoff"] for row in rows},
                         {("A", "sender"): "12", ("A", "receiver"): "6",
                          ("B", "sender"): "12", ("B", "receiver"): "14"})


if __name__ == "__main__":
    unittest.main()
