#include "store/store.h"

#include <SQLiteCpp/Database.h>
#include <doctest/doctest.h>
#include <sqlite3.h>

#include "core/file.h"
#include "core/secret.h"
#include "harness/hall_fixture.h"
#include "store/golden/archive.h"

using namespace goldstone;
using namespace goldstone::protocol;
using namespace goldstone::store;
using namespace goldstone::test;
namespace fs = std::filesystem;

namespace {

const std::string hostile = "'); DROP TABLE games;--";

// What fixtures/format-1.db holds: a finished and an unfinished game of each kind.
void play_sample(const fs::path& folder) {
    GoldenFixture c{{.rounds = 2, .break_seconds = 0, .min_players = 3}, {.folder = folder}};
    c.start();
    c.play({"20", "21.2", "58.8"});
    c.play({"100/3", "1e-20"});
    c.fixture.pass(70s);

    TestClient& di = c.fixture.join("小明");
    TestClient& ed = c.fixture.join({.name = hostile});
    pair_up(di, ed, {.swap2 = true, .time = {.base_seconds = 60}});
    play_moves(di, ed, "h8a1i8");
    ed.ask(Choose{gomoku::Choice::Black});
    play_moves(di, ed, "a2j8a3k8a4l8");
    pair_up(di, ed, {.size = 9, .time = {.base_seconds = 60}});
    play_moves(di, ed, "e5e6");
    ed.ask(Offer{OfferKind::Takeback});
    di.ask(Answer{OfferKind::Takeback});

    c.host.ask(
        OpenRoom{.title = hostile, .options = {.numbers = 2, .break_seconds = 0, .min_players = 2}, .watch = true});
    for (TestClient* player : {&c.ada, &c.bo}) player->ask(JoinRoom{c.host.room().state.room});
    for (TestClient* player : {&c.ada, &c.bo}) player->ask(Ready{});
    c.ada.ask(Submit{1, {"10", "20"}});
    c.bo.ask(Submit{1, {"30", "40"}});
    c.ada.ask(Submit{2, {"1", "2"}});
    c.ada.ask(Submit{2, {"3", "1/7"}});
    c.fixture.pass(10s);
    c.fixture.save();
}

std::string told(const golden::Archive& archive) {
    std::string text;
    archive.each_round([&](const golden::Round& round) {
        text += "G " + round.golden_point->digits(6);
        for (const golden::Line& line : round.lines) {
            text += ", " + archive.players.at(line.player).name + " " + (line.number ? line.number->text() : "-") +
                    " " + std::to_string(line.total);
        }
        text += ". ";
    });
    return text;
}

void check_history(const fs::path& folder) {
    const History history{folder};
    const auto games = history.games();
    REQUIRE(games.size() == 4);
    CHECK(history.unfinished().size() == 2);
    CHECK(iso8601(games[0].started_at) == "2026-03-01T09:30:00.000Z");
    CHECK((games[0].finished && games[0].rounds == 2 && games[0].players == 3 && games[0].title == "Class"));
    CHECK(games[3].title == hostile);
    CHECK(told(store::golden_archive(history, GameId{1})) ==
          "G 20.6, Ada 20 3, Bo 21.2 3, Cy 58.8 -2. G 10.3, Ada 100/3 1, Bo 1e-20 5, Cy - -2. ");
    CHECK(told(store::golden_archive(history, GameId{4})) == "G 15.45, Ada 10 2, Ada 20 2, Bo 30 -2, Bo 40 -2. ");
    const gomoku::Record won = history.gomoku(GameId{2});
    CHECK(won.black == hostile);
    CHECK(won.white == "小明");
    CHECK(won.game.outcome() == gomoku::Outcome{gomoku::Stone::Black, gomoku::Ending::Five});
    CHECK(gomoku::to_pos(history.gomoku(GameId{3}).game.moves()) == "e5");
    CHECK_THROWS_AS(store::golden_archive(history, GameId{2}), Failure);
}

void check_resumes(const fs::path& folder) {
    HallFixture fixture{{.seed = 2, .folder = folder}};
    TestClient& ada = fixture.join({.token = "secret-1-3"});
    TestClient& bo = fixture.join({.token = "secret-1-4"});
    CHECK(ada.room().state.left_ms == 50s);
    CHECK(ada.room().seat.numbers.at(1).text() == "1/7");
    bo.ask(Submit{2, {"50", "60"}});
    CHECK(ada.room().seat.total == 4);
    TestClient& ed = fixture.join({.token = "secret-1-7"});
    CHECK(ed.state().you.rating == 1516);
    CHECK(ed.table().seats.at(1).clock_ms == 50s);
    CHECK(ed.move("e6") == ok);
}

struct Sample {
    Sample() { fs::copy_file(fixture_path("store/fixtures/format-1.db"), file); }

