#include "store/store.h"

#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include "core/system.h"
#include "store/club.h"
#include "store/folder_lock.h"
#include "store/history.h"
#include "store/writer.h"

namespace goldstone::store {

using namespace protocol;

namespace {

// Checking a larger database whole would keep a full hall waiting for a restarted host. Damage among its rounds is
// found when they are read.
constexpr std::uintmax_t most_bytes_checked = 32'000'000;

using Apply = std::function<void(const Record&)>;

void replay_games(SQLite::Database& database, const Apply& apply, Rounds wanted) {
    SQLite::Statement unknown{
        database,
        "SELECT id, kind FROM games WHERE live AND kind NOT IN ('golden', 'gomoku', 'classroom', 'tournament')"};
    if (unknown.executeStep())
        throw unknown_kind(GameId{unknown.getColumn(0).getUInt()}, unknown.getColumn(1).getText());
    RoundReader rounds{database};
    SQLite::Statement rows{
        database,
        "SELECT body, title, (SELECT max(round) FROM rounds WHERE rounds.game = id), kind = 'classroom' "
        "FROM games CROSS JOIN records ON game = id WHERE live ORDER BY seq"};
    while (rows.executeStep()) {
        Record record = read_record(rows.getColumn(0));
        if (auto* room = std::get_if<RoomSaved>(&record)) room->title = rows.getColumn(1).getString();
        // A classroom game has its results in its records, and not in rows.
        if (auto* closed = std::get_if<RoundClosed>(&record); closed != nullptr && rows.getColumn(3).getInt() == 0) {
            closed->abridged =
                wanted == Rounds::Abridged && closed->twice_median_total && closed->round < rows.getColumn(2).getInt();
            closed->result = std::make_shared<const ScoredRound>(
                closed->abridged ? rounds.read_without_lines(closed->game, closed->round)
                                 : rounds.read(closed->game, closed->round));
        }
        apply(record);
    }
}

void replay_open_submissions(SQLite::Database& database, const Apply& apply) {
    SQLite::Statement rows{database,
                           "SELECT game, round, player, numbers, submitted_at, response_ms, max(attempt) "
                           "FROM games CROSS JOIN submissions ON game = id "
                           "AND round = 1 + ifnull((SELECT max(round) FROM rounds WHERE game = id), 0) "
                           "WHERE live AND finished_at IS NULL GROUP BY game, player"};
    while (rows.executeStep()) {
        Submitted submitted{{GameId{rows.getColumn(0).getUInt()}}, rows.getColumn(1).getInt(),
                            PlayerId{rows.getColumn(2).getUInt()}, {},
                            timestamp_of(rows.getColumn(4)),       Millis{rows.getColumn(5).getInt64()}};
        const std::string numbers = rows.getColumn(3).getString();
        for (std::size_t start = 0, end = 0; start < numbers.size(); start = end + 1) {
            end = std::min(numbers.find(' ', start), numbers.size());
            submitted.numbers.push_back(read_number(numbers.substr(start, end - start)));
        }
        apply(submitted);
    }
}

}  // namespace

Store::Store(fs::path folder, Migrations steps)
    : folder_{std::move(folder)}, lock_{std::make_unique<FolderLock>(folder_)}, steps_{steps} {
    refuse_orphaned_log(file());
    version_ = fs::exists(file()) ? inspect() : 0;
    if (version_ == 0) migrate();
}

Store::~Store() = default;

bool Store::is_held(const fs::path& folder) { return FolderLock::is_held(folder); }

int Store::inspect() const {
    return reading(file(), [&] {
        const auto database = open_to_read(file());
        const int version = format_version(*database, file(), steps_);
        const auto check = [&](std::string_view what) {
            const std::string verdict = database->execAndGet(fmt::format("PRAGMA quick_check({})", what)).getString();
            if (verdict != "ok") throw damaged(file(), verdict.substr(verdict.rfind('\n') + 1));
        };
        std::error_code ignored;
        if (version == 0 || fs::file_size(file(), ignored) <= most_bytes_checked) {
            check("1");
        } else {
            for (const char* table : {"settings", "players", "games"}) check(table);
        }
        return version;
    });
}

void Store::migrate() {
    try {
        const auto database = open_to_write(file(), true);
        if (version_ > 0) {
            const fs::path copy = folder_ / fmt::format("goldstone-format-{}.db", version_);
            fs::remove(copy);
            SQLite::Statement vacuum{*database, "VACUUM INTO ?"};
            vacuum.bind(1, absolute_path(copy).string());
            vacuum.exec();
        }
        SQLite::Transaction transaction{*database};
        for (const char* step : steps_.subspan(static_cast<std::size_t>(version_))) database->exec(step);
        database->exec(
            fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, steps_.size()));
        transaction.commit();
        version_ = static_cast<int>(steps_.size());
    } catch (const SQLite::Exception& error) {
        throw cannot_save(folder_, error);
    }
}

