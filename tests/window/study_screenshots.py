"""Saves a picture of the study board, puzzles and a file's preview. It is run as screenshots.py is."""
import pathlib

from screens import click_point
from screenshots import Tour, run_tour

FILES = pathlib.Path(__file__).parents[1] / "programs" / "files"
GAMES = ("(;PB[Ada]PW[王芳]GN[Club final]DT[2026-03-04]RE[W+];B[hh];W[cm];B[ih];W[dm];B[jh];W[em]TR[hh:jh]LB[gh:A][kh:B]"
         "C[Black to win: either end makes an open four. 黑先胜，两头都能成活四。](;B[oa];W[fm];B[gm];W[bm])(;B[kh]))"
         "(;PB[Kenji]PW[Noor]GN[Third place]RE[0];B[hh];W[ii])")


class StudyTour(Tour):
    def study(self):
        app = self.app
        self.save("home")
        app.click("home.record")
        self.save("empty")
        (app.home / "cup.sgf").write_text(GAMES, encoding="utf-8")
        app.click("study.open")
        app.fill("study.file.name", str(app.home / "cup.sgf"))
        app.key("Return")
        app.wait_for("source.ok")
        self.save("games")
        app.click("source.ok")
        app.click("moves.6")
        self.save("moves")
        self.dialog("study.comment", "comment")
        app.click("study.tab.1")
        app.click("edit.tool.4")
        self.save("edit")
        app.click("study.tab.2")
        app.click("moves.previous")
        app.click("engine.think")
        app.wait_for("engine.lines.0")
        self.save("engine")
        app.key("ctrl+k")
        self.save("keys")
        app.key("Escape")
        app.click("study.play")
        self.save("play")
        app.key("Escape")

    def puzzle(self):
        app = self.app
        app.click("study.review")
        app.click("moves.7")
        app.wait_for("review.puzzle")
        self.save("review")
        app.click("review.puzzle")
        app.click("puzzle.hint")
        self.save("puzzle")
        click_point(app, "a15")
        app.click("puzzle.retry")
        app.click("puzzle.answer")
        self.save("puzzle-answer")

    def previews(self):
        for name in "otree-wide.csv", "sessions-pooled.csv", "column-per-round.csv":
            app = self.launch("Ada", "--open", FILES / name)
            app.wait_for("file.factor")
            if app.shows("file.columns"):
                app.click("file.columns")
            self.save(name.removesuffix(".csv"), app)
            app.stop()


def visit(tour):
    tour.study()
    tour.puzzle()
    tour.previews()


if __name__ == "__main__":
    run_tour(StudyTour, visit)
