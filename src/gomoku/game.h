// A game of gomoku as a value: playing gives the next game, or a refusal.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "gomoku/board.h"
#include "gomoku/options.h"
#include "gomoku/renju_opening.h"

namespace goldstone::gomoku {

class Game {
public:
    Game() : Game{Options{}} {}
    // The options must pass check().
    explicit Game(Options options) : options_{options}, board_{options.size}, opening_{options.opening} {}

    // Replays the moves, with each choice and each offered fifth where the opening asks for it.
    // Options that fail check() give BadOptions.
    static Result<Game> replay(Options options, std::span<const Point> moves, std::span<const Choice> choices = {},
                               std::span<const Point> fifths = {});

    // A game that goes on from the stones on a board, which are not among its moves. options.first moves next, under
    // any rule, and there is no opening.
    static Game set_up(Options options, const Board& stones);

    // The game after its first `count` moves, with no opening rule and no outcome but what the stones show.
    Game after_moves(std::size_t count) const;
    // The same, under other options for the same board, as far as they allow the moves.
    Game after_moves(std::size_t count, const Options& options) const;

    const Options& options() const { return options_; }
    const Board& board() const { return board_; }
    const std::vector<Point>& moves() const { return moves_; }
    const std::vector<Point>& set_up_stones() const { return set_up_stones_; }
    const std::vector<Choice>& choices() const { return choices_; }

    // All that led here, in order.
    const std::vector<Action>& actions() const { return actions_; }
    const RenjuOpening& opening() const { return opening_; }
    // How many stones the opening rule governs.
    std::size_t opening_length() const;
    // Of a game of renju that began with one of the 26 openings.
    std::optional<Phrase> opening_name() const;

    // The colour of a move, counted from 0. Colours alternate, in the swap2 opening too.
    Stone stone_of_move(std::size_t move) const { return move % 2 == 0 ? options_.first : opposite(options_.first); }
    Stone next_stone() const { return stone_of_move(moves_.size()); }
    // Who places the next stone or makes the next choice.
    Side to_act() const;
    bool must_choose() const { return !may_choose().empty(); }
    std::vector<Choice> may_choose() const;
    // Whether PlaceTwo is among the choices now.
    bool may_place_two() const { return options_.swap2 && must_choose() && choices_.empty(); }
    // How many stones of the swap2 opening are to be placed before the next choice. Empty if none are.
    std::optional<int> opening_stones_left() const;
    // A side's colour. Empty until swap2 settles the colours. In a renju opening, it is the colour held now.
    std::optional<Stone> colour_of(Side side) const;
    // The side that has a colour. Until swap2 settles the colours, First counts as black.
    Side side_of(Stone stone) const;

    const std::optional<Outcome>& outcome() const { return outcome_; }
    std::optional<Side> winner() const;
    // The stones that won. Empty unless the last move made five.
    const std::vector<Point>& winning_line() const { return winning_line_; }

    // Why the next stone cannot go there, if it cannot.
    std::optional<Refusal> refusal_at(Point point) const;
    // Whether the next stone may go there and is no foul.
    bool is_sound(Point point) const;
    // The points that black may not play. Empty unless black is to move in a running game of renju that marks them.
    std::vector<Point> forbidden_points() const;

    // Also offers a fifth move, or picks one.
    Result<Game> play(Point point) const;
    Result<Game> choose(Choice choice) const;
    Result<Game> after(const Action& action) const;
    // Undoes the asker's last move and any reply, but no stone of the opening.
    Result<Game> take_back(Side asker) const;

    // These three end the game. A game that is already over keeps its outcome.
    Game lost_by(Side loser, Ending ending) const;
    Game drawn() const;
    Game ended(Outcome outcome) const;
    // For an arbiter: replaces any outcome.
    Game judged(Outcome outcome) const;

    bool operator==(const Game&) const = default;

private:
    bool colours_settled() const;
    bool fouls_apply() const { return options_.rule == Rule::Renju && next_stone() == Stone::Black; }
    bool has_legal_move() const;
    void take(Point point);
    void place(Point point);

    Options options_;
    Board board_;
    RenjuOpening opening_;
    bool is_set_up_ = false;  // then even its first move may be a pass
    std::vector<Point> set_up_stones_;
    std::vector<Point> moves_;
    std::vector<Choice> choices_;
    std::vector<Action> actions_;
    std::optional<Outcome> outcome_;
    std::vector<Point> winning_line_;
};

}  // namespace goldstone::gomoku
