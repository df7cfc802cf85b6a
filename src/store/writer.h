// Records into rows. Private to the store.
#pragma once

#include <map>

#include "store/database.h"

namespace goldstone::store {

// Throws SQLite::Exception.
class Writer {
public:
    explicit Writer(const fs::path& file) : database_{open_to_write(file, false)} {}

    // All or nothing, and on the disk when it returns.
    void commit(std::span<const protocol::Record> records);
    void rename(GameId game, const std::string& title);
    void erase(GameId game);
    bool file_has_moved() const;

private:
    template <class... Values>
    void run(const char* sql, const Values&... values);

    void index(const protocol::RoomSaved& room);
    void index(const protocol::RoundOpened& opened);
    void index(const protocol::RoundClosed& closed);
    void index(const protocol::RoomFinished& finished);
    void index(const protocol::RoomArchived& archived);
    void index(const protocol::GomokuStarted& started);
    void index(const protocol::GomokuFinished& finished);
    void write(const protocol::PlayerSaved& player);
    void write(const protocol::Submitted& submitted);

    std::unique_ptr<SQLite::Database> database_;
    std::map<const char*, SQLite::Statement> statements_;
};

}  // namespace goldstone::store
