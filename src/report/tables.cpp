// The tables that people read, and their form for a terminal.
#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <limits>
#include <ostream>
#include <set>
#include <utility>

#include "chart/chart.h"
#include "core/text.h"
#include "report/bulletin.h"
#include "report/figures.h"
#include "report/writers.h"

namespace goldstone::report {
namespace {

using chart::number_text;
using golden::Archive;
using golden::Line;
using golden::Round;

// The lines are in order of rank, and all have a number.
std::vector<std::string> distance_texts(const Round& round, std::span<const Line* const> lines) {
    const DistanceWriter distance{round};
    std::vector<std::string> texts;
    texts.reserve(lines.size());
    for (const Line* line : lines) texts.push_back(distance(*line, 6));
    for (std::size_t begin = 0, end = 0; begin < lines.size(); begin = end) {
        while (end < lines.size() && texts[end] == texts[begin]) ++end;
        if (lines[begin]->rank == lines[end - 1]->rank) continue;
        for (std::size_t i = begin; i < end; ++i) texts[i] = distance(*lines[i]);
    }
    return texts;
}

// A Chinese character takes two cells of a terminal, and a combining accent none.
std::size_t terminal_width(std::string_view text) {
    if (std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; })) return text.size();
    std::size_t width = 0;
    for (const char32_t c : decode_utf8(text)) {
        width += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(c)));
    }
    return width;
}

void print(std::ostream& out, Table table, Language language) {
    std::vector<std::string> headings;
    headings.reserve(table.columns.size());
    for (const Table::Column& column : table.columns) headings.push_back(column.heading.in(language));
    table.rows.insert(table.rows.begin(), std::move(headings));

    std::vector<std::size_t> widths(table.columns.size());
    for (const auto& row : table.rows) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], terminal_width(row[i]));
    }
    std::string text;
    for (const auto& row : table.rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::size_t padding = widths[i] - terminal_width(row[i]);
            const std::size_t before = table.columns[i].numeric ? padding : 0;
            text.append(before + (i > 0 ? 2 : 0), ' ').append(row[i]).append(padding - before, ' ');
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    out << text;
}

Phrase headline_of(const Round& round, const golden::Rational& factor) {
    if (!round.golden_point) return Phrase("Round {0}: nobody submitted", round.number);
    return Phrase("Round {0}: G = {1} ({2} × mean {3})", round.number, round.golden_point->digits(10), factor.text(),
                  (*round.golden_point / factor).digits(10));
}

}  // namespace

std::vector<golden::Standing> standings_after(const Archive& game, const golden::RoundVisitor& visit) {
    Archive watched{.options = game.options, .round_count = game.round_count};
    watched.each_round = [&](const golden::RoundVisitor& tally) {
        game.each_round([&](const Round& round) {
            visit(round);
            tally(round);
        });
    };
    return golden::standings_of(watched);
}

Phrase title_of(const Archive& game) {
    return game.title.empty() ? Phrase("Golden Point, game {0}", number_of(game.id)) : Phrase::verbatim(game.title);
}

Phrase title_of(const GomokuGame& game) {
    const std::string& title = game.record.title;
    return title.empty() ? Phrase("Gomoku, game {0}", number_of(game.id)) : Phrase::verbatim(title);
}

Phrase result_of(const gomoku::Game& game) { return game.outcome() ? describe(*game.outcome()) : Phrase("Unfinished"); }

Table round_table(const Archive& game, const Round& round, std::size_t max_rows, Language language) {
    std::vector<const Line*> lines;
    lines.reserve(round.lines.size());
    for (const Line& line : round.lines) lines.push_back(&line);
    std::ranges::stable_sort(lines, {},
                             [](const Line* l) { return l->number ? l->rank : std::numeric_limits<int>::max(); });
    lines.resize(std::min(lines.size(), max_rows));
    const auto absent = std::ranges::find_if(lines, [](const Line* line) { return !line->number; });
    std::vector<std::string> distances = distance_texts(round, {lines.begin(), absent});
    distances.resize(lines.size());

    Table table{.columns = {{Phrase("Rank")},
                            {Phrase("Player"), false},
                            {Phrase("Number")},
                            {Phrase("Distance")},
                            {Phrase("Points")},
                            {Phrase("Total")}}};
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const Line& line = *lines[i];
        table.rows.push_back({line.number ? std::to_string(line.rank) : "",
                              label_of(game.players.at(line.player), language), line.number ? line.number->text() : "-",
                              std::move(distances[i]), (line.points > 0 ? "+" : "") + std::to_string(line.points),
                              std::to_string(line.total)});
    }
    return table;
}

Table standings_table(const Archive& game, std::span<const golden::Standing> standings, Language language) {
    Table table{.columns = {{Phrase("Rank")},
                            {Phrase("Player"), false},
                            {Phrase("Total")},
                            {Phrase("Rounds won")},
                            {Phrase("Rounds played")},
                            {Phrase("Depth")}}};
    for (const golden::Standing& standing : standings) {
        table.rows.push_back({std::to_string(standing.rank), label_of(game.players.at(standing.player), language),
                              std::to_string(standing.total), std::to_string(standing.wins),
                              std::to_string(standing.rounds_played),
                              standing.depth ? fmt::format("{:.1f}", *standing.depth) : "-"});
    }
    return table;
}