    std::string bytes() const { return *read_file(file, 16); }
    void run(const char* sql) const { SQLite::Database{file.string(), SQLite::OPEN_READWRITE}.exec(sql); }
    int ask(const char* sql) const { return SQLite::Database{file.string()}.execAndGet(sql).getInt(); }

    // What a host says when it starts on the folder, having left the database as it was.
    doctest::String refusal() const {
        const std::string before = bytes();
        try {
            const HallFixture fixture{{.folder = folder}};
        } catch (const Failure& failure) {
            CHECK((bytes() == before));
            return failure.what();
        }
        return "accepted";
    }

    ScratchFolder scratch;
    fs::path folder = scratch.path();
    fs::path file = folder / database_name;
};

std::vector<const char*> steps_and(const char* step) {
    std::vector<const char*> steps{migrations().begin(), migrations().end()};
    steps.push_back(step);
    return steps;
}

// While this lives, SQLite's writes reach its files but cannot be flushed, if `failing` is set.
class FlakyDisk {
public:
    static inline bool failing = false;

    FlakyDisk() {
        vfs_.zName = "flaky";
        vfs_.xOpen = open;
        sqlite3_vfs_register(&vfs_, 1);
    }
    ~FlakyDisk() {
        failing = false;
        sqlite3_vfs_unregister(&vfs_);
        sqlite3_vfs_register(real, 1);
    }
    FlakyDisk(const FlakyDisk&) = delete;
    FlakyDisk& operator=(const FlakyDisk&) = delete;

private:
    static int open(sqlite3_vfs*, const char* name, sqlite3_file* file, int flags, int* granted) {
        static std::map<const sqlite3_io_methods*, sqlite3_io_methods> flaky;
        const int status = real->xOpen(real, name, file, flags, granted);
        if (status != SQLITE_OK) return status;
        sqlite3_io_methods& methods = flaky[file->pMethods] = *file->pMethods;
        methods.xSync = [](sqlite3_file*, int) { return failing ? SQLITE_IOERR_FSYNC : SQLITE_OK; };
        file->pMethods = &methods;
        return status;
    }

    static inline sqlite3_vfs* const real = sqlite3_vfs_find(nullptr);
    sqlite3_vfs vfs_ = *real;
};

}  // namespace

TEST_CASE("what players were told is stored, with no token, in a folder of any name") {
    const ScratchFolder scratch;
#ifdef _WIN32
    const fs::path folder = scratch.path() / "班级 100%41#" / "data";
#else
    const fs::path folder = scratch.path() / "班级 100%?#" / "data";
#endif
    play_sample(folder);
    const std::string bytes = *read_file(folder / database_name, 16);
    CHECK(bytes.find("secret-1-3") == std::string::npos);
    CHECK(bytes.find(hash_secret("secret-1-3")) != std::string::npos);
    check_history(folder);
    check_resumes(folder);
}

TEST_CASE_FIXTURE(Sample, "a database of format 1 opens and resumes") {
    CHECK(ask("PRAGMA user_version") == 1);
    CHECK(ask("SELECT count(*) FROM submissions") == 9);
    check_history(folder);
    check_resumes(folder);
}

TEST_CASE_FIXTURE(Sample, "a commit is all or nothing, and can be read at once") {
    Store store{folder};
    const Record move = Moved{{GameId{3}}, {0, 0}};
    const Record closed_twice = RoundClosed{{GameId{1}}, 1, {}, {}, std::make_shared<const golden::Round>()};
    const History history{folder};
    CHECK_THROWS_AS(store.commit(std::array{move, closed_twice}), Failure);
    CHECK(history.gomoku(GameId{3}).game.moves().size() == 1);
    store.commit(std::array{move});
    CHECK(history.gomoku(GameId{3}).game.moves().size() == 2);
#ifdef _WIN32
    CHECK_THROWS_AS(fs::remove(file), fs::filesystem_error);
#else
    fs::remove(file);
    CHECK_THROWS_WITH(store.commit(std::array{move}), doctest::Contains("moved or deleted"));
#endif
}

