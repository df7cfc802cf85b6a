// One writer a format. The games that they get already carry the names to write, and report their own progress.
#pragma once

#include <span>

#include "report/report.h"

namespace goldstone::report {

void write_csv(std::ostream& out, const Games& games);
void write_json(std::ostream& out, const Games& games);
void write_html(std::ostream& out, const Games& games, Language language);
void write_table(std::ostream& out, const Games& games, Language language);

// Shows each round to `visit` on its way to the standings, so that the game is read once.
std::vector<golden::Standing> standings_after(const golden::Archive& game, const golden::RoundVisitor& visit);

// Its title, or else its kind and number.
Phrase title_of(const golden::Archive& game);
Phrase title_of(const GomokuGame& game);
Phrase result_of(const gomoku::Game& game);

// Text in rows and columns, for the report and the terminal alike.
struct Table {
    struct Column {
        Phrase heading;
        bool numeric = true;
    };

    std::vector<Column> columns;
    std::vector<std::vector<std::string>> rows;
};

// The closest first, and those without a number last. Distances that differ but would read alike get 17 digits.
Table round_table(const golden::Archive& game, const golden::Round& round, std::size_t max_rows, Language language);
Table standings_table(const golden::Archive& game, std::span<const golden::Standing> standings, Language language);

}  // namespace goldstone::report
