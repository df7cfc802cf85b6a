// One writer a format. The games that they get already carry the names to write, and report their own progress.
#pragma once

#include "report/tables.h"

namespace goldstone::report {

void write_csv(std::ostream& out, const Games& games);
void write_json(std::ostream& out, const Games& games);
void write_html(std::ostream& out, const Games& games, Language language);
void write_table(std::ostream& out, const Games& games, Language language);

// Shows each round to `visit` on its way to the standings, so that the game is read once.
std::vector<golden::Standing> standings_after(const golden::Archive& game, const golden::RoundVisitor& visit);

}  // namespace goldstone::report
