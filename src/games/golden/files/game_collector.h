// Gathering a file's numbers into its games and rounds.
#pragma once

#include <array>
#include <deque>
#include <functional>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "games/golden/files/packed_rounds.h"
#include "games/golden/files/player_index.h"
#include "games/golden/number_file.h"

namespace goldstone::golden {

// One player's number, or lack of one, as a file has it.
struct ReadNumber {
    std::string_view game{};
    int round = 1;
    int slot = 1;
    int line = 0;
    std::string_view name{};  // without one, players go by their order
    std::optional<Rational> number{};

    bool is_bot = false;
    std::optional<PlayerId> exported_id{};
    std::string_view golden_point{};
    std::optional<Timestamp> submitted_at{};
    std::optional<Millis> response{};
};

class GameCollector {
public:
    // Returns how many rounds, in all games, were met before this number's.
    std::size_t add(const ReadNumber& read);

    bool has_player(std::string_view name) const { return players_.knows(name); }
    bool empty() const { return games_.empty(); }
    // Why the file is too much to score, if it is: at any time, and once all of it has been added.
    std::optional<Phrase> past_limits() const;
    std::optional<Phrase> too_many_fractions() const;

    // Visits each number that a later one replaces: its line, the later line and the player's name.
    void each_replaced(const std::function<void(int, int, const std::string&)>& visit) const;
    void drop_rounds_without_numbers();
    // Adds the games, and any notes on their factors.
    void finish(const FileSettings& settings, NumberFile& file) &&;

private:
    struct RoundDraft {
        PackedRound packed;
        std::size_t order = 0;
        std::array<int, 2> unnamed{};  // rows seen for each slot, to identify unnamed players by order
        int fractions = 0;
        bool has_number = false;
        bool was_shrunk = false;
        std::optional<double> stated_golden_point;
    };

    struct GameDraft {
        Archive archive;
        std::map<int, RoundDraft> rounds;
    };

    GameDraft& game_of(std::string_view label);
    RoundDraft& round_of(GameDraft& game, const ReadNumber& read);
    void number_games();

    std::deque<GameDraft> games_;
    std::map<std::string, std::size_t, std::less<>> game_places_;
    PlayerIndex players_;
    std::size_t round_count_ = 0;
    RoundDraft* last_round_ = nullptr;
};

}  // namespace goldstone::golden