void Store::replay(const Apply& apply, Rounds rounds) const {
    reading(file(), [&] {
        const auto database = open_to_read(file());
        SQLite::Statement settings{*database, "SELECT body FROM settings"};
        while (settings.executeStep()) apply(read_record(settings.getColumn(0)));
        for (const PlayerSaved& player : read_players(*database)) apply(player);
        try {
            visit_summaries(*database, apply);
            replay_games(*database, apply, rounds);
            replay_open_submissions(*database, apply);
        } catch (const std::logic_error& error) {
            // Records that name a player or a game that is not there.
            throw damaged(file(), error.what());
        }
    });
}

Writer& Store::writer() {
    if (version_ < std::ssize(steps_)) migrate();
    if (!writer_) writer_ = std::make_unique<Writer>(file());
    return *writer_;
}

// The open connection still has the whole database, whatever has been put under its name: the same file by way of
// another disk, an older copy, or half of one. So the connection's database is written back, and that file set aside.
void Store::restore_moved_file() {
    std::error_code error;
    if (!fs::exists(file(), error)) {
        throw Failure{Phrase("Cannot save in {0}: {1}", folder_.string(), Phrase("the database was moved or deleted"))};
    }
    // The whole folder may have been replaced, and the lock with it.
    lock_.reset();
    lock_ = std::make_unique<FolderLock>(folder_);
    const fs::path restored = folder_ / "goldstone-restored.db";
    fs::remove(restored, error);
    writer_->copy_to(restored);

    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, error); ++number)
        aside = folder_ / fmt::format("goldstone-replaced-{}.db", number);
    fs::rename(file(), aside, error);
    if (!error) fs::rename(restored, file(), error);
    if (error) throw Failure{Phrase("Cannot save in {0}: {1}", folder_.string(), error.message())};
    writer_.reset();
    for (const fs::path& stale : log_files(file())) fs::remove(stale, error);
}

// A log that has lost its name would be gone after a crash. It is folded into the database, and a new one begun.
void Store::replace_deleted_log() {
    if (!has_lost_log()) return;
    if (!writer_->checkpoint()) {
        throw Failure{Phrase("Cannot save in {0}: {1}", folder_.string(), Phrase("the database was moved or deleted"))};
    }
    writer_.reset();
}

void Store::writing(const std::function<void(Writer&)>& write) {
    try {
        if (writer_ && writer_->file_has_moved()) restore_moved_file();
        replace_deleted_log();
        write(writer());
        unflushed_ = false;
    } catch (const SQLite::Exception& error) {
        // Closing frees the log's space, and the next try sees permissions that have been mended. But a commit that
        // failed only to be flushed is whole in the log, and a new connection would recover it behind our back.
        unflushed_ = unflushed_ || error.getExtendedErrorCode() == SQLITE_IOERR_FSYNC;
        if (!unflushed_) writer_.reset();
        throw cannot_save(folder_, error);
    }
}

void Store::commit(std::span<const Record> records) {
    if (records.empty()) return;
    writing([&](Writer& open) { open.commit(records); });
    if (has_lost_log()) checkpoint();
}

bool Store::has_lost_log() const { return writer_ && writer_->log_has_moved(); }

bool Store::checkpoint() {
    if (!writer_) return true;
    if (unflushed_ || writer_->file_has_moved() || !writer_->checkpoint()) return false;
    if (writer_->log_has_moved()) writer_.reset();
    return true;
}

ScoredRound Store::recall(GameId game, int round, std::optional<PlayerId> only) {
    return reading(file(), [&] {
        RoundReader& rounds = writer().rounds();
        return only ? ScoredRound{.number = round, .lines = rounds.read_lines(game, round, only)}
                    : rounds.read(game, round);
    });
}

void Store::rename(GameId game, const std::string& title) {
    writing([&](Writer& writer) { writer.rename(game, title); });
}

void Store::erase(GameId game) {
    writing([&](Writer& writer) { writer.erase(game); });
    // Until then the database has the rows as they were.
    checkpoint();
}

}  // namespace goldstone::store
