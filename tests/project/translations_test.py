"""Everything that people read is a phrase, each phrase has one sound Chinese translation, and none is left over."""
import collections
import dataclasses
import pathlib
import re
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]

INSERT = r"\$\{((?:[^{}]|\{[^{}]*\})*)\}"
TOKEN = re.compile(r"""
    //[^\n]* | /\*.*?\*/ | ^\#include[^\n]* | ^import\ [^\n]*
  | R"\(.*?\)" | [=!]==?\ "[^"\n]*" | (?<![\w])U?'(?:[^'\\\n]|\\.)*'
  | (?P<text>(?:"(?:[^"\\\n]|\\.)*"\s*)+)
  | `(?P<template>(?:""" + INSERT + r"""|[^`])*)`
  | (?P<call>[\w.:]*)\s*[({\[] | (?P<close>[)}\]]) | (?P<comma>,)""", re.X | re.S | re.M)
SENTENCE = re.compile(r"^\W*[A-Z][a-z]|[a-z]{2} [a-z]{2}")
# For these, even one small word is for people, in the argument at this position.
WORDS_AT = {"text": 1, "text_at": 1, "text_piece": 1, "paragraph": 1, "badge": 1, "labelled": 1, "tooltip": 1,
            "banner": 1, "empty_state": 1, "toast": 0, "button": 2, "button_left": 2, "button_right": 2, "toggle": 2,
            "icon_button": 3}
# Calls whose text goes to the log or to a library. The command line is in English only.
NOT_FOR_SCREENS = re.compile(r"log_error|^program\.|run$|BadInput|^glfw|^ImGui|^\.?add\w*Listener")
# These files name the system's fonts, folders and libraries.
SYSTEM_FILES = re.compile(r"(posix|windows)/|desktop/display")
NAMES = {"Goldstone", "Goldstone ", " – Goldstone", "金石 Goldstone", "English", "Swap2"}
# Keyboards in China have the same words on their keys.
KEY_NAMES = re.compile(
    r"(Ctrl|Shift|Alt|Tab|Enter|Space|Esc|Page Up|Page Down|Home|End|Delete|F\d+|[A-Z0]\b|[+−←↑↓, ])+")


@dataclasses.dataclass
class Literal:
    text: str
    call: str  # the innermost that it is an argument of
    position: int
    place: str
    arguments: list  # one item each, of that call


def literals(path, source=None):
    """The strings in a file of C++ or JavaScript, but for those that something is compared with."""
    source = source or path.read_text(encoding="utf-8")
    calls, found = [("", [0])], []
    for token in TOKEN.finditer(source):
        name, arguments = calls[-1]
        if token["text"] or token["template"]:
            text = "".join(re.findall(r'"((?:[^"\\]|\\.)*)"', token["text"] or ""))
            text += re.sub(INSERT, "0", token["template"] or "")
            found.append(Literal(text, name, len(arguments) - 1, path.name, arguments))
            for inserted in re.findall(INSERT, token["template"] or ""):
                found += literals(path, inserted)
        elif token["call"] is not None:
            calls.append((token["call"].split("::")[-1] or name + "()", [0]))
        elif token["close"] and len(calls) > 1:
            calls.pop()
        elif token["comma"]:
            arguments.append(0)
    return found


def gettext(*command):
    """The (flags, msgid, msgstr) of each entry in the catalogue that a gettext tool prints."""
    printed = subprocess.run([*map(str, command), "--no-wrap", "-o", "-"], capture_output=True, check=True).stdout
    joined = printed.decode().replace('"\n"', "")
    entries = re.findall(r'^(?:#, (.*)\n)?(?:#\|.*\n)*msgid "(.*)"\nmsgstr "(.*)"$', joined, re.M)
    return [entry for entry in entries if entry[1]]


def sources(root, *folders):
    return sorted(path for top in folders for path in (root / top).rglob("*") if path.suffix in (".h", ".cpp", ".js"))


def is_phrase(literal):
    return literal.call in ("tr", "Phrase", "...tr") and literal.position == 0


def phrases(root):
    compiled = [path for path in sources(root, "src", "tools") if path.suffix != ".js"]
    found = gettext("xgettext", "--from-code=UTF-8", "--language=C++", "-k", "-kPhrase", "-ktr", *compiled)
    page = [literal for path in sources(root, "assets/web") for literal in literals(path)]
    return {english for _, english, _ in found} | {literal.text for literal in page if is_phrase(literal)}


def placeholders(text):
    return set(re.findall(r"\{\d\}", text))


