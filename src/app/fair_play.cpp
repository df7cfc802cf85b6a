#include "app/fair_play.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

namespace goldstone::app {

void FairPlay::set_at_game(bool at_game) {
    if (std::exchange(at_game_, at_game) == at_game) return;
    if (held_ >= 0) close(std::exchange(held_, -1));
    if (!at_game) return;
    std::error_code ignored;
    std::filesystem::create_directories(file_.parent_path(), ignored);
    held_ = open(file_.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0600);
    // Another window holds it exclusively only for the instant of asking.
    if (held_ >= 0) flock(held_, LOCK_SH);
}

bool FairPlay::allows_hints() const {
    if (at_game_) return false;
    const int file = open(file_.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) return true;
    const bool held = flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(file);
    return !held;
}

}  // namespace goldstone::app
