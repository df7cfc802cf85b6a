// The engine as a "brain", the Gomocup protocol's word for a player. Sans-I/O: commands go in and lines come out.
#pragma once

#include <functional>

#include "engine/gomocup/settings.h"
#include "engine/gomocup/yixin.h"

namespace goldstone::engine::gomocup {

class Brain {
public:
    using Output = std::function<void(const std::string& line)>;

    Brain(int level, std::uint64_t seed, Output output) : level_{level}, seed_{seed}, output_{std::move(output)} {}

    // Carries out one command. A move's time runs from `asked`, by steady_now(), and a stop makes it answer at once. An
    // ERROR leaves the board unchanged. Stop and End are ignored here: the owner of the stop source handles them.
    void handle(const Command& command, Time asked, const std::stop_source& stop = {});

private:
    using Stones = std::vector<std::pair<gomoku::Point, bool>>;  // in order, and whether each is our own

    std::string answer(const Start& start);
    std::string answer(const Restart&);
    std::string answer(const Begin&);
    std::string answer(const Turn& turn);
    std::string answer(const Play& play);
    std::string answer(const TakeBack& back);
    std::string answer(const SetBoard& board);
    std::string answer(const ShowForbidden&) const;
    std::string answer(const Yixin& command);

    int size() const;
    gomoku::Rule rule() const;
    gomoku::Point locate(Coords coords) const;
    Stones with(Stones stones, Coords coords, bool own) const;
    BoardState board_state(const Stones& stones, bool own_turn) const;

    Player& player();
    // With more than one line, each is told in a MESSAGE.
    std::string move_after(Stones stones, std::size_t lines = 1);
    Lines search_lines(const BoardState& state, std::size_t count, std::vector<gomoku::Point> blocked);
    std::string balance(int moves);
    // The engine's next move or choice in an opening, with this share of the time that is left.
    gomoku::Game decide(const gomoku::Game& game, int shares);
    std::string open_swap2(const Stones& stones);

    int level_;
    std::uint64_t seed_;
    Output output_;
    Settings settings_;
    std::optional<int> size_;
    Stones stones_;
    bool from_yxboard_ = false;
    BlockedMoves blocked_;
    std::optional<Player> player_;
    Resources resources_;  // what the limits allowed when player_ was made
    Time asked_;
    std::stop_source stop_;  // of the command being carried out, which its limits may stop too
};

}  // namespace goldstone::engine::gomocup
