"""Every link in the manual leads to a file, and the README lists every page."""
import pathlib
import re
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
PAGES = sorted((ROOT / "docs").glob("*.md"))


def targets(page):
    links = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
    return {(page.parent / link).resolve() for link in links}


class Links(unittest.TestCase):
    def test_links_lead_somewhere(self):
        for page in [ROOT / "README.md", *PAGES]:
            self.assertEqual([target for target in targets(page) if not target.exists()], [], page)

    def test_the_readme_lists_every_page(self):
        self.assertEqual({target for target in targets(ROOT / "README.md") if target.suffix == ".md"}, set(PAGES))


if __name__ == "__main__":
    unittest.main()
