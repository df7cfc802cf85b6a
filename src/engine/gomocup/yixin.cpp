#include "engine/gomocup/yixin.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/gomocup/words.h"

namespace goldstone::engine::gomocup {
namespace {

using gomoku::Choice;
using gomoku::Game;
using gomoku::Point;

// A point in a MESSAGE has a space where a move has a comma.
std::string spaced(Point point, int size) { return fmt::format("{} {}", point.x, size - 1 - point.y); }

Game or_error(Result<Game> game) {
    if (!game) throw CommandError{"these stones break the opening's rules: " + explain(game.error()).english()};
    return *std::move(game);
}

void need_stones(std::span<const Point> stones, std::size_t count) {
    if (stones.size() != count) throw CommandError{fmt::format("this step takes {} stones", count)};
}

// Has the engine place stones until there are `count`, and names each.
std::vector<std::string> place_up_to(Game& game, std::size_t count, std::string_view rule, const Decide& decide) {
    std::vector<std::string> lines;
    while (game.moves().size() < count) {
        game = decide(game);
        lines.push_back(fmt::format("MESSAGE {} MOVE{} {}", rule, game.moves().size(),
                                    spaced(game.moves().back(), game.options().size)));
    }
    return lines;
}

}  // namespace

// In both of its answers, YES is the engine's taking black.
std::vector<std::string> answer_swap2_step(int step, gomoku::Options options, std::span<const Point> stones,
                                           const Decide& decide) {
    options.swap2 = true;
    Game game{options};
    if (step == 1) return place_up_to(game, 3, "SWAP2", decide);
    need_stones(stones, step == 2 ? 3 : 5);
    const std::vector<Choice> earlier(step == 2 ? 0 : 1, Choice::PlaceTwo);
    game = decide(or_error(Game::replay(options, stones, earlier)));
    if (game.choices().back() == Choice::PlaceTwo) return place_up_to(game, 5, "SWAP2", decide);
    return {fmt::format("MESSAGE SWAP2 SWAP{} {}", step - 1, game.choices().back() == Choice::Black ? "YES" : "NO")};
}

// Each step is replayed as if nobody had swapped, which does not change what is best.
std::vector<std::string> answer_soosyrv_step(int step, int size, std::span<const Point> stones, std::int64_t fifths,
                                             const Decide& decide) {
    constexpr int most_offered = 8;
    const gomoku::Options options{.size = size, .rule = gomoku::Rule::Renju, .opening = gomoku::Opening::Soosyrv8};
    Game game = or_error(Game::replay(options, {}));
    if (step == 1) return place_up_to(game, 3, "SOOSORV", decide);
    if (step == 6) fifths = std::ssize(stones) - 4;
    if (step < 6) need_stones(stones, step <= 3 ? 3 : 4);
    if (step > 3 && (fifths < 1 || fifths > most_offered)) throw CommandError{"from 1 to 8 fifth moves are offered"};
    if (step == 6 && fifths == 1) return {"MESSAGE SOOSORV MOVE5C " + spaced(stones.back(), size)};

    game = or_error(Game::replay(options, stones.first(3)));
    if (step == 2)
        return {decide(game).choices().back() == Choice::Black ? "MESSAGE SOOSORV SWAP1 Y" : "MESSAGE SOOSORV SWAP1 N"};
    game = or_error(game.choose(Choice::White));
    if (step == 3) {
        game = decide(decide(game));
        return {fmt::format("MESSAGE SOOSORV MOVE4 {} {}", spaced(game.moves().back(), size),
                            game.opening().fifths_wanted())};
    }
    game = or_error(or_error(game.play(stones[3])).choose(gomoku::choice_of_fifths(static_cast<int>(fifths))));
    if (step == 4)
        return {decide(game).choices().back() == Choice::White ? "MESSAGE SOOSORV SWAP2 Y" : "MESSAGE SOOSORV SWAP2 N"};
    game = or_error(game.choose(Choice::Black));
    if (step == 6) {
        for (const Point fifth : stones.subspan(4)) game = or_error(game.play(fifth));
        return {"MESSAGE SOOSORV MOVE5C " + spaced(decide(game).moves().back(), size)};
    }
    std::vector<std::string> lines{"MESSAGE SOOSORV MOVE5 REFRESH"};
    for (; fifths > 0; --fifths) {
        game = decide(game);
        lines.push_back("MESSAGE SOOSORV MOVE5 " + spaced(std::get<Point>(game.actions().back()), size));
    }
    lines.emplace_back("MESSAGE SOOSORV MOVE5 DONE");
    return lines;
}

bool BlockedMoves::apply(const std::string& name, const std::vector<Point>& points) {
    constexpr std::size_t most_paths = 10'000;
    if (name == "BLOCK" || name == "BLOCKUNDO")
        std::erase_if(points_, [&](Point point) { return std::ranges::count(points, point) > 0; });
    if (name == "BLOCK") points_.insert(points_.end(), points.begin(), points.end());
    if (name == "BLOCKRESET") points_.clear();
    if (name == "BLOCKPATH" && !points.empty() && paths_.size() < most_paths) paths_.push_back(points);
    if (name == "BLOCKPATHUNDO") std::erase(paths_, points);
    if (name == "BLOCKPATHRESET") paths_.clear();
    return name.starts_with("BLOCK");
}

std::vector<Point> BlockedMoves::after(std::span<const Point> stones) const {
    std::vector<Point> blocked = points_;
    for (const std::vector<Point>& path : paths_) {
        if (std::ranges::equal(std::span{path}.first(path.size() - 1), stones)) blocked.push_back(path.back());
    }
    return blocked;
}

}  // namespace goldstone::engine::gomocup