TEST_CASE_FIXTURE(Sample, "a commit that was written but not flushed is not doubled by trying it again") {
    const FlakyDisk disk;
    Store store{folder};
    const std::array<Record, 1> move{Moved{{GameId{3}}, {0, 0}}};
    store.commit(std::array<Record, 1>{ClockSaved{}});
    FlakyDisk::failing = true;
    for (int attempt = 0; attempt < 2; ++attempt) CHECK_THROWS_AS(store.commit(move), Failure);
    FlakyDisk::failing = false;
    store.commit(move);
    CHECK(gomoku::to_pos(History{folder}.gomoku(GameId{3}).game.moves()) == "e5a1");
}

TEST_CASE_FIXTURE(Sample, "a damaged database is refused and left untouched") {
    SUBCASE("not a database") { write_file(file, std::string(5000, 'x')); }
    SUBCASE("cut short") { fs::resize_file(file, fs::file_size(file) / 2); }
    SUBCASE("a page overwritten") { write_file(file, bytes().replace(8192, 4096, 4096, '\xAB')); }
    SUBCASE("a table missing") { run("DROP TABLE results"); }
    SUBCASE("a record unreadable") { run("UPDATE records SET body = '{' WHERE game = 3"); }
    SUBCASE("a player missing") { run("DELETE FROM players WHERE name = 'Ada'"); }
    SUBCASE("a round missing") { run("DELETE FROM rounds WHERE game = 4"); }
    SUBCASE("a result for a stranger") { run("UPDATE results SET player = 99 WHERE game = 4 AND player = 3"); }
    CHECK(refusal() == doctest::Contains("is damaged, and was left as it is"));
}

TEST_CASE_FIXTURE(Sample, "a stored game that breaks the rules is refused") {
    SUBCASE("a move") { run("UPDATE records SET body = replace(body, 'e6', 'e5')"); }
    SUBCASE("its options") { run(R"(UPDATE records SET body = replace(body, '"size":9', '"size":99'))"); }
    CHECK(refusal() == doctest::Contains("Stored game 3 breaks the rules"));
}

TEST_CASE_FIXTURE(Sample, "a database that is foreign, newer or held is refused and left untouched") {
    SUBCASE("foreign") {
        run("PRAGMA application_id = 7");
        CHECK(refusal() == doctest::Contains("is not a Goldstone database"));
    }
    SUBCASE("newer") {
        run("PRAGMA user_version = 999");
        CHECK(refusal() == doctest::Contains("written by a newer Goldstone"));
        CHECK_THROWS_AS(History{folder}, Failure);
    }
    SUBCASE("held") {
        const Store holder{folder};
        CHECK(refusal() == doctest::Contains("Another Goldstone is hosting"));
        check_history(folder);
    }
}

TEST_CASE_FIXTURE(Sample, "a migration runs once and keeps a copy of the old format") {
    const auto steps = steps_and("CREATE TABLE notes AS SELECT id FROM games");
    for (int opening = 0; opening < 2; ++opening) Store{folder, steps}.commit(std::array<Record, 1>{ClockSaved{}});
    CHECK(ask("PRAGMA user_version") == std::ssize(steps));
    CHECK(ask("SELECT count(*) FROM notes") == 4);
    const ScratchFolder old;
    fs::copy_file(folder / "goldstone-format-1.db", old.path() / database_name);
    check_history(old.path());
}

TEST_CASE_FIXTURE(Sample, "a migration that fails changes nothing") {
    const auto steps = steps_and("DELETE FROM results; SELECT nonsense");
    CHECK_THROWS_AS(Store(folder, steps).commit(std::array<Record, 1>{ClockSaved{}}), Failure);
    CHECK(ask("PRAGMA user_version") == 1);
    check_history(folder);
}

TEST_CASE_FIXTURE(Sample, "games can be renamed and deleted, and a deleted game's id is not used again") {
    Store{folder}.rename(GameId{2}, hostile);
    Store{folder}.erase(GameId{4});
    CHECK(History{folder}.gomoku(GameId{2}).title == hostile);
    CHECK(History{folder}.games().size() == 3);
    CHECK(bytes().find("3 1/7") == std::string::npos);
    HallFixture fixture{{.seed = 2, .folder = folder}};
    TestClient& host = fixture.join_as_host();
    host.ask(OpenRoom{});
    CHECK(host.room().state.room == GameId{5});
}

