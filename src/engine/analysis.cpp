#include "engine/analysis.h"

#include <algorithm>

#include "gomoku/renju.h"

namespace goldstone::engine {
namespace {

constexpr std::uint64_t first_round_nodes = 10'000;
constexpr std::uint64_t nodes_to_complete = 10'000;

bool starts_alike(const SearchResult& a, const SearchResult& b) { return a.line.front() == b.line.front(); }

// The moves that are left to search. An empty list would mean all, so there is nothing if none is left.
std::optional<std::vector<gomoku::Point>> moves_left(const BoardState& state, const LineRequest& request,
                                                     const Lines& found) {
    if (found.empty() && request.excluded.empty()) return std::vector<gomoku::Point>{};
    std::vector<gomoku::Point> points = state.board.free_points();
    for (const gomoku::Point point : request.excluded) std::erase(points, point);
    for (const SearchResult& each : found) std::erase(points, each.line.front());
    return points.empty() ? std::nullopt : std::optional{points};
}

}  // namespace

void complete_line(Engine& engine, const BoardState& state, SearchResult& result, std::uint64_t nodes,
                   const std::stop_token& stop) {
    std::vector<gomoku::Point>& line = result.line;
    if (line.empty()) return;
    const bool is_proven = result.score.is_proven();
    BoardState reached = state;
    for (std::size_t i = 0; is_proven || i < unproven_line_length; ++i) {
        if (i == line.size()) {
            if (stop.stop_requested()) return;
            const SearchResult more = engine.think(reached, {.nodes = nodes}, stop);
            const bool winner_to_move = is_proven && (i % 2 == 0) == (result.score.value > 0);
            if (more.line.empty() || (winner_to_move && !more.score.wins_in())) return;
            line.push_back(more.line.front());
        }
        if (line[i] == gomoku::pass) {
            reached.to_move = opposite(reached.to_move);
            continue;
        }
        const bool is_foul = reached.rule == gomoku::Rule::Renju && reached.to_move == gomoku::Stone::Black &&
                             gomoku::forbidden(reached.board, line[i]);
        if (is_foul || makes_five(reached.board, line[i], reached.to_move, reached.rule)) return line.resize(i + 1);
        reached = reached.after(line[i]);
    }
    line.resize(unproven_line_length);
}

// Each round searches every line with twice the nodes of the round before.
Lines best_lines(Engine& engine, const BoardState& state, const LineRequest& request, const std::stop_token& stop,
                 const std::function<void(const Lines&)>& on_progress) {
    const Time start = steady_now();
    const Limits& limits = request.limits;
    std::uint64_t spent = 0;
    const auto time_left = [&] {
        return limits.time ? std::optional{std::max(*limits.time - (steady_now() - start), Millis{})} : std::nullopt;
    };
    const auto is_over = [&] {
        return stop.stop_requested() || time_left() == Millis{} || (limits.nodes && spent >= *limits.nodes);
    };

    Lines best;
    for (std::uint64_t nodes = std::min(first_round_nodes, limits.nodes.value_or(first_round_nodes)); nodes > 0;
         nodes *= 2) {
        Lines found;
        while (found.size() < request.count) {
            auto allowed = moves_left(state, request, found);
            SearchResult line =
                allowed ? engine.think(
                              state, {.time = time_left(), .nodes = nodes, .allowed_moves = *std::move(allowed)}, stop)
                        : SearchResult{};
            spent += line.nodes;
            // A search that was cut short knows less than the round before it.
            const bool was_cut = stop.stop_requested() || time_left() == Millis{};
            if (line.line.empty() || (was_cut && !best.empty())) break;
            if (!was_cut) complete_line(engine, state, line, nodes_to_complete, stop);
            found.push_back(std::move(line));
            if (was_cut) break;
        }
        for (SearchResult& earlier : best) {
            const auto is_same = [&](const SearchResult& line) { return starts_alike(line, earlier); };
            if (found.size() < request.count && std::ranges::none_of(found, is_same))
                found.push_back(std::move(earlier));
        }
        std::ranges::stable_sort(found, std::greater{}, &SearchResult::score);
        best = std::move(found);
        if (on_progress) on_progress(best);
        if (is_over() || std::ranges::all_of(best, [](const SearchResult& line) { return line.score.is_proven(); }))
            break;
    }
    return best;
}

// Most wins are found by their threats. The rest of the time goes to the full search, which also tries quiet moves.
SearchResult find_forced_win(Engine& engine, const BoardState& state, Millis time, const std::stop_token& stop) {
    const Time start = steady_now();
    SearchResult win = engine.find_threat_win(state, time / 2, stop);
    if (win.line.empty()) win = engine.think(state, {.time = std::max(time - (steady_now() - start), Millis{})}, stop);
    if (!win.score.wins_in()) return {};
    complete_line(engine, state, win, 30 * nodes_to_complete, stop);
    return win;
}

}  // namespace goldstone::engine
