"""A folder includes only folders in rows above its own, and each library stays in the folders meant for it."""
import pathlib
import re
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]

ROWS = [
    ["core", "matching"],
    ["chart", "workbook"],
    ["games", "gomoku"],
    ["lesson"],
    ["protocol", "engine"],
    ["hall", "client"],
    ["net", "web", "store", "report", "class_list"],
    ["host", "bots"],
    ["ui"],
    ["command"],
    ["app"],
    ["cli", "bot", "pbrain", "bench", "tuner", "frames"],
]
ROW_OF = {folder: number for number, row in enumerate(ROWS) for folder in row}
HEADLESS = {"cli", "bot", "pbrain", "bench", "tuner"}
# These have no sockets, threads or files, so that tests can drive them from a seed.
WITHOUT_IO = {"games", "gomoku", "lesson", "protocol", "chart", "hall", "client", "class_list", "workbook"}
IO_HEADERS = {"thread", "fstream", "filesystem", "iostream", "unistd.h", "random", "core/file.h"}
LIBRARY_USERS = {
    "enet/": {"net", "bench"}, "SQLiteCpp/": {"store"}, "sqlite3.h": {"store"}, "boost/": {"core", "web", "bots"},
    "imgui": {"ui", "app"}, "GLFW/": {"app"}, "CLI/": {"command"}, "pugixml": {"workbook", "gomoku"},
    "md4c": {"games"}, "lemon/": {"matching"}, "libxls/": {"workbook"}, "hwy/": {"engine"},
}


def violation(folder, header):
    """Why `folder` may not include `header`, or None."""
    other = header.split("/")[0]
    if "/" in header and other in ROW_OF and other != folder:
        if ROW_OF[other] >= ROW_OF[folder]:
            return "it is not in a row above"
        if folder in HEADLESS and other in ("ui", "app"):
            return "the tools run without a display"
    if folder in WITHOUT_IO and header in IO_HEADERS:
        return "this folder does no I/O"
    for prefix, users in LIBRARY_USERS.items():
        if header.startswith(prefix) and folder not in users:
            return f"only {sorted(users)} use that library"
    return None


def sources():
    for top in ("src", "tools"):
        for path in sorted((ROOT / top).rglob("*")):
            if path.suffix in (".h", ".cpp"):
                yield path.relative_to(ROOT / top).parts[0], path


class Layering(unittest.TestCase):
    def test_every_folder_has_a_row(self):
        self.assertEqual({folder for folder, _ in sources()}, set(ROW_OF))

    def test_includes_go_one_way(self):
        faults = [
            f"{path.relative_to(ROOT)} includes {header}: {why}"
            for folder, path in sources()
            for header in re.findall(r'^\s*#\s*include\s*["<]([^">]+)', path.read_text(encoding="utf-8"), re.M)
            if (why := violation(folder, header))]
        self.assertEqual(faults, [])

    def test_the_rules_do_not_read_a_clock(self):
        call = re.compile(r"\b(steady_now|wall_now|new_seed|\w+_clock::now)\(")
        readers = [str(path) for folder, path in sources()
                   if folder in WITHOUT_IO and call.search(path.read_text(encoding="utf-8"))]
        self.assertEqual(readers, [])

    def test_nothing_that_mingw_gets_wrong_is_used(self):
        """core/per_thread.h and core/system.h say why, and have what to use instead. A plain pointer is safe."""
        trap = re.compile(r"\bthread_local (?![\w:]+\*)|\b(fs|filesystem)::absolute\(")
        users = [path.name for _, path in sources()
                 if path.parent.name != "posix" and trap.search(path.read_text(encoding="utf-8"))]
        self.assertEqual(users, ["per_thread.h"])

    def test_no_stop_callback_is_used(self):
        """With MinGW, one that is destroyed while another thread runs it hangs. A wait on a stop token has one."""
        trap = re.compile(r"\bstop_callback\b|\bcondition_variable_any\b")
        self.assertEqual([path.name for _, path in sources() if trap.search(path.read_text(encoding="utf-8"))], [])

    def test_boost_process_stays_in_one_file(self):
        """It is slow to compile, and brings in windows.h."""
        users = [path.name for _, path in sources() if "<boost/process" in path.read_text(encoding="utf-8")]
        self.assertEqual(users, ["child.cpp"])

    def test_faults_are_noticed(self):
        for folder, header in [("hall", "net/transport.h"), ("hall", "client/client.h"), ("cli", "ui/kit/kit.h"),
                               ("hall", "thread"), ("host", "enet/enet.h")]:
            self.assertIsNotNone(violation(folder, header), (folder, header))


if __name__ == "__main__":
    unittest.main()
