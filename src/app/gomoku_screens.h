// The study board, reviews, puzzles and games from a position, each opened over the one before.
#pragma once

#include <filesystem>
#include <list>
#include <variant>

#include "app/hint_lock.h"
#include "ui/gomoku/screens.h"

namespace goldstone::app {

class GomokuScreens {
public:
    explicit GomokuScreens(const HintLock& hint_lock) : hint_lock_{hint_lock} {}

    bool empty() const { return screens_.empty(); }
    void close_all() { screens_.clear(); }
    ui::StudyScreen& open_study(Phrase back, gomoku::Record record = {}, bool resumable = false);
    void open(ui::ScreenRequest request);
    // From the user's latest games. Where `name` is one of the players, only that player's missed wins count.
    void open_my_puzzles(const std::filesystem::path& data, const std::string& name);
    // The study board on top, if that is what is showing.
    ui::StudyScreen* top_study();

    void draw(ui::Preferences& preferences, bool may_show_board);

    // Every screen that gives the engine's help is opened through this check, which says why not.
    bool check_hints_allowed() const;
    bool has_unsaved() const;
    // Of the topmost study board; with `to_room`, of the one that is being shown to the room.
    std::optional<protocol::ShownBoard> board(bool to_room) const;
    std::optional<ui::SoundState> sound_state() const;

private:
    const HintLock& hint_lock_;
    std::list<std::variant<ui::StudyScreen, ui::ReviewScreen, ui::PuzzleScreen, ui::LocalGameScreen>> screens_;
};

}  // namespace goldstone::app
