"""Runs the pandas and R snippets of docs/data.md on a real export."""
import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
import unittest

from programs import run

DOC = pathlib.Path(__file__).resolve().parents[2] / "docs" / "data.md"
# A player called NA is not a missing value, and in round 2 one number is.
GAME = 'round,player,number\n1,NA,20\n1,小明,100/3\n1,"a,""b""",50\n2,NA,\n2,小明,1e-200\n2,"a,""b""",3e-200\n'


def works(*command):
    return shutil.which(command[0]) and subprocess.run(command, capture_output=True).returncode == 0


PYTHON = next((p for p in (sys.executable, "/usr/bin/python3") if works(p, "-c", "import pandas")), None)
RSCRIPT = shutil.which("Rscript")


class SnippetsTest(unittest.TestCase):
    def check(self, language, program, assertions):
        (snippet,) = re.findall(rf"```{language}\n(.*?)```", DOC.read_text(encoding="utf-8"), re.DOTALL)
        export = run("goldstone-cli", "score", "-", "--format", "csv", stdin=GAME.encode()).stdout
        export = export.replace(",,\r\n", ",2026-03-01T09:30:00.250Z,1500\r\n", 1)
        for encoding in ("utf-8", "utf-8-sig"):
            with self.subTest(encoding), tempfile.TemporaryDirectory() as folder:
                pathlib.Path(folder, "game.csv").write_bytes(export.encode(encoding))
                pathlib.Path(folder, "snippet").write_text(snippet + assertions, encoding="utf-8")
                done = subprocess.run([program, "snippet"], cwd=folder, capture_output=True, text=True,
                                      env={**os.environ, "LC_ALL": "C.UTF-8"})
                self.assertEqual(done.returncode, 0, done.stderr)

    @unittest.skipUnless(PYTHON, "pandas is not installed")
    def test_pandas(self):
        self.check("python", PYTHON, """
assert list(rows.player[:3]) == ["NA", "小明", 'a,"b"']
assert rows.number_exact[1] == "100/3"
assert rows.submitted_at[0] == pd.Timestamp("2026-03-01 09:30:00.25", tz="UTC")
assert abs(means[1, 1] - 310 / 9) < 1e-12 and abs(means[1, 2] * 1e200 - 2) < 1e-12
""")

    @unittest.skipUnless(RSCRIPT, "R is not installed")
    def test_r(self):
        self.check("r", RSCRIPT, """
stopifnot(identical(rows$player[1:3], c("NA", "小明", 'a,"b"')), rows$number_exact[2] == "100/3")
stopifnot(as.numeric(rows$submitted_at[1]) == 1772357400.25)
stopifnot(abs(means$number * c(1, 1e200) - c(310 / 9, 2)) < 1e-12)
""")


if __name__ == "__main__":
    passed = unittest.main(exit=False).result.wasSuccessful()
    sys.exit(1 if not passed else 0 if PYTHON and RSCRIPT else 77)
