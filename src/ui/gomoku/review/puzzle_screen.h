// Puzzles from missed wins: the player tries again against the best defence, with hints, before seeing the answer.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "ui/background_task.h"
#include "ui/gomoku/board_view.h"
#include "ui/gomoku/game_cards.h"
#include "ui/gomoku/screen_request.h"

namespace goldstone::ui {

// Its controls are puzzle.hint, .answer, .retry, .next and .pager.
class PuzzleScreen {
public:
    static constexpr std::uint64_t default_nodes = 100'000;

    struct Source {
        gomoku::Record record;
        std::optional<gomoku::Stone> whose{};  // whose missed wins; either side's if it is not known
    };

    // Looks through the games in the background. `load` is called there too, and may throw Failure.
    explicit PuzzleScreen(std::function<std::vector<Source>()> load, std::uint64_t nodes = default_nodes);
    explicit PuzzleScreen(engine::Puzzle puzzle, std::uint64_t nodes = default_nodes);

    // Returns false once the user has left the screen.
    bool draw(Rect area, Preferences& preferences);

private:
    enum class Stage : std::uint8_t { Solving, Defending, Failed, Solved, Shown };

    void begin(std::size_t index);
    void attempt(gomoku::Point move);
    void take_defence(const engine::Defence& defence);
    void retry();
    void show_answer();
    bool is_searching() const { return searching_ && !searching_->is_finished(); }

    Status status() const;
    void draw_waiting(Rect area) const;
    void draw_board(Rect area, const Preferences& preferences);
    void draw_game_card(Rect area);
    void draw_buttons(StatusCard card);

    std::uint64_t nodes_;
    std::vector<engine::Puzzle> puzzles_;
    std::size_t index_ = 0;
    std::size_t games_searched_ = 0;

    Stage stage_ = Stage::Solving;
    gomoku::Game asked_;        // where the solver is to move
    engine::SearchResult win_;  // from there
    gomoku::Game position_;     // on the board: `asked_`, or what has followed it
    int hints_ = 0;

    BoardView board_;
    MoveList moves_;
    std::optional<engine::Engine> defender_;  // used only on the thread of `defending_`
    std::optional<BackgroundTask> defending_;
    std::optional<BackgroundTask> searching_;
};

}  // namespace goldstone::ui
