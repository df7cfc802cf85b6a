#include "gomoku/game.h"

#include <algorithm>
#include "gomoku/renju.h"

namespace goldstone::gomoku {

Result<Game> Game::replay(Options options, std::span<const Point> moves, std::span<const Choice> choices,
                          std::span<const Point> fifths) {
    if (check(options)) return Refusal::BadOptions;
    Game game{options};
    while (!moves.empty() || !choices.empty() || !fifths.empty()) {
        if (!choices.empty() && ((moves.empty() && fifths.empty()) || game.must_choose())) {
            auto next = game.choose(choices.front());
            if (!next) return next;
            game = *std::move(next);
            choices = choices.subspan(1);
            continue;
        }
        const auto step = game.opening_.step();
        const bool offers = step && step->kind == OpeningStep::Kind::Offer;
        if (offers ? fifths.empty() : moves.empty()) return Refusal::NotOffered;
        const Point point = offers ? fifths.front() : moves.front();
        if (const auto refusal = game.refusal_at(point)) return *refusal;
        const std::size_t stones = game.moves_.size();
        game.take(point);
        if (offers) fifths = fifths.subspan(1);
        if (game.moves_.size() > stones && !moves.empty()) moves = moves.subspan(1);
    }
    return game;
}

Game Game::set_up(Options options, const Board& stones) {
    Game game{options.without_opening()};
    game.is_set_up_ = true;
    game.board_ = stones;
    for (int x = 0; x < stones.size(); ++x) {
        for (int y = 0; y < stones.size(); ++y) {
            if (!stones.is_free({x, y})) game.set_up_stones_.push_back({x, y});
        }
    }
    if (stones.free_points().empty()) game.outcome_ = Outcome{std::nullopt, Ending::FullBoard};
    return game;
}

Game Game::after_moves(std::size_t count) const { return after_moves(count, options_); }

Game Game::after_moves(std::size_t count, const Options& options) const {
    Board start{options_.size};
    for (const Point point : set_up_stones_) start.place(point, board_.at(point).value());
    Game game = is_set_up_ ? set_up(options, start) : Game{options.without_opening()};
    for (const Point move : std::span{moves_}.first(count)) {
        if (game.refusal_at(move)) break;
        game.take(move);
    }
    return game;
}

std::optional<Phrase> Game::opening_name() const {
    return options_.rule == Rule::Renju && set_up_stones_.empty() ? gomoku::opening_name(moves_, board_.centre())
                                                                  : std::nullopt;
}

bool Game::colours_settled() const {
    return !options_.swap2 || (!choices_.empty() && choices_.back() != Choice::PlaceTwo);
}

std::size_t Game::opening_length() const {
    if (!options_.swap2) return options_.opening == Opening::Free ? 0 : 5;
    return !choices_.empty() && choices_.front() == Choice::PlaceTwo ? 5 : 3;
}

std::vector<Choice> Game::may_choose() const {
    if (outcome_) return {};
    if (colours_settled()) return opening_.choices();
    if (moves_.size() < opening_length()) return {};
    if (choices_.empty()) return {Choice::Black, Choice::White, Choice::PlaceTwo};
    return {Choice::Black, Choice::White};
}

std::optional<int> Game::opening_stones_left() const {
    if (outcome_ || colours_settled() || must_choose()) return std::nullopt;
    return static_cast<int>(opening_length() - moves_.size());
}

Side Game::to_act() const {
    if (const auto step = opening_.step()) return side_of(step->by);
    if (colours_settled()) return side_of(next_stone());
    const Side placer = choices_.empty() ? Side::First : Side::Second;
    return moves_.size() < opening_length() ? placer : opposite(placer);
}

Side Game::side_of(Stone stone) const {
    if (options_.opening != Opening::Free) return stone == Stone::Black ? opening_.black() : opposite(opening_.black());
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
    if (point == pass) {
        const bool may_pass =
            options_.passes && (is_set_up_ || moves_.size() >= std::max<std::size_t>(opening_length(), 3));
        return may_pass ? std::nullopt : std::optional{Refusal::NoPassing};
    }
    if (!board_.contains(point)) return Refusal::OffBoard;
    if (!board_.is_free(point)) return Refusal::Occupied;
    if (opening_.step()) return opening_.refusal_at(point, board_.centre(), moves_);
    return fouls_apply() && !options_.foul_loses ? forbidden(board_, point) : std::nullopt;
}

bool Game::is_sound(Point point) const {
    return !refusal_at(point) && !(options_.foul_loses && fouls_apply() && point != pass && forbidden(board_, point));
}

std::vector<Point> Game::forbidden_points() const {
    return !outcome_ && fouls_apply() && !options_.foul_loses ? gomoku::forbidden_points(board_) : std::vector<Point>{};
}

Result<Game> Game::play(Point point) const {
    if (const auto refusal = refusal_at(point)) return *refusal;
    Game next = *this;
    next.take(point);
    return next;
}

Result<Game> Game::after(const Action& action) const {
    const auto* point = std::get_if<Point>(&action);
    return point != nullptr ? play(*point) : choose(std::get<Choice>(action));
}

void Game::take(Point point) {
    actions_.emplace_back(point);
    if (point == pass) {
        if (!moves_.empty() && moves_.back() == pass) outcome_ = Outcome{std::nullopt, Ending::Passes};
        moves_.push_back(point);
    } else if (opening_.take(point)) {
        place(point);
    }
}

void Game::place(Point point) {
    const Stone stone = next_stone();
    const bool is_foul = options_.foul_loses && fouls_apply() && forbidden(board_, point);
    board_.place(point, stone);
    moves_.push_back(point);
    winning_line_ = gomoku::winning_line(board_, point, stone, options_.rule);
    if (!winning_line_.empty()) {
        outcome_ = Outcome{stone, Ending::Five};
    } else if (is_foul) {
        outcome_ = Outcome{Stone::White, Ending::Foul};
    } else if (std::ssize(set_up_stones_) + std::ssize(moves_) - std::ranges::count(moves_, pass) ==
               options_.size * options_.size) {
        outcome_ = Outcome{std::nullopt, Ending::FullBoard};
    } else if (fouls_apply() && !options_.passes && !opening_.step() && !has_legal_move()) {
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
    if (std::ranges::count(may_choose(), choice) == 0) return Refusal::NothingToChoose;
    Game next = *this;
    next.choices_.push_back(choice);
    next.actions_.emplace_back(choice);
    if (opening_.step()) next.opening_.choose(choice);
    return next;
}

Result<Game> Game::take_back(Side asker) const {
    if (outcome_) return Refusal::GameOver;
    if (!options_.takebacks) return Refusal::NoTakebacks;
    const std::size_t count = to_act() == asker ? 2 : 1;
    if (moves_.size() < opening_length() + count) return Refusal::NothingToTakeBack;
    Game earlier = *this;
    for (std::size_t i = 0; i < count; ++i) {
        if (earlier.moves_.back() != pass) earlier.board_.remove(earlier.moves_.back());
        earlier.actions_.pop_back();
        earlier.moves_.pop_back();
    }
    return earlier;
}

Game Game::lost_by(Side loser, Ending ending) const {
    return ended({side_of(Stone::Black) == loser ? Stone::White : Stone::Black, ending});
}

Game Game::drawn() const { return ended({std::nullopt, Ending::Agreement}); }

Game Game::ended(Outcome outcome) const { return judged(outcome_.value_or(outcome)); }

Game Game::judged(Outcome outcome) const {
    Game over = *this;
    over.outcome_ = outcome;
    return over;
}

}  // namespace goldstone::gomoku
