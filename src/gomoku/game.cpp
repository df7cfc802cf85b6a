#include "gomoku/game.h"

#include "gomoku/renju.h"

namespace goldstone::gomoku {

Result<Game> Game::replay(Options options, std::span<const Point> moves, std::span<const Choice> choices) {
    if (check(options)) return Refusal::BadOptions;
    Game game{options};
    while (!moves.empty() || !choices.empty()) {
        if (!choices.empty() && (moves.empty() || game.must_choose())) {
            auto next = game.choose(choices.front());
            if (!next) return next;
            game = *std::move(next);
            choices = choices.subspan(1);
        } else {
            if (const auto refusal = game.refusal_at(moves.front())) return *refusal;
            game.place(moves.front());
            moves = moves.subspan(1);
        }
    }
    return game;
}

bool Game::colours_settled() const {
    return !options_.swap2 || (!choices_.empty() && choices_.back() != Choice::PlaceTwo);
}

std::size_t Game::opening_length() const {
    if (!options_.swap2) return 0;
    return !choices_.empty() && choices_.front() == Choice::PlaceTwo ? 5 : 3;
}

bool Game::must_choose() const { return !outcome_ && !colours_settled() && moves_.size() == opening_length(); }

std::optional<int> Game::opening_stones_left() const {
    if (outcome_ || colours_settled() || must_choose()) return std::nullopt;
    return static_cast<int>(opening_length() - moves_.size());
}

Side Game::to_act() const {
    if (colours_settled()) return side_of(next_stone());
    const Side placer = choices_.empty() ? Side::First : Side::Second;
    return moves_.size() < opening_length() ? placer : opposite(placer);
}

Side Game::side_of(Stone stone) const {
    if (!options_.swap2 || !colours_settled()) return stone == options_.first ? Side::First : Side::Second;
    const Side chooser = choices_.size() == 1 ? Side::Second : Side::First;
    const Stone chosen = choices_.back() == Choice::Black ? Stone::Black : Stone::White;
    return stone == chosen ? chooser : opposite(chooser);
}

std::optional<Stone> Game::colour_of(Side side) const {
    if (!colours_settled()) return std::nullopt;
    return side_of(Stone::Black) == side ? Stone::Black : Stone::White;
}

std::optional<Side> Game::winner() const {
    if (!outcome_ || !outcome_->winner) return std::nullopt;
    return side_of(*outcome_->winner);
}

std::optional<Refusal> Game::refusal_at(Point point) const {
    if (outcome_) return Refusal::GameOver;
    if (must_choose()) return Refusal::ChooseColourFirst;
    if (!board_.contains(point)) return Refusal::OffBoard;
    if (!board_.is_free(point)) return Refusal::Occupied;
    return fouls_apply() ? forbidden(board_, point) : std::nullopt;
}

std::vector<Point> Game::forbidden_points() const {
    return !outcome_ && fouls_apply() ? gomoku::forbidden_points(board_) : std::vector<Point>{};
}

Result<Game> Game::play(Point point) const {
    if (const auto refusal = refusal_at(point)) return *refusal;
    Game next = *this;
    next.place(point);
    return next;
}

void Game::place(Point point) {
    const Stone stone = next_stone();
    board_.place(point, stone);
    moves_.push_back(point);
    winning_line_ = gomoku::winning_line(board_, point, stone, options_.rule);
    if (!winning_line_.empty()) {
        outcome_ = Outcome{stone, Ending::Five};
    } else if (std::ssize(moves_) == options_.size * options_.size) {
        outcome_ = Outcome{std::nullopt, Ending::FullBoard};
    } else if (fouls_apply() && !has_legal_move()) {
        outcome_ = Outcome{std::nullopt, Ending::NoLegalMove};
    }
}

bool Game::has_legal_move() const {
    for (int x = 0; x < board_.size(); ++x) {
        for (int y = 0; y < board_.size(); ++y) {
            if (!refusal_at({x, y})) return true;
        }
    }
    return false;
}

Result<Game> Game::choose(Choice choice) const {
    if (outcome_) return Refusal::GameOver;
    if (!must_choose()) return Refusal::NothingToChoose;
    if (choice == Choice::PlaceTwo && !may_place_two()) return Refusal::NothingToChoose;
    Game next = *this;
    next.choices_.push_back(choice);
    return next;
}

Result<Game> Game::take_back(Side asker) const {
    if (outcome_) return Refusal::GameOver;
    const std::size_t count = to_act() == asker ? 2 : 1;
    if (moves_.size() < opening_length() + count) return Refusal::NothingToTakeBack;
    Game earlier = *this;
    for (std::size_t i = 0; i < count; ++i) {
        earlier.board_.remove(earlier.moves_.back());
        earlier.moves_.pop_back();
    }
    return earlier;
}

Game Game::lost_by(Side loser, Ending ending) const {
    return ended({side_of(Stone::Black) == loser ? Stone::White : Stone::Black, ending});
}

Game Game::drawn() const { return ended({std::nullopt, Ending::Agreement}); }

Game Game::ended(Outcome outcome) const {
    Game over = *this;
    if (!outcome_) over.outcome_ = outcome;
    return over;
}

}  // namespace goldstone::gomoku
