// Records into rows. Private to the store.
#pragma once

#include <map>
#include <unordered_map>

#include "core/system.h"
#include "store/golden/round_reader.h"

namespace goldstone::store {

// Throws SQLite::Exception.
class Writer {
public:
    explicit Writer(const fs::path& file);

    // Stores all of the records or none. They are on the disk when it returns.
    void commit(std::span<const protocol::Record> records);
    RoundReader& rounds();

    void rename(GameId game, const std::string& title);
    void erase(GameId game);

    // Whether the database, or its log, is no longer the file of that name.
    bool file_has_moved() const;
    bool log_has_moved() const;
    // Empties the log into the database, without waiting for readers. False if it could not.
    bool checkpoint();
    void copy_to(const fs::path& file);

private:
    // How many times each player has submitted in one round.
    struct Attempts {
        int round = 0;
        std::unordered_map<PlayerId, int> counts;
    };

    template <class... Values>
    SQLite::Statement& prepared(const char* sql, const Values&... values);
    template <class... Values>
    void run(const char* sql, const Values&... values);
    template <class Row, class Bind>
    void insert(const char* table, const char* row_sql, std::span<Row> rows, const Bind& bind_row);
    void write_all(std::span<const protocol::Record> records);
    int next_attempt(const protocol::Submitted& submitted);

    void index(const protocol::RoomSaved& room);
    void index(const protocol::RoundOpened& opened);
    void index(const protocol::RoundClosed& closed);
    void index(const protocol::RoomFinished& finished);
    void index(const protocol::RoomArchived& archived);
    void index(const protocol::GomokuStarted& started);
    void index(const protocol::GomokuFinished& finished);
    void index(const protocol::TournamentSaved& saved);
    void write(const protocol::PlayerSaved& player);
    void write(const protocol::PlayerRenamed& renamed);
    void write_submissions(std::span<const protocol::Submitted* const> submissions);

    std::unique_ptr<SQLite::Database> database_;
    std::vector<std::pair<fs::path, std::optional<FileIdentity>>> log_files_;
    std::map<const char*, SQLite::Statement> statements_;
    std::map<std::pair<const char*, std::size_t>, SQLite::Statement> inserts_;  // by table and number of rows
    std::optional<RoundReader> rounds_;
    std::map<GameId, Attempts> attempts_;
};

}  // namespace goldstone::store
