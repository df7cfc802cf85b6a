// A data folder, held for writing by one program at a time. Everything here throws Failure.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>

#include "protocol/records.h"
#include "store/schema.h"

namespace goldstone::store {

class FolderLock;
class Writer;

// Abridged leaves the lines out of all but a game's last round, for a reader that can recall them.
enum class Rounds : std::uint8_t { Whole, Abridged };

class Store {
public:
    // Makes the folder and the database if need be. One that is damaged, newer or held by another is refused before
    // anything is written. An older format is migrated, keeping a copy, only at the first write, so that damage which
    // a replay finds leaves it unchanged too.
    explicit Store(std::filesystem::path folder, Migrations steps = migrations());
    ~Store();

    // Whether some program has the folder now.
    static bool is_held(const std::filesystem::path& folder);

    // Settings, players, and every game that a host should bring back, in the order in which it happened. Of the
    // submissions, only the last of each player in an open round: a closed round's result stands for the rest.
    void replay(const std::function<void(const protocol::Record&)>& apply, Rounds rounds = Rounds::Whole) const;
    // They are on the disk when it returns. After a failure nothing was stored, and the same records may be tried
    // again.
    void commit(std::span<const protocol::Record> records);
    // Folds the write-ahead log into the database, so that the one file holds everything. False if it has to be tried
    // again, because something is being read, or the disk is full.
    bool checkpoint();
    // Whether the log has been deleted, so that until a checkpoint a crash would lose what is in it.
    bool has_lost_log() const;
    // A closed round: whole, or one player's lines without G, which can take longer to read than all the rest.
    protocol::ScoredRound recall(GameId game, int round, std::optional<PlayerId> only);

    void rename(GameId game, const std::string& title);
    void erase(GameId game);

private:
    std::filesystem::path file() const { return folder_ / database_name; }
    int inspect() const;
    void migrate();
    Writer& writer();
    void restore_moved_file();
    void replace_deleted_log();
    void writing(const std::function<void(Writer&)>& write);

    std::filesystem::path folder_;
    std::unique_ptr<FolderLock> lock_;
    Migrations steps_;
    int version_ = 0;
    std::unique_ptr<Writer> writer_;
    bool unflushed_ = false;
};

}  // namespace goldstone::store
