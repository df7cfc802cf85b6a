#include "games/golden/files/game_collector.h"

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

#include "core/text.h"
#include "games/golden/files/cells.h"
#include "games/golden/files/stated_factor.h"

namespace goldstone::golden {
namespace {

constexpr std::size_t max_games = 100'000;

double mean_of(const PackedRound& round) {
    double sum = 0;
    double count = 0;
    for (const Entry& entry : round.entries()) {
        for (const Rational& number : entry.numbers) sum += number.approximate();
        count += static_cast<double>(entry.numbers.size());
    }
    return count > 0 ? sum / count : 0;
}

}  // namespace

GameCollector::GameDraft& GameCollector::game_of(std::string_view label) {
    if (const auto found = game_places_.find(label); found != game_places_.end()) return games_[found->second];
    game_places_.emplace(label, games_.size());
    return games_.emplace_back(GameDraft{.archive = {.title = printable(label, max_title_length)}});
}

// Most files go through their rounds in order, so a round that is left is unlikely to grow again.
GameCollector::RoundDraft& GameCollector::round_of(GameDraft& game, const ReadNumber& read) {
    const auto [found, is_new] = game.rounds.try_emplace(read.round);
    RoundDraft& round = found->second;
    if (last_round_ != nullptr && last_round_ != &round && !std::exchange(last_round_->was_shrunk, true))
        last_round_->packed.shrink();
    last_round_ = &round;
    if (!is_new) return round;
    round.order = round_count_++;
    if (const auto stated = read_cell(read.golden_point)) round.stated_golden_point = stated->to_double();
    return round;
}

std::size_t GameCollector::add(const ReadNumber& read) {
    GameDraft& game = game_of(read.game);
    RoundDraft& round = round_of(game, read);
    const std::optional<PlayerId> named = players_.named(read.name);
    const PlayerId player = named ? *named : players_.unnamed(++round.unnamed[read.slot == 2 ? 1 : 0]);
    if (!game.archive.players.contains(player))
        game.archive.players[player] = {
            .name = players_.shown_name(player, read.name), .is_bot = read.is_bot, .exported_id = read.exported_id};
    game.archive.options.numbers = std::max(game.archive.options.numbers, read.slot);

    round.has_number = round.has_number || read.number;
    round.fractions += read.number && !read.number->is_decimal() ? 1 : 0;
    const std::string text = read.number ? read.number->text() : "";
    round.packed.add({player, read.slot, read.line, text, read.submitted_at, read.response});
    return round.order;
}

std::optional<Phrase> GameCollector::past_limits() const {
    if (players_.size() <= max_file_players && games_.size() <= max_games) return std::nullopt;
    return Phrase("A file can have at most 1,000,000 players and 100,000 games.");
}

std::optional<Phrase> GameCollector::too_many_fractions() const {
    for (const GameDraft& game : games_) {
        for (const auto& [number, round] : game.rounds) {
            if (std::cmp_less_equal(round.fractions, max_unlike_fractions)) continue;
            std::set<std::string_view> denominators;
            round.packed.each([&](const FileEntry& entry) {
                const auto slash = entry.number.find('/');
                if (slash != std::string_view::npos && denominators.size() <= max_unlike_fractions)
                    denominators.insert(entry.number.substr(slash));
            });
            if (denominators.size() > max_unlike_fractions)
                return Phrase(
                    "Round {0} has fractions with more than 20,000 different denominators, which is the limit for an "
                    "exact mean. Write them as decimals.",
                    number);
        }
    }
    return std::nullopt;
}

void GameCollector::each_replaced(const std::function<void(int, int, const std::string&)>& visit) const {
    // For each player's slots: the round in which it was last filled, counted from 1, and on which line.
    std::vector<std::pair<std::size_t, int>> filled(2 * (players_.size() + 1));
    for (const GameDraft& game : games_) {
        for (const auto& each : game.rounds) {
            const RoundDraft& round = each.second;
            round.packed.each([&](const FileEntry& entry) {
                if (entry.number.empty()) return;
                const auto [when, line] =
                    std::exchange(filled[2 * std::size_t{number_of(entry.player)} + (entry.slot == 2 ? 1 : 0)],
                                  {round.order + 1, entry.line});
                if (when == round.order + 1) visit(line, entry.line, game.archive.players.at(entry.player).name);
            });
        }
    }
}

void GameCollector::drop_rounds_without_numbers() {
    last_round_ = nullptr;
    for (GameDraft& game : games_)
        std::erase_if(game.rounds, [](const auto& round) { return !round.second.has_number; });
    std::erase_if(games_, [](const GameDraft& game) { return game.rounds.empty(); });
}

// Games keep their numbers if all of them have one of their own. Otherwise their labels become titles.
void GameCollector::number_games() {
    std::map<std::int64_t, Archive*> numbered;
    std::uint32_t count = 0;
    for (GameDraft& game : games_) {
        game.archive.id = GameId{++count};
        const auto id = read_whole(game.archive.title);
        if (id && *id >= 1 && *id <= std::numeric_limits<std::uint32_t>::max()) numbered[*id] = &game.archive;
    }
    if (numbered.size() < games_.size()) return;
    for (const auto& [id, archive] : numbered) {
        archive->id = GameId{static_cast<std::uint32_t>(id)};
        archive->title.clear();
    }
}

void GameCollector::finish(const FileSettings& settings, NumberFile& file) && {
    number_games();
    for (GameDraft& game : games_) {
        players_.disambiguate_unnamed(game.archive);
        Options& options = game.archive.options;
        options.factor = settings.factor;
        options.inclusive = settings.inclusive;
        options.rounds = static_cast<int>(game.rounds.size());
        options.seconds = options.break_seconds = 0;
        options.min_players = 2;

        std::vector<std::pair<int, PackedRound>> rounds;
        rounds.reserve(game.rounds.size());
        std::vector<double> ratios;  // of the file's golden points to ours
        for (auto& [number, draft] : game.rounds) {
            const double ours = draft.stated_golden_point ? mean_of(draft.packed) * options.factor.to_double() : 0;
            if (ours > 1e-305) ratios.push_back(draft.stated_golden_point.value_or(0) / ours);
            draft.packed.shrink();
            rounds.emplace_back(number, std::move(draft.packed));
        }
        game.rounds.clear();
        if (const auto note = note_on_factor(game.archive.id, ratios, options.factor)) file.notes.push_back(*note);
        score_on_demand(game.archive, std::move(rounds));
        file.games.push_back(std::move(game.archive));
    }
}

}  // namespace goldstone::golden