def faults_of_catalogues(root, wanted):
    table = collections.defaultdict(set)
    for catalogue in sorted((root / "assets/translations/zh").glob("*.po")):
        for flags, english, chinese in gettext("msgcat", catalogue):
            table[english].add(chinese)
            if "fuzzy" in flags:
                yield f"fuzzy, so left out of the build: {english}"
            if not chinese.strip():
                yield f"empty: {english}"
            elif placeholders(chinese) != placeholders(english):
                yield f"other placeholders: {english}"
            elif SENTENCE.search(chinese) and chinese not in NAMES and not re.search(r"[\u4e00-\u9fff]", chinese):
                yield f"still English: {english}"
    yield from (f"missing: {english}" for english in sorted(wanted - set(table)))
    yield from (f"left over: {english}" for english in sorted(set(table) - wanted))
    yield from (f"translated in two ways: {english}" for english, chinese in table.items() if len(chinese) > 1)


def faults_of_sources(root, wanted):
    screens = {path for path in sources(root, "src/ui", "src/app", "src/chart", "assets/web")
               if not SYSTEM_FILES.match(f"{path.parent.name}/{path.name}")}
    classes = set(re.findall(r"\.([a-z]+)", (root / "assets/web/style.css").read_text(encoding="utf-8")))
    for path in sources(root, "src", "tools", "assets/web"):
        for literal in literals(path):
            if is_phrase(literal):
                if literal.text not in wanted:
                    yield f"spelt so that it cannot be found: {literal.text} ({literal.place})"
                if any(int(each[1]) + 1 >= len(literal.arguments) for each in placeholders(literal.text)):
                    yield f"too few arguments: {literal.text} ({literal.place})"
            elif path in screens and is_bare_english(literal):
                if path.suffix != ".js" or not set(literal.text.split()) <= classes:
                    yield f"not a phrase: {literal.text} ({literal.place})"


def is_bare_english(literal):
    if literal.place == "key_list.cpp" or literal.text.startswith("Ctrl+"):
        if KEY_NAMES.fullmatch(literal.text):
            return False
    if literal.text in NAMES or NOT_FOR_SCREENS.search(literal.call):
        return False
    if WORDS_AT.get(literal.call) == literal.position:
        return re.search("[a-z]{2}", literal.text)
    return SENTENCE.search(literal.text)


def faults(root):
    wanted = phrases(root)
    return [*faults_of_catalogues(root, wanted), *faults_of_sources(root, wanted)]


class Translations(unittest.TestCase):
    maxDiff = None

    def test_the_project_has_no_fault(self):
        self.assertLessEqual({"Host LAN game", "Tap a point"}, phrases(ROOT))
        self.assertEqual(faults(ROOT), [])

    def test_each_kind_of_fault_is_found_when_planted(self):
        def found(cpp="", js="", po=""):
            header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
            files = {"src/ui/screen.cpp": 'text(row, tr("Round {0}", n)); button("a.go", row, name);' + cpp,
                     "assets/web/page.js": 'h("p.red", tr("Round {0}", n))\n' + js,
                     "assets/web/style.css": ".red {}",
                     "assets/translations/zh/a.po": header + 'msgid "Round {0}"\nmsgstr "第 {0} 轮"\n',
                     "assets/translations/zh/b.po": header + po}
            with tempfile.TemporaryDirectory() as folder:
                for name, content in files.items():
                    path = pathlib.Path(folder, name)
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_text(content, encoding="utf-8")
                return [fault.split(":")[0] for fault in faults(pathlib.Path(folder))]

        use = 'tr("Go on, {0}", name);'
        entry = 'msgid "Go on, {0}"\nmsgstr "%s"\n'
        self.assertEqual(found(use, po=entry % "继续，{0}"), [])
        self.assertEqual(found(use), ["missing"])
        self.assertEqual(found(js=use), ["missing"])
        self.assertEqual(found(js='`${n} ${tr("Go on")}`'), ["missing"])
        self.assertEqual(found(po=entry % "继续，{0}"), ["left over"])
        self.assertEqual(found(use, po=entry % ""), ["empty"])
        self.assertEqual(found(use, po="#, fuzzy\n" + entry % "继续，{0}"), ["fuzzy, so left out of the build"])
        self.assertEqual(found(use, po=entry % "继续，{1}"), ["other placeholders"])
        self.assertEqual(found(use, po=entry % "Go on, {0}"), ["still English"])
        self.assertEqual(found(po='msgid "Round {0}"\nmsgstr "回合 {0}"\n'), ["translated in two ways"])
        self.assertEqual(found('tr("Round {0}");'), ["too few arguments"])
        self.assertEqual(found('Phrase{"Go on"};'), ["spelt so that it cannot be found"])
        for bare in 'button("a.b", row, "Resign");', 'text(row, "online");', 'Tab tab{.label = "Round {0}"};':
            self.assertEqual(found(bare), ["not a phrase"], bare)
        for bare in 'h("p", "Your turn")', 'h("p", `${n} are ready`)':
            self.assertEqual(found(js=bare), ["not a phrase"], bare)


if __name__ == "__main__":
    unittest.main()
