// Closed rounds: the last one's result, the player's history and plots, and everyone's numbers.
#pragma once

#include "ui/kit/kit.h"
#include "ui/session.h"

namespace goldstone::ui {

// These return the round whose numbers the user has asked to see.
std::optional<int> draw_result_card(Rect area, const Session& session, const client::GoldenRoom& room);
std::optional<int> draw_history(Rect area, const client::GoldenRoom& room);
// The switch between a linear and a log scale goes at the right of `header`.
std::optional<int> draw_golden_points(Rect area, Rect header, const Session& session, const client::GoldenRoom& room);
std::optional<int> draw_totals(Rect area, const client::GoldenRoom& room);

class NumbersDialog {
public:
    explicit NumbersDialog(int round) : wanted_{round} {}
    // False once it is closed.
    bool draw(const Session& session, const client::GoldenRoom& room);

private:
    protocol::GetRound wanted_;
    std::optional<Time> asked_at_;
};

}  // namespace goldstone::ui
