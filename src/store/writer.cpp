#include "store/writer.h"

#include <SQLiteCpp/Transaction.h>
#include <sqlite3.h>

#include "protocol/codec.h"

namespace goldstone::store {

using namespace protocol;

namespace {

template <class T>
void bind(SQLite::Statement& statement, int index, const T& value) {
    if constexpr (requires { value.has_value(); }) {
        value ? store::bind(statement, index, *value) : statement.bind(index);
    } else if constexpr (std::is_same_v<T, golden::Rational>) {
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

template <class... Values>
void Writer::run(const char* sql, const Values&... values) {
    SQLite::Statement& statement = statements_.try_emplace(sql, *database_, sql).first->second;
    // Its last run may have failed.
    statement.tryReset();
    int index = 0;
    (store::bind(statement, ++index, values), ...);
    statement.exec();
}

void Writer::commit(std::span<const Record> records) {
    SQLite::Transaction transaction{*database_};
    for (const Record& record : records) {
        const auto by_kind = [&]<class Fact>(const Fact& fact) {
            if constexpr (requires { write(fact); }) {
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
    transaction.commit();
}

void Writer::write(const PlayerSaved& player) {
    run("REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?, ?)", player.player, player.name, int{player.is_bot},
        player.token_hash, player.rating, player.games, int{player.muted});
}

void Writer::write(const Submitted& submitted) {
    std::string numbers;
    for (const golden::Rational& number : submitted.numbers) numbers += (numbers.empty() ? "" : " ") + number.text();
    run("INSERT INTO submissions VALUES (?1, ?2, ?3, "
        "1 + ifnull((SELECT max(attempt) FROM submissions WHERE game = ?1 AND round = ?2 AND player = ?3), 0), ?4, ?5, "
        "?6)",
        submitted.game, submitted.round, submitted.player, numbers, submitted.at, submitted.response_ms);
}

void Writer::index(const RoomSaved& room) {
    run("INSERT INTO games (id, kind, title, created_at) VALUES (?1, 'golden', ?2, ?3) "
        "ON CONFLICT (id) DO UPDATE SET title = ?2",
        room.game, room.title, room.at);
}

void Writer::index(const RoundOpened& opened) {
    if (opened.round == 1) run("UPDATE games SET started_at = ? WHERE id = ?", opened.at, opened.game);
}

void Writer::index(const RoundClosed& closed) {
    run("INSERT INTO rounds VALUES (?, ?, ?)", closed.game, closed.round, closed.result->golden_point);
    for (const golden::Line& line : closed.result->lines) {
        run("INSERT INTO results VALUES (?, ?, ?, ?, ?, nullif(?, 0), ?, ?, ?, ?)", closed.game, closed.round,
            line.player, line.slot, line.number, line.rank, line.points, line.total, line.submitted_at, line.response);
    }
}

void Writer::index(const RoomFinished& finished) {
    run("UPDATE games SET finished_at = ? WHERE id = ?", finished.at, finished.game);
}

void Writer::index(const RoomArchived& archived) { run("UPDATE games SET live = 0 WHERE id = ?", archived.game); }

void Writer::index(const GomokuStarted& started) {
    run("INSERT INTO games (id, kind, title, created_at, started_at) VALUES (?1, 'gomoku', '', ?2, ?2)", started.game,
        started.at);
}

void Writer::index(const GomokuFinished& finished) {
    run("UPDATE games SET finished_at = ?, live = 0 WHERE id = ?", finished.at, finished.game);
}

void Writer::rename(GameId game, const std::string& title) {
    run("UPDATE games SET title = ? WHERE id = ?", title, game);
}

void Writer::erase(GameId game) {
    database_->exec("PRAGMA secure_delete = ON");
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

}  // namespace goldstone::store