void tell_namesakes_apart(golden::Archive& game) {
    std::set<std::string> taken;
    std::vector<std::string*> repeated;
    for (auto& [id, player] : game.players) {
        if (!taken.insert(fold(player.name)).second) repeated.push_back(&player.name);
    }
    std::map<std::string, int> last_suffix;
    for (std::string* name : repeated) {
        int& suffix = last_suffix.try_emplace(fold(*name), 1).first->second;
        const std::string stem = *name;
        do {
            *name = stem + " (" + std::to_string(++suffix) + ")";
        } while (!taken.insert(fold(*name)).second);
    }
}

std::string label_of(const golden::Participant& player, Language language) {
    return player.is_bot ? Phrase("{0} (bot)", player.name).in(language) : player.name;
}

std::string names_of(const Archive& game, std::span<const PlayerId> first, std::size_t count, Language language) {
    std::string names;
    for (const PlayerId player : first) {
        if (!names.empty()) names += language == Language::Chinese ? "、" : ", ";
        names += game.players.at(player).name;
    }
    return count > first.size() ? Phrase("{0} and {1} more", names, count - first.size()).in(language) : names;
}

Figures figures_of(const Archive& game, const golden::Analysis& analysis, Language language) {
    Figures figures{{Phrase("Players"), std::to_string(analysis.standings.size())},
                    {Phrase("Rounds"), std::to_string(analysis.rounds.size())}};
    const auto last = std::find_if(analysis.rounds.rbegin(), analysis.rounds.rend(),
                                   [](const golden::RoundFigures& round) { return round.golden_point; });
    if (last == analysis.rounds.rend()) return figures;
    figures.emplace_back(Phrase("First-round mean"), number_text(analysis.opening_summary.mean, 5));
    figures.emplace_back(Phrase("Last golden point"), number_text(last->golden_point.value_or(0), 5));
    const auto count = static_cast<std::size_t>(std::ranges::count(analysis.standings, 1, &golden::Standing::rank));
    std::vector<PlayerId> best;
    for (std::size_t i = 0; i < std::min(count, golden::max_named_winners); ++i) {
        best.push_back(analysis.standings[i].player);
    }
    figures.emplace_back(Phrase("Most points"), names_of(game, best, count, language));
    return figures;
}

Table published_table(const golden::Rational& factor, Language language) {
    Table table{.columns = {{Phrase("Group"), false},
                            {Phrase("People")},
                            {Phrase("Factor")},
                            {Phrase("Mean")},
                            {Phrase("Depth")},
                            {Phrase("Source"), false}}};
    for (const golden::PublishedResult& result : golden::comparable_results(factor)) {
        table.rows.push_back({result.group.in(language), result.people.in(language), result.factor.text(),
                              number_text(result.mean), fmt::format("{:.2f}", result.depth()),
                              result.source.in(language)});
    }
    return table;
}

Table rounds_table(const Archive& game, std::span<const golden::RoundFigures* const> rounds, Language language) {
    Table table{.columns = {{Phrase("Round")},
                            {Phrase("Numbers")},
                            {Phrase("Golden point")},
                            {Phrase("Mean")},
                            {Phrase("Median")},
                            {Phrase("Standard deviation")},
                            {Phrase("Middle half")},
                            {Phrase("Closest"), false}}};
    for (const golden::RoundFigures* round : rounds) {
        const golden::Summary& summary = round->summary;
        auto& row = table.rows.emplace_back(std::vector{std::to_string(round->number), std::to_string(summary.count)});
        if (round->golden_point) {
            row.insert(row.end(),
                       {number_text(*round->golden_point, 8), number_text(summary.mean), number_text(summary.median),
                        number_text(summary.deviation, 4),
                        number_text(summary.lower_quartile, 4) + " – " + number_text(summary.upper_quartile, 4),
                        names_of(game, round->winners, static_cast<std::size_t>(round->winner_count), language)});
        }
        row.resize(table.columns.size());
    }
    return table;
}

std::string facts_of(const Archive& game, Language language) {
    const golden::Options& options = game.options;
    std::string facts = Phrase("Closest to {0} × the mean wins", options.factor.text()).in(language);
    if (options.numbers == 2) facts += " · " + Phrase("Two numbers each").in(language);
    if (options.inclusive) facts += " · " + Phrase("0 and 100 allowed").in(language);
    if (!game.finished) facts += " · " + Phrase("Unfinished").in(language);
    return facts;
}

void write_table(std::ostream& out, const Bulletin& bulletin, Language language) {
    out << bulletin.title.in(language) << '\n' << bulletin.facts << '\n';
    for (const Bulletin::Section& section : bulletin.sections) {
        out << '\n' << section.title.in(language) << '\n';
        print(out, section.table, language);
    }
}

void write_table(std::ostream& out, const Games& games, Language language) {
    const char* gap = "";
    for (const Archive& game : games.golden) {
        out << std::exchange(gap, "\n") << title_of(game).in(language) << '\n';
        const auto standings = standings_after(game, [&](const Round& round) {
            out << '\n' << headline_of(round, game.options.factor).in(language) << '\n';
            print(out, round_table(game, round, round.lines.size(), language), language);
        });
        if (game.round_count < 2) continue;
        out << '\n' << Phrase("Standings").in(language) << '\n';
        print(out, standings_table(game, standings, language), language);
    }
    if (games.gomoku.empty()) return;

    Table table{.columns = {{Phrase("Game")},
                            {describe(gomoku::Stone::Black), false},
                            {describe(gomoku::Stone::White), false},
                            {Phrase("Moves")},
                            {Phrase("Result"), false}}};
    for (const auto& [id, record] : games.gomoku) {
        table.rows.push_back({std::to_string(number_of(id)), record.black, record.white,
                              std::to_string(record.game.moves().size()), result_of(record.game).in(language)});
    }
    print(out << gap, std::move(table), language);
}

}  // namespace goldstone::report
