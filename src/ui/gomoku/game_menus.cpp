#include "ui/gomoku/game_menus.h"

#include "core/file.h"
#include "core/text.h"
#include "ui/kit/kit.h"

namespace goldstone::ui {
namespace {

using gomoku::Format;

constexpr std::array formats{Format::Sgf, Format::Psq, Format::Pos};

std::string extension_of(Format format) { return "." + std::string{gomoku::name_of(format)}; }

// An extension that the user typed overrides the format chosen in the menu.
Format format_for(const std::filesystem::path& path, Format chosen) {
    const std::string extension = fold(path_text(path.extension()));
    const auto found = std::ranges::find(formats, extension, extension_of);
    return found == formats.end() ? chosen : *found;
}

ButtonOptions menu_look(bool enabled = true) { return {.look = Look::Link, .enabled = enabled, .icon = Icon::Down}; }

std::optional<std::size_t> menu_button(Id id, Rect& row, std::string_view label, const std::vector<MenuItem>& items,
                                       bool enabled = true) {
    const Rect place = row.cut_left(button_width(label, menu_look()), space::medium);
    const std::optional<std::size_t> chosen = menu(id_of(id, "menu"), place, items);
    if (button(id, place, label, menu_look(enabled))) open_menu(id_of(id, "menu"));
    return chosen;
}

void copy_record(const gomoku::Record& record, Format format) {
    copy_to_clipboard(trim(gomoku::write_record(record, format)));
    toast(tr("The record is on the clipboard."), Tone::Good);
}

}  // namespace

std::vector<std::string> record_extensions() { return {".sgf", ".psq", ".pos", ".sav", ".rif", ".lib", ".pgn"}; }

float GameMenus::width() {
    return button_width(tr("Board"), menu_look()) + space::medium + button_width(tr("Record"), menu_look());
}

std::optional<gomoku::Record> GameMenus::draw(Rect row, const gomoku::Record& record, Preferences& preferences) {
    const auto setting = menu_button("view", row, tr("Board"),
                                     {{.label = tr("Show move numbers"), .checked = preferences.move_numbers},
                                      {.label = tr("Confirm each move"), .checked = preferences.confirm_moves}});
    if (setting == 0) preferences.move_numbers = !preferences.move_numbers;
    if (setting == 1) preferences.confirm_moves = !preferences.confirm_moves;

    const bool has_moves = !record.game.moves().empty() || !record.game.set_up_stones().empty() || record.tree;
    const bool is_plain = can_hold(Format::Pos, record) && !record.game.moves().empty();
    const auto action = menu_button("record", row, tr("Record"),
                                    {{tr("Save as SGF…")},
                                     {tr("Save as Piskvork psq…"), is_plain},
                                     {tr("Save as a pos string…"), is_plain},
                                     {tr("Copy as a pos string"), is_plain},
                                     {tr("Copy as SGF")}},
                                    has_moves);
    if (action && *action < formats.size()) start_saving(record, formats[*action], preferences);
    if (action == 3) copy_record(record, Format::Pos);
    if (action == 4) copy_record(record, Format::Sgf);
    if (has_moves && key_pressed(ImGuiMod_Ctrl | ImGuiKey_S)) start_saving(record, Format::Sgf, preferences);
    return draw_saving(preferences);
}

void GameMenus::start_saving(const gomoku::Record& record, Format format, const Preferences& preferences) {
    std::vector<std::string> extensions(formats.size());
    std::ranges::transform(formats, extensions.begin(), extension_of);
    std::iter_swap(extensions.begin(), std::ranges::find(extensions, extension_of(format)));
    const std::string name =
        (!stem_.empty() ? stem_
                        : "gomoku" + (record.played_at ? local_time(*record.played_at, "-%Y-%m-%d-%H%M") : "")) +
        extension_of(format);
    saving_ = Saving{record, format,
                     FileDialog{{FileAction::Save, tr("Save the record"), extensions, name, preferences.folder}}};
}

std::optional<gomoku::Record> GameMenus::draw_saving(Preferences& preferences) {
    if (!saving_) return std::nullopt;
    const Answer answer = saving_->dialog.draw("record.save");
    if (answer == Answer::No) saving_.reset();
    if (answer != Answer::Yes) return std::nullopt;

    const std::filesystem::path path = saving_->dialog.path();
    const Format format = format_for(path, saving_->format);
    try {
        if (!can_hold(format, saving_->record))
            throw Failure{Phrase("This game starts from stones that were set up, which only SGF can hold.")};
        write_file(path, gomoku::write_record(saving_->record, format));
    } catch (const Failure& failure) {
        saving_->dialog.fail(failure.phrase());
        return std::nullopt;
    }
    gomoku::Record record = std::exchange(saving_, std::nullopt)->record;
    preferences.folder = path.parent_path();
    toast(tr("Saved {0}", path_text(path.filename())), Tone::Good);
    const std::vector<Phrase> losses = losses_in(format, record);
    for (const Phrase& loss : losses) toast(tr(loss), Tone::Notice);
    return losses.empty() ? std::optional{std::move(record)} : std::nullopt;
}

}  // namespace goldstone::ui
