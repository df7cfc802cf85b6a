#include "games/golden/round.h"

#include <algorithm>
#include <map>

#include "games/golden/ranking.h"

namespace goldstone::golden {
namespace {

// Writes `points` on the lowest of a player's slots that has the rank.
void award(std::span<Line> slots, int rank, int points) {
    const auto earned = std::ranges::find(slots, rank, &Line::rank);
    if (earned != slots.end()) earned->points = points;
}

// The sum of unlike fractions grows long, and every addition to it slow. So the decimals, and the fractions that are
// alike, are added among themselves first.
Rational sum_of(std::span<const Rational> numbers) {
    Rational sum;
    std::map<Rational, Rational> by_denominator;
    for (const Rational& number : numbers) {
        Rational& part = number.is_decimal() ? sum : by_denominator[number.denominator()];
        part = part + number;
    }
    for (const auto& [denominator, part] : by_denominator) sum = sum + part;
    return sum;
}

}  // namespace

Round score_round(int number, std::span<const Entry> entries, const Rational& factor, int slots) {
    std::vector<Rational> numbers;
    int submitters = 0;
    for (const Entry& entry : entries) {
        numbers.insert(numbers.end(), entry.numbers.begin(), entry.numbers.end());
        submitters += entry.numbers.empty() ? 0 : 1;
    }

    Round round{.number = number};
    std::vector<int> ranks;
    if (!numbers.empty()) {
        round.golden_point = sum_of(numbers) * factor / static_cast<std::int64_t>(numbers.size());
        ranks = rank(numbers, *round.golden_point);
    }
    const int last_rank = ranks.empty() ? 0 : *std::ranges::max_element(ranks);

    auto next_rank = ranks.begin();
    round.lines.reserve(entries.size() * static_cast<std::size_t>(slots));
    for (const Entry& entry : entries) {
        for (int slot = 1; slot <= slots; ++slot) {
            Line& line = round.lines.emplace_back(Line{.player = entry.player, .slot = slot});
            if (static_cast<std::size_t>(slot) > entry.numbers.size()) continue;
            line.number = entry.numbers[static_cast<std::size_t>(slot - 1)];
            line.rank = *next_rank++;
            line.submitted_at = entry.submitted_at;
            line.response = entry.response;
        }
        const auto own = std::span{round.lines}.last(static_cast<std::size_t>(slots));
        if (submitters >= 2) award(own, 1, submitters);
        if (submitters >= 2 && last_rank > 1) award(own, last_rank, farthest_points);

        std::int64_t total = entry.total;
        for (const Line& line : own) total += line.points;
        for (Line& line : own) line.total = total;
    }
    return round;
}

}  // namespace goldstone::golden
