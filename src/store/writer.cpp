#include "store/writer.h"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>
#include <utility>

#include "protocol/codec.h"

namespace goldstone::store {

using namespace protocol;

namespace {

template <class T>
void bind(SQLite::Statement& statement, int index, const T& value) {
    if constexpr (requires { value.has_value(); }) {
        value ? store::bind(statement, index, *value) : statement.bind(index);
    } else if constexpr (std::is_same_v<T, Rational>) {
        statement.bind(index, value.text());
    } else if constexpr (std::is_same_v<T, Timestamp>) {
        statement.bind(index, to_column(value));
    } else if constexpr (std::is_same_v<T, Millis>) {
        statement.bind(index, std::int64_t{value.count()});
    } else if constexpr (std::is_enum_v<T>) {
        statement.bind(index, number_of(value));
    } else {
        statement.bind(index, value);
    }
}

}  // namespace

Writer::Writer(const fs::path& file) : database_{open_to_write(file, false)} {
    // SQLite opens the log at the first read.
    database_->exec("PRAGMA user_version");
    for (const fs::path& log : log_files(file)) log_files_.emplace_back(log, file_identity(log));
}

template <class... Values>
SQLite::Statement& Writer::prepared(const char* sql, const Values&... values) {
    SQLite::Statement& statement = statements_.try_emplace(sql, *database_, sql).first->second;
    // Its last run may have failed.
    statement.tryReset();
    int index = 0;
    (store::bind(statement, ++index, values), ...);
    return statement;
}

template <class... Values>
void Writer::run(const char* sql, const Values&... values) {
    prepared(sql, values...).exec();
}

// A statement for many rows takes a third of the time of one for each. OR FAIL spares SQLite a journal for undoing
// the statement, since any failure rolls back the whole transaction.
template <class Row, class Bind>
void Writer::insert(const char* table, const char* row_sql, std::span<Row> rows, const Bind& bind_row) {
    for (const std::size_t count : {32, 8, 1}) {
        for (; rows.size() >= count; rows = rows.subspan(count)) {
            auto known = inserts_.find({table, count});
            if (known == inserts_.end()) {
                std::string sql = fmt::format("INSERT OR FAIL INTO {} VALUES {}", table, row_sql);
                for (std::size_t i = 1; i < count; ++i) sql.append(", ").append(row_sql);
                known = inserts_.try_emplace({table, count}, *database_, sql).first;
            }
            SQLite::Statement& statement = known->second;
            statement.tryReset();
            int index = 0;
            const auto bind_all = [&](const auto&... values) { (store::bind(statement, ++index, values), ...); };
            for (const Row& row : rows.first(count)) bind_row(row, bind_all);
            statement.exec();
        }
    }
}

void Writer::commit(std::span<const Record> records) try {
    SQLite::Transaction transaction{*database_};
    write_all(records);
    transaction.commit();
} catch (const SQLite::Exception&) {
    attempts_.clear();
    throw;
}

void Writer::write_all(std::span<const Record> records) {
    std::vector<const Submitted*> submissions;
    for (const Record& record : records) {
        const auto by_kind = [&]<class Fact>(const Fact& fact) {
            if constexpr (std::is_same_v<Fact, Submitted>) {
                submissions.push_back(&fact);
            } else if constexpr (requires { write(fact); }) {
                write(fact);
            } else if constexpr (requires { fact.game; }) {
                run("INSERT INTO records (game, type, body) VALUES (?, ?, ?)", fact.game, std::string{Fact::type},
                    encode(record));
                if constexpr (requires { index(fact); }) index(fact);
            } else {
                run("REPLACE INTO settings VALUES (?, ?)", std::string{Fact::type}, encode(record));
            }
        };
        std::visit(by_kind, record);
    }
    write_submissions(submissions);
}

RoundReader& Writer::rounds() { return rounds_ ? *rounds_ : rounds_.emplace(*database_); }

void Writer::write(const PlayerSaved& player) {
    std::string hashes;
    for (const std::string& hash : player.token_hashes) hashes.append(hashes.empty() ? "" : " ").append(hash);
    run("REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", player.player, player.name,
        int{player.is_bot}, hashes, player.rating, player.games, int{player.muted}, player.code, player.member,
        player.listed_name, int{player.dropped}, int{player.joined}, int{player.removed}, int{player.name_locked},
        int{player.erased}, player.merged_into, player.invited_by);
}

void Writer::write(const PlayerRenamed& renamed) {
    for (const auto& [type, path] :
         {std::pair{SeatChanged::type, "$"}, {GomokuStarted::type, "$.first"}, {GomokuStarted::type, "$.second"}}) {
        run("UPDATE records SET body = json_set(body, ?2 || '.name', ?4) "
            "WHERE type = ?1 AND CASE WHEN json_valid(body) THEN json_extract(body, ?2 || '.player') = ?3 END",
            std::string{type}, std::string{path}, renamed.player, renamed.name);
    }
}

int Writer::next_attempt(const Submitted& submitted) {
    Attempts& attempts = attempts_[submitted.game];
    if (std::exchange(attempts.round, submitted.round) != submitted.round) {
        for (auto& [player, count] : attempts.counts) count = 0;
        SQLite::Statement& earlier =
            prepared("SELECT player, attempt FROM submissions WHERE game = ? AND round = ? ORDER BY player, attempt",
                     submitted.game, submitted.round);
        while (earlier.executeStep())
            attempts.counts[PlayerId{earlier.getColumn(0).getUInt()}] = earlier.getColumn(1).getInt();
    }
    return ++attempts.counts[submitted.player];
}

void Writer::write_submissions(std::span<const Submitted* const> submissions) {
    insert("submissions", "(?, ?, ?, ?, ?, ?, ?)", submissions, [this](const Submitted* each, const auto& bind_all) {
        std::string numbers;
        for (const Rational& number : each->numbers) numbers.append(numbers.empty() ? "" : " ").append(number.text());
        bind_all(each->game, each->round, each->player, next_attempt(*each), numbers, each->at, each->response_ms);
    });
}

void Writer::index(const RoomSaved& room) {
    run("INSERT INTO games (id, kind, title, created_at) VALUES (?1, iif(?4, 'classroom', 'golden'), ?2, ?3) "
        "ON CONFLICT (id) DO UPDATE SET title = ?2",
        room.game, room.title, room.at, int{room.has_forms()});
}

void Writer::index(const RoundOpened& opened) {
    if (opened.round == 1) run("UPDATE games SET started_at = ? WHERE id = ?", opened.at, opened.game);
}

void Writer::index(const RoundClosed& closed) {
    run("INSERT INTO rounds VALUES (?, ?, ?)", closed.game, closed.round,
        closed.result ? closed.result->golden_point : std::nullopt);
    if (!closed.result) return;
    const auto bind_line = [&](const auto& line, const auto& bind_all) {
        bind_all(closed.game, closed.round, line.player, line.slot, line.number,
                 line.rank != 0 ? std::optional{line.rank} : std::nullopt, line.points, line.total, line.submitted_at,
                 line.response);
    };
    insert("results", "(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", std::span{closed.result->lines}, bind_line);
}

void Writer::index(const RoomFinished& finished) {
    run("UPDATE games SET finished_at = ? WHERE id = ?", finished.at, finished.game);
}

void Writer::index(const RoomArchived& archived) {
    run("UPDATE games SET live = 0 WHERE id = ?", archived.game);
    attempts_.erase(archived.game);
}

void Writer::index(const GomokuStarted& started) {
    run("INSERT INTO games (id, kind, title, created_at, started_at) VALUES (?1, 'gomoku', '', ?2, ?2)", started.game,
        started.at);
}

void Writer::index(const GomokuFinished& finished) {
    run("UPDATE games SET finished_at = ?, live = 0 WHERE id = ?", finished.at, finished.game);
}

// A tournament has no time of starting, and so is in no list of games.
void Writer::index(const TournamentSaved& saved) {
    run("INSERT OR IGNORE INTO games (id, kind, title, created_at) VALUES (?, 'tournament', ?, ?)", saved.game,
        saved.rules.title, saved.at);
}

void Writer::rename(GameId game, const std::string& title) {
    run("UPDATE games SET title = ? WHERE id = ?", title, game);
}

void Writer::erase(GameId game) {
    attempts_.erase(game);
    SQLite::Transaction transaction{*database_};
    for (const char* sql : {"DELETE FROM results WHERE game = ?", "DELETE FROM rounds WHERE game = ?",
                            "DELETE FROM submissions WHERE game = ?", "DELETE FROM records WHERE game = ?",
                            "DELETE FROM games WHERE id = ?"}) {
        run(sql, game);
    }
    transaction.commit();
}

bool Writer::file_has_moved() const {
    int moved = 0;
    sqlite3_file_control(database_->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

bool Writer::log_has_moved() const {
    return std::ranges::any_of(log_files_, [](const auto& log) { return file_identity(log.first) != log.second; });
}

bool Writer::checkpoint() {
    database_->setBusyTimeout(0);
    const int status =
        sqlite3_wal_checkpoint_v2(database_->getHandle(), "main", SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
    database_->setBusyTimeout(busy_timeout_ms);
    return status == SQLITE_OK;
}

void Writer::copy_to(const fs::path& file) {
    SQLite::Database copy{file.string(), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE};
    const int status = SQLite::Backup{copy, *database_}.executeStep();
    if (status != SQLITE_DONE) throw SQLite::Exception{sqlite3_errstr(status), status};
}

}  // namespace goldstone::store
