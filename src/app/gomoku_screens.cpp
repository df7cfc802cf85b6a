#include "app/gomoku_screens.h"

#include <algorithm>

#include "core/secret.h"
#include "core/text.h"
#include "store/history.h"
#include "store/my_games.h"
#include "ui/kit/kit.h"

namespace goldstone::app {
namespace {

using PuzzleSources = std::vector<ui::PuzzleScreen::Source>;

constexpr std::size_t most_games_for_puzzles = 100;

std::optional<gomoku::Stone> colour_played_by(const gomoku::Record& record, const std::string& name) {
    const bool is_black = fold(record.black) == fold(name);
    if (is_black == (fold(record.white) == fold(name))) return std::nullopt;
    return is_black ? gomoku::Stone::Black : gomoku::Stone::White;
}

PuzzleSources latest_games(const std::filesystem::path& folder, const std::string& name) {
    if (!store::History::exists(folder)) return {};
    const store::History history{folder};
    std::vector<store::GameEntry> games = history.games();
    std::ranges::sort(games, std::greater{}, &store::GameEntry::id);
    PuzzleSources sources;
    for (const store::GameEntry& game : games) {
        if (game.kind != GameKind::Gomoku || sources.size() == most_games_for_puzzles) continue;
        const gomoku::Record record = history.gomoku(game.id);
        sources.push_back({record, colour_played_by(record, name)});
    }
    return sources;
}

}  // namespace

bool GomokuScreens::check_hints_allowed() const {
    if (hint_lock_.allows_hints()) return true;
    ui::toast(ui::tr("No hints while you are playing or watching a game in a hall."), ui::Tone::Notice);
    return false;
}

ui::StudyScreen& GomokuScreens::open_study(Phrase back, gomoku::Record record, bool resumable) {
    ui::redraw_in({});
    return std::get<ui::StudyScreen>(
        screens_.emplace_back(std::in_place_type<ui::StudyScreen>, std::move(back), std::move(record), resumable));
}

void GomokuScreens::open(ui::ScreenRequest request) {
    using Kind = ui::ScreenRequest::Kind;
    ui::redraw_in({});
    if (request.kind == Kind::Study) {
        open_study(Phrase("Review"), std::move(request.record));
    } else if (!check_hints_allowed()) {
        return;
    } else if (request.kind == Kind::Review) {
        screens_.emplace_back(std::in_place_type<ui::ReviewScreen>, std::move(request.record),
                              ui::ReviewScreen::default_nodes, top_study() == nullptr);
    } else if (request.kind == Kind::Play) {
        screens_.emplace_back(std::in_place_type<ui::LocalGameScreen>, new_seed(), request.record.game);
    } else if (request.puzzle) {
        screens_.emplace_back(std::in_place_type<ui::PuzzleScreen>, *std::move(request.puzzle));
    } else {
        screens_.emplace_back(std::in_place_type<ui::PuzzleScreen>,
                              [record = std::move(request.record)] { return PuzzleSources{{record}}; });
    }
}

void GomokuScreens::open_my_puzzles(const std::filesystem::path& data, const std::string& name) {
    screens_.emplace_back(std::in_place_type<ui::PuzzleScreen>,
                          [folder = store::my_games_folder(data), name] { return latest_games(folder, name); });
    ui::redraw_in({});
}

ui::StudyScreen* GomokuScreens::top_study() {
    return empty() ? nullptr : std::get_if<ui::StudyScreen>(&screens_.back());
}

void GomokuScreens::draw(ui::Preferences& preferences, bool may_show_board) {
    std::optional<ui::ScreenRequest> request;
    const Overloaded draw_one{
        [&](ui::StudyScreen& study) {
            const bool stays = study.draw(ui::screen(), preferences, {hint_lock_.allows_hints(), may_show_board});
            request = study.take_request();
            return stays;
        },
        [&](ui::ReviewScreen& review) {
            const bool stays = review.draw(ui::screen(), preferences);
            request = review.take_request();
            return stays && check_hints_allowed();
        },
        [&](ui::PuzzleScreen& puzzles) { return puzzles.draw(ui::screen(), preferences) && check_hints_allowed(); },
        [&](ui::LocalGameScreen& game) {
            const bool stays = game.draw(ui::screen(), preferences);
            if (auto record = game.take_review()) request = {ui::ScreenRequest::Kind::Review, *std::move(record)};
            return stays && check_hints_allowed();
        }};
    if (!std::visit(draw_one, screens_.back())) {
        screens_.pop_back();
        ui::redraw_in({});
    } else if (request) {
        open(*std::move(request));
    }
}

bool GomokuScreens::has_unsaved() const {
    return std::ranges::any_of(screens_, [](const auto& screen) {
        const auto* study = std::get_if<ui::StudyScreen>(&screen);
        const auto* game = std::get_if<ui::LocalGameScreen>(&screen);
        return (study != nullptr && !study->is_saved()) || (game != nullptr && game->in_progress());
    });
}

std::optional<protocol::ShownBoard> GomokuScreens::board(bool to_room) const {
    std::optional<protocol::ShownBoard> topmost;
    for (const auto& screen : screens_) {
        const auto* study = std::get_if<ui::StudyScreen>(&screen);
        if (study != nullptr && (!to_room || study->is_shown_to_room())) topmost = study->board();
    }
    return topmost;
}

std::optional<ui::SoundState> GomokuScreens::sound_state() const {
    const auto* game = empty() ? nullptr : std::get_if<ui::LocalGameScreen>(&screens_.back());
    return game != nullptr ? std::optional{game->sound_state()} : std::nullopt;
}

}  // namespace goldstone::app
