// The engine's review of a game: the graph, the best moves, the mistakes, and variations to try.
#pragma once

#include <utility>
#include "ui/background_task.h"
#include "ui/gomoku/board_view.h"
#include "ui/gomoku/game_menus.h"
#include "ui/gomoku/review/annotations.h"
#include "ui/gomoku/screen_request.h"

namespace goldstone::ui {

// Its controls are review.graph, .mistake, .line, .back, .puzzle and .study.
class ReviewScreen {
public:
    static constexpr std::uint64_t default_nodes = 300'000;

    // `nodes` is the node limit of each search.
    explicit ReviewScreen(gomoku::Record record, std::uint64_t nodes = default_nodes, bool offers_study = true);

    // Returns false once the user has left the screen.
    bool draw(Rect area, Preferences& preferences);
    std::optional<ScreenRequest> take_request() { return std::exchange(request_, std::nullopt); }

private:
    BackgroundTask::Callback review_all_moves(const gomoku::Record& record, const BackgroundTask::Context& task);
    void poll_engine();
    std::size_t shown() const { return moves_.shown(line_); }
    bool in_variation() const { return branch_ && shown() > *branch_; }
    // The review of the move that led to the position shown, if that is a mistake played in the game.
    const engine::MoveReview* mistake_shown() const;
    // The search result for the position shown, or null if there is none yet.
    const engine::SearchResult* search_shown() const;
    // Whether the best move in the position shown is the answer to a puzzle, and is kept back.
    bool hides_best() const;
    std::optional<std::size_t> next_mistake() const;

    void go_to(std::size_t count);
    void try_line(std::size_t from, std::span<const gomoku::Point> line);

    void draw_board(Rect area, const Preferences& preferences);
    void draw_graph(Rect area);
    void draw_mistake_counts(Rect row, gomoku::Stone colour) const;
    void draw_position(Rect area);
    void draw_buttons(Rect row);

    gomoku::Record record_;  // its tree gets the variations that are tried
    std::uint64_t nodes_;
    bool offers_study_;
    std::optional<ScreenRequest> request_;
    Reviews reviews_;
    std::size_t reviewed_ = 0;  // over both passes

    gomoku::Game line_;                  // the game, or a variation of it
    std::optional<std::size_t> branch_;  // how many of a variation's moves are the game's
    gomoku::Game position_;              // the one shown
    std::optional<engine::SearchResult> live_result_;

    BoardView board_;
    MoveList moves_;
    GameMenus menus_;

    std::optional<engine::Engine> live_engine_;  // used only on the thread of `live_`
    std::optional<BackgroundTask> live_;
    BackgroundTask reviewing_;
};

}  // namespace goldstone::ui
