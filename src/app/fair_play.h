// Keeps the engine's help from a user who is at a running game in a hall, in this window or in another.
#pragma once

#include <filesystem>

namespace goldstone::app {

class FairPlay {
public:
    // The user's windows tell each other by locking `file`, so one that crashes leaves nothing behind.
    explicit FairPlay(std::filesystem::path file) : file_{std::move(file)} {}
    ~FairPlay() { set_at_game(false); }
    FairPlay(const FairPlay&) = delete;
    FairPlay& operator=(const FairPlay&) = delete;

    void set_at_game(bool at_game);
    bool allows_hints() const;

private:
    std::filesystem::path file_;
    bool at_game_ = false;
    int held_ = -1;
};

}  // namespace goldstone::app