TEST_CASE("a commit stores all of its records or none, and attempts go on counting") {
    const ScratchFolder scratch;
    const GameId game{1};
    const auto submissions = [&](std::uint32_t players) {
        std::vector<Record> records;
        for (std::uint32_t player = 1; player <= players; ++player)
            records.emplace_back(Submitted{{game}, 1, PlayerId{player}, {5}});
        return records;
    };
    const auto stored = [&] {
        SQLite::Database database{(scratch.path() / database_name).string()};
        return database.execAndGet("SELECT count(*) || ' ' || ifnull(max(attempt), 0) FROM submissions").getString();
    };
    const std::vector<Record> closing{RoundClosed{{game}, 9, {}, {}, std::make_shared<const golden::Round>()}};
    {
        Store store{scratch.path()};
        store.commit(submissions(43));
        CHECK(stored() == "43 1");

        store.commit(closing);
        std::vector<Record> half_sound = submissions(2);
        half_sound.push_back(closing.front());
        CHECK_THROWS_AS(store.commit(half_sound), Failure);
        store.commit(submissions(1));
        CHECK(stored() == "44 2");
    }
    Store{scratch.path()}.commit(submissions(1));
    CHECK(stored() == "45 3");
}

TEST_CASE_FIXTURE(Sample, "a log without its database is refused, and kept") {
    const fs::path log = file.string() + "-wal";
    write_file(log, "the only copy of a lesson");
    SUBCASE("empty") { fs::resize_file(file, 0); }
    SUBCASE("missing") { fs::remove(file); }
    CHECK_THROWS_WITH(Store{folder}, doctest::Contains("holds changes to it"));
    CHECK_THROWS_WITH(History{folder}, doctest::Contains("holds changes to it"));
    CHECK(*read_file(log, 1) == "the only copy of a lesson");
}

TEST_CASE_FIXTURE(Sample, "after a checkpoint the database holds everything by itself") {
    Store store{folder};
    store.commit(std::array<Record, 1>{Moved{{GameId{3}}, {0, 0}}});
    CHECK(store.checkpoint());
    const ScratchFolder copy;
    fs::copy_file(file, copy.path() / database_name);
    CHECK(History{copy.path()}.gomoku(GameId{3}).game.moves().size() == 2);
}

TEST_CASE_FIXTURE(Sample, "only the games in which something has happened are listed as changed") {
    const History history{folder};
    const std::int64_t before = history.revision();
    Store{folder}.commit(std::array<Record, 2>{ClockSaved{}, Moved{{GameId{3}}, {0, 0}}});
    REQUIRE(history.changed_since(before).size() == 1);
    CHECK(history.changed_since(before).front().id == GameId{3});
    CHECK(history.changed_since(history.revision()).empty());
}

// Windows lets nobody delete or move these files while they are open.
#ifndef _WIN32
TEST_CASE_FIXTURE(Sample, "whatever happens to the files in play, a commit is where a new host would find it") {
    const ScratchFolder other_disk;
    const auto move_by_copying = [](const fs::path& from, const fs::path& to) {
        fs::copy(from, to, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
        fs::remove_all(from);
    };
    fs::copy_file(file, other_disk.path() / "old.db");
    Store store{folder};
    store.commit(std::array<Record, 1>{Moved{{GameId{3}}, {0, 0}}});
    const std::array<Record, 1> second{Moved{{GameId{3}}, {1, 0}}};
    SUBCASE("the log is deleted") { fs::remove(file.string() + "-wal"); }
    SUBCASE("the log and its index are deleted") {
        for (const char* ending : {"-wal", "-shm"}) fs::remove(file.string() + ending);
    }
    SUBCASE("the database goes to another disk and back") {
        move_by_copying(file, other_disk.path() / "moved.db");
        CHECK_THROWS_AS(store.commit(second), Failure);
        move_by_copying(other_disk.path() / "moved.db", file);
    }
    SUBCASE("the whole folder does") {
        move_by_copying(folder, other_disk.path() / "moved");
        move_by_copying(other_disk.path() / "moved", folder);
    }
    SUBCASE("an older copy is put in its place") {
        REQUIRE(store.checkpoint());
        fs::remove(file);
        fs::copy_file(other_disk.path() / "old.db", file);
    }
    store.commit(second);
    CHECK(Store::is_held(folder));
    fs::copy(folder, other_disk.path() / "after-a-kill");
    CHECK(gomoku::to_pos(History{other_disk.path() / "after-a-kill"}.gomoku(GameId{3}).game.moves()) == "e5a1b1");
}

TEST_CASE_FIXTURE(Sample, "deleting the lock's file admits no second host") {
    const Store holder{folder};
    fs::remove(folder / "goldstone.lock");
    CHECK(Store::is_held(folder));
    CHECK(refusal() == doctest::Contains("Another Goldstone is hosting"));
}
#endif
