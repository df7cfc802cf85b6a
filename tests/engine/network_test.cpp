#include <hwy/targets.h>

#include "engine/network/accumulator.h"
#include "engine/score.h"
#include "random_positions.h"

namespace goldstone::engine {
namespace {

using gomoku::Point;
using gomoku::Rule;

// The value, and then both policies' scores of these moves.
std::vector<int> outputs(Accumulator& accumulator, const std::vector<Point>& moves) {
    Cells cells;
    for (const Point move : moves) cells.add(cell_of(move));
    std::vector<int> all{accumulator.value()};
    for (const MoveContext context : {MoveContext::Free, MoveContext::Defending}) {
        const Policy policy = accumulator.policy(context, cells);
        for (const Cell cell : cells) all.push_back(policy.of(cell));
    }
    return all;
}

std::vector<int> outputs(const BoardState& state, const std::vector<Point>& moves,
                         const Evaluator& evaluator = Evaluator::tuned()) {
    const Position position{state};
    Accumulator accumulator{evaluator, position};
    accumulator.start();
    return outputs(accumulator, moves);
}

int value_of(const BoardState& state) { return outputs(state, {})[0]; }

// The same position with each stone moved, and perhaps of the other colour.
template <class Move>
BoardState moved(const BoardState& state, int size, bool swap_colours, Move move) {
    const auto colour = [&](Stone stone) { return swap_colours ? opposite(stone) : stone; };
    BoardState result{gomoku::Board{size}, state.rule, colour(state.to_move)};
    for (int y = 0; y < state.board.size(); ++y) {
        for (int x = 0; x < state.board.size(); ++x) {
            if (const auto stone = state.board.at({x, y})) result.board.place(move(Point{x, y}), colour(*stone));
        }
    }
    for (std::size_t i = 0; i < 2; ++i) {
        if (state.recent[i]) result.recent[i] = move(*state.recent[i]);
    }
    return result;
}

TEST_CASE("the network gives the same after moves are played and taken back as when the stones are set up") {
    Random random{2};
    for (int trial = 0; trial < 17; ++trial) {
        std::vector<BoardState> path{random_position(gomoku::all_rules[trial % 3], 9 + trial, 20, random)};
        Position position{path[0]};
        Accumulator accumulator{Evaluator::tuned(), position};
        accumulator.start();
        for (int step = 0; step < 40; ++step) {
            play_or_undo(position, path, random);
            if (random.chance(0.5)) continue;
            const auto moves = path.back().board.free_points();
            REQUIRE(outputs(accumulator, moves) == outputs(path.back(), moves));
        }
    }
}

TEST_CASE("every instruction set gives what the scalar code does, even with weights that overflow") {
    Random random{3};
    Weights wild;
    for (float& weight : wild.values) weight = static_cast<float>(random.between(-32'000, 32'000)) / 1000;
    const Evaluator overflowing{wild};
    const auto outputs_with = [&](std::int64_t target) {
        hwy::SetSupportedTargetsForTest(target);
        Random positions{4};
        std::vector<std::vector<int>> all;
        for (int trial = 0; trial < 17; ++trial) {
            const BoardState state = random_position(gomoku::all_rules[trial % 3], 9 + trial, 7 * trial, positions);
            all.push_back(outputs(state, state.board.free_points()));
            all.push_back(outputs(state, state.board.free_points(), overflowing));
        }
        hwy::SetSupportedTargetsForTest(0);
        return all;
    };
    const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    REQUIRE((targets.back() == HWY_SCALAR || targets.back() == HWY_EMU128));
    const auto scalar = outputs_with(targets.back());
    for (const std::int64_t target : targets) CHECK_MESSAGE(outputs_with(target) == scalar, hwy::TargetName(target));
}

TEST_CASE("turning or mirroring the board changes nothing, and nor does swapping the colours outside renju") {
    Random random{5};
    for (int trial = 0; trial < 48; ++trial) {
        const BoardState state = random_position(gomoku::all_rules[trial % 3], 9 + trial % 17, 30, random);
        const int size = state.board.size();
        const auto turn = [&](Point point) {
            if ((trial & 1) != 0) point.x = size - 1 - point.x;
            if ((trial & 2) != 0) point.y = size - 1 - point.y;
            return (trial & 4) != 0 ? Point{point.y, point.x} : point;
        };
        const std::vector<Point> moves = state.board.free_points();
        std::vector<Point> turned_moves;
        std::ranges::transform(moves, std::back_inserter(turned_moves), turn);
        const bool swap_colours = (trial & 8) != 0 && state.rule != Rule::Renju;
        REQUIRE_MESSAGE(outputs(moved(state, size, swap_colours, turn), turned_moves) == outputs(state, moves),
                        "trial ", trial);
    }
}

TEST_CASE("stones far from the edges have the same value on any board") {
    const BoardState state{gomoku::board_with("h8i8h9", "i9g7g8")};
    const auto on = [&](int size) {
        return value_of(moved(state, size, false, [&](Point point) {
            return Point{point.x + size / 2 - 7, point.y + size / 2 - 7};
        }));
    };
    CHECK(on(21) == on(25));
}

TEST_CASE("the network favours the side whose stones work together, and the move that makes two threes") {
    const gomoku::Board board = gomoku::board_with("f8g8h9h10", "b2n2b14n14");
    CHECK(Score{value_of({board, Rule::Freestyle, Stone::White})}.chance() < 0.2);
    const auto scores = outputs({board}, {gomoku::point("h8"), gomoku::point("c5")});
    CHECK(scores[1] > scores[2] + 3 * policy_per_logit);
}

TEST_CASE("weights survive their text, and a damaged text is refused") {
    const std::string text = to_text(Weights::tuned());
    CHECK(parse_weights("\xEF\xBB\xBF" + text + "\r\n")->values == Weights::tuned().values);
    std::string utf16 = "\xFF\xFE";  // as Windows PowerShell redirects
    for (const char c : text) utf16 += {c, '\0'};
    CHECK(parse_weights(utf16)->values == Weights::tuned().values);
    CHECK(parse_weights("1 2 x").error().english() == "Weight 3 is not a whole number of 16 bits.");
    CHECK(parse_weights("1 2").error().english().starts_with("There are 2 weights instead of"));
}

}  // namespace
}  // namespace goldstone::engine
