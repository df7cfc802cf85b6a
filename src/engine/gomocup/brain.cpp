#include "engine/gomocup/brain.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <new>
#include <stdexcept>

#include "core/version.h"
#include "engine/gomocup/words.h"
#include "gomoku/renju.h"

namespace goldstone::engine::gomocup {

using gomoku::Choice;
using gomoku::Game;
using gomoku::Point;
using gomoku::Stone;

namespace {

// One answer to SWAP2BOARD takes up to three decisions.
constexpr int swap2_decisions = 3;

std::string summary(const SearchResult& searched, int size) {
    std::string value = std::to_string(searched.score.value);
    if (const auto plies = searched.score.wins_in()) value = fmt::format("+M{}", *plies);
    if (const auto plies = searched.score.loses_in()) value = fmt::format("-M{}", *plies);
    return fmt::format("MESSAGE depth {} ev {} n {} tm {} pv {}", searched.depth, value, searched.nodes,
                       searched.time.count(), to_wire(searched.line, size));
}

std::vector<Point> points_of(const std::vector<std::pair<Point, bool>>& stones) {
    std::vector<Point> points(stones.size());
    std::ranges::transform(stones, points.begin(), &std::pair<Point, bool>::first);
    return points;
}

// How many more stones are our own than the opponent's.
std::ptrdiff_t own_lead(const std::vector<std::pair<Point, bool>>& stones) {
    return 2 * std::ranges::count(stones, true, &std::pair<Point, bool>::second) - std::ssize(stones);
}

}  // namespace

void Brain::handle(const Command& command, Time asked, const std::stop_source& stop) {
    asked_ = asked;
    stop_ = stop;
    const Overloaded reply{
        [this](const Info& info) {
            settings_.apply(info);
            return std::string{};
        },
        [](const About&) { return fmt::format(R"(name="Goldstone", version="{}", author="Goldstone")", version()); },
        [](const Stop&) { return std::string{}; },
        [](const End&) { return std::string{}; },
        [](const Malformed& malformed) { return malformed.answer; },
        [this](const auto& other) { return this->answer(other); },
    };
    std::string line;
    try {
        line = std::visit(reply, command);
    } catch (const CommandError& error) {
        line = std::string{"ERROR "} + error.what();
    } catch (const std::bad_alloc&) {
        line = "ERROR out of memory: set a limit with INFO max_memory";
    }
    if (!line.empty()) output_(line);
}

std::string Brain::answer(const Start& start) {
    if (start.width != start.height) throw CommandError{"rectangular boards are not supported"};
    if (start.width < gomoku::min_size || start.width > gomoku::max_size) {
        throw CommandError{fmt::format("a board has from {} to {} lines", gomoku::min_size, gomoku::max_size)};
    }
    size_ = static_cast<int>(start.width);
    return answer(Restart{});
}

std::string Brain::answer(const Restart&) {
    // No clock is running yet, so a short search builds the engine's lazily initialised tables now.
    BoardState first{gomoku::Board{size()}, rule_of(settings_.rule).value_or(gomoku::Rule::Freestyle), Stone::White};
    first.board.place(first.board.centre(), Stone::Black);
    Engine{{.table_bytes = 1 << 16}}.think(first, {.depth = 1});

    stones_.clear();
    from_yxboard_ = false;
    player_.reset();
    settings_.begin_game();
    return "OK";
}

std::string Brain::answer(const Begin&) {
    if (!stones_.empty()) throw CommandError{"BEGIN needs an empty board: send RESTART first"};
    return move_after({});
}

// Yixin-Board's YXBOARD gives 1 to the side to move, even if that is its user, and may then go on with TURN.
std::string Brain::answer(const Turn& turn) {
    Stones stones = stones_;
    const bool own_turn = !stones.empty() && own_lead(stones) == (stones.front().second ? 0 : -1);
    if (own_turn && from_yxboard_) {
        for (auto& stone : stones) stone.second = !stone.second;
    }
    return move_after(with(std::move(stones), turn.coords, false));
}

std::string Brain::answer(const Play& play) {
    stones_ = with(stones_, play.coords, true);
    return to_wire(stones_.back().first, size());
}

std::string Brain::answer(const TakeBack& back) {
    const auto stone = std::ranges::find(stones_, locate(back.coords), &Stones::value_type::first);
    if (stone == stones_.end())
        throw CommandError{fmt::format("there is no stone at {},{}", back.coords.x, back.coords.y)};
    stones_.erase(stone);
    return "OK";
}

std::string Brain::answer(const SetBoard& board) {
    Stones stones;
    for (const SetBoard::Entry& entry : board.stones) stones = with(std::move(stones), entry.coords, entry.own);
    if (board.kind == SetBoard::Kind::Board) return move_after(std::move(stones));
    if (board.kind == SetBoard::Kind::Swap2) return open_swap2(stones);
    stones_ = std::move(stones);
    from_yxboard_ = true;
    return {};
}

std::string Brain::answer(const Yixin& command) {
    constexpr std::int64_t most_lines = 32;
    const std::string& name = command.name;
    std::vector<Point> points(command.points.size());
    std::ranges::transform(command.points, points.begin(), [this](Coords coords) { return locate(coords); });
    if (blocked_.apply(name, points) || name == "QUERYDATABASEALL" || name == "RESIGN") return {};
    if (name == "NBEST")
        return move_after(stones_, static_cast<std::size_t>(std::clamp<std::int64_t>(command.number, 1, most_lines)));
    if (name == "SEARCHDEFEND") return move_after(stones_, most_lines);
    if (name.starts_with("BALANCE")) return balance(name == "BALANCEONE" ? 1 : 2);
    if (name == "DRAW") return "MESSAGE Goldstone plays on.";
    if (name == "HASHCLEAR") {
        player_.reset();
        return {};
    }
    if (name == "SHOWINFO") {
        output_(fmt::format("MESSAGE INFO MAX_THREAD_NUM {}", most_threads));
        return fmt::format("MESSAGE INFO MAX_HASH_SIZE {}",
                           std::bit_width(static_cast<std::uint64_t>(largest_table >> 10)) - 1);
    }
    if (name.find("STEP") == std::string::npos) return "MESSAGE Goldstone does not support YX" + name + ".";

    const int step = name.back() - '0';
    const Decide next = [this](const Game& game) { return decide(game, swap2_decisions); };
    for (const std::string& line :
         name.starts_with("SWAP2") ? answer_swap2_step(step, {.size = size(), .rule = rule()}, points_of(stones_), next)
                                   : answer_soosyrv_step(step, size(), points, command.number, next))
        output_(line);
    settings_.spend(steady_now() - asked_);
    return {};
}

std::string Brain::answer(const ShowForbidden&) const {
    const BoardState now = board_state(stones_, false);
    const auto black =
        std::ranges::count_if(stones_, [&now](const auto& stone) { return now.board.has(stone.first, Stone::Black); });
    const bool white_to_move = 2 * black == std::ssize(stones_) + 1;
    std::string line = "FORBID ";
    if (now.rule == gomoku::Rule::Renju && !white_to_move) {
        for (const Point point : gomoku::forbidden_points(now.board)) {
            line += fmt::format("{:02}{:02}", point.x, size() - 1 - point.y);
        }
    }
    return line + '.';
}

int Brain::size() const {
    if (!size_) throw CommandError{"there is no board yet: send START first"};
    return *size_;
}

gomoku::Rule Brain::rule() const {
    if (const auto known = rule_of(settings_.rule)) return *known;
    throw CommandError{
        fmt::format("rule {} is not supported: 0 is freestyle, 1 exactly five and 4 renju", settings_.rule)};
}

Point Brain::locate(Coords coords) const {
    if (const auto point = point_at(coords.x, coords.y, size())) return *point;
    throw CommandError{fmt::format("{},{} is off the board", coords.x, coords.y)};
}

Brain::Stones Brain::with(Stones stones, Coords coords, bool own) const {
    const Point point = locate(coords);
    if (std::ranges::count(stones, point, &Stones::value_type::first) > 0) {
        throw CommandError{fmt::format("{},{} is occupied", coords.x, coords.y)};
    }
    stones.emplace_back(point, own);
    return stones;
}

// The protocol never names colours. They follow from the stone counts if the players took turns, and otherwise the
// first stone is black.
BoardState Brain::board_state(const Stones& stones, bool own_turn) const {
    const auto lead = own_lead(stones);
    bool own_black = stones.empty() || stones.front().second;
    if (lead == 1 || lead == -1) own_black = lead == 1;
    if (lead == 0 && own_turn) own_black = true;

    BoardState now{gomoku::Board{size()}, rule(), own_black ? Stone::Black : Stone::White};
    for (const auto& [point, own] : stones) now.board.place(point, own == own_black ? Stone::Black : Stone::White);
    return now;
}

// The player is created at the first move, since INFO may set its limits after START.
Player& Brain::player() {
    const Resources wanted = settings_.resources();
    if (!player_ || wanted.table_bytes != resources_.table_bytes || wanted.threads != resources_.threads) {
        resources_ = wanted;
        player_.emplace(level_, seed_++, settings_.resources_now());
    }
    return *player_;
}

Lines Brain::search_lines(const BoardState& state, std::size_t count, std::vector<Point> blocked) {
    LineRequest request{.count = count, .excluded = std::move(blocked)};
    if (settings_.nodes) request.limits.nodes = *settings_.nodes;
    Player& engine_player = player();
    return engine_player.lines(state, settings_.time_after(steady_now() - asked_), std::move(request),
                               stop_.get_token());
}

std::string Brain::move_after(Stones stones, std::size_t lines) {
    const BoardState now = board_state(stones, true);
    const auto on_depth = [&](const SearchResult& so_far) {
        if (settings_.show_detail && !so_far.line.empty()) {
            output_("MESSAGE REALTIME BEST " + to_wire(so_far.line.front(), size()));
            output_(fmt::format("MESSAGE REALTIME VAL {}", so_far.score.value));
        }
        const bool deep = settings_.depth && so_far.depth >= *settings_.depth;
        if (deep || (settings_.nodes && std::cmp_greater_equal(so_far.nodes, *settings_.nodes))) stop_.request_stop();
    };
    Player& engine_player = player();
    const std::vector<Point> blocked = blocked_.after(points_of(stones));
    const Lines found =
        lines > 1 || !blocked.empty()
            ? search_lines(now, lines, blocked)
            : Lines{engine_player.move(now, settings_.time_after(steady_now() - asked_), stop_.get_token(), on_depth)};
    settings_.spend(steady_now() - asked_);
    if (found.empty() || found.front().line.empty()) throw CommandError{"there is no legal move"};

    stones_ = std::move(stones);
    stones_.emplace_back(found.front().line.front(), true);
    from_yxboard_ = false;
    for (const SearchResult& searched : found) {
        if (searched.depth > 0) output_(summary(searched, size()));
    }
    return to_wire(stones_.back().first, size());
}

// Each move has a line of its own, since Yixin-Board reads one from a line.
std::string Brain::balance(int moves) {
    BoardState now = board_state(stones_, true);
    // No position with so many free points is without a legal move.
    if (std::ssize(now.board.free_points()) < size() * size() / 2)
        throw CommandError{"the board is too full to balance"};
    for (bool own = true; moves > 0; --moves, own = false) {
        TimeLeft time = settings_.time_after(steady_now() - asked_);
        if (time.move) *time.move /= moves;
        const Point point = player().balance(now, time, stop_.get_token());
        stones_.emplace_back(point, own);
        now = now.after(point);
        output_(to_wire(point, size()));
    }
    settings_.spend(steady_now() - asked_);
    return {};
}

Game Brain::decide(const Game& game, int shares) {
    Player& engine_player = player();
    TimeLeft time = settings_.time_after(steady_now() - asked_);
    if (time.move) *time.move /= std::max(shares, 1);
    return *(game.must_choose() ? game.choose(engine_player.choose(game, time, stop_.get_token()))
                                : game.play(engine_player.move(game, time, stop_.get_token())));
}

std::string Brain::open_swap2(const Stones& stones) {
    const std::vector<Point> given = points_of(stones);
    if (!given.empty() && given.size() != 3 && given.size() != 5)
        throw CommandError{"SWAP2BOARD takes 0, 3 or 5 stones"};
    const std::vector<Choice> choices(given.size() == 5 ? 1 : 0, Choice::PlaceTwo);
    // So few stones can be neither a five nor a foul.
    Game game = *Game::replay({.size = size(), .rule = rule(), .swap2 = true}, given, choices);

    const gomoku::Side us = game.to_act();
    for (int remaining = swap2_decisions; game.to_act() == us; --remaining) game = decide(game, remaining);
    settings_.spend(steady_now() - asked_);

    stones_.clear();
    for (const Point point : game.moves()) {
        stones_.emplace_back(point, game.side_of(game.stone_of_move(stones_.size())) == us);
    }
    const auto placed = std::span{game.moves()}.subspan(given.size());
    return placed.empty() ? "SWAP" : to_wire(placed, size());
}

}  // namespace goldstone::engine::gomocup
