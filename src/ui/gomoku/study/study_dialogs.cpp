#include "ui/gomoku/study/study_dialogs.h"

#include "core/file.h"
#include "core/text.h"
#include "gomoku/formats/transcript.h"
#include "report/board.h"
#include "ui/kit/kit.h"

namespace goldstone::ui {
namespace {

// The buttons ID.ok and ID.cancel.
Answer draw_footer(Id id, const Modal& dialog, Rect buttons, const std::string& action, bool entered = false) {
    if (button_right(id_of(id, "ok"), buttons, action, {Look::Gold}) || entered) return Answer::Yes;
    return button_right(id_of(id, "cancel"), buttons, tr("Cancel")) || dialog.dismissed() ? Answer::No
                                                                                          : Answer::Waiting;
}

}  // namespace

void StudyDialogs::edit_names(const gomoku::Study& study) {
    names_ = {study.record().black, study.record().white, study.record().title};
}

void StudyDialogs::ask_for_board(const gomoku::Study& study) {
    new_board_ = {.size = study.tree().size(), .rule = study.rule()};
}

void StudyDialogs::export_diagram(const Preferences& preferences) {
    diagram_.emplace(
        FileRequest{FileAction::Save, tr("Export a diagram"), {".svg"}, "diagram.svg", preferences.folder});
}

void StudyDialogs::draw_comment_dialog(gomoku::Study& study) {
    Modal dialog{"comment", tr("Comment"), 820, 380};
    const Rect buttons = dialog.footer();
    text_field("comment.text", dialog.body, *comment_, {.autofocus = true, .max_length = 20'000, .many_lines = true});
    const Answer answer = draw_footer("comment", dialog, buttons, tr("OK"));
    if (answer == Answer::Yes) study.set_comment(std::string{trim(*comment_)});
    if (answer != Answer::Waiting) comment_.reset();
}

void StudyDialogs::draw_names(gomoku::Study& study) {
    Modal dialog{"names", tr("Players and title"), 460, Modal::chrome_with_footer + 3 * labelled_height - height::line};
    const Rect buttons = dialog.footer();
    const Labels labels{tr("Black"), tr("White"), tr("Title")};
    std::array<std::string, 3>& names = *names_;
    bool entered = false;
    for (std::size_t i = 0; i < labels.size(); ++i)
        entered |= text_field(id_of("names", i), labelled(dialog.body, labels[i]), names[i],
                              {.autofocus = i == 0, .max_length = 200})
                       .entered;
    const Answer answer = draw_footer("names", dialog, buttons, tr("OK"), entered);
    if (answer == Answer::Yes)
        study.set_names(gomoku::one_line(names[0]), gomoku::one_line(names[1]), gomoku::one_line(names[2]));
    if (answer != Answer::Waiting) names_.reset();
}

std::optional<gomoku::Record> StudyDialogs::draw_new_board() {
    Modal dialog{"new", tr("New board"), 460, Modal::chrome_with_footer + height::control};
    const Rect buttons = dialog.footer();
    Labels sizes;
    for (int size = gomoku::min_size; size <= gomoku::max_size; ++size) sizes.push_back(tr("{0} × {0}", size));
    Labels rules;
    for (const gomoku::Rule rule : gomoku::all_rules) rules.push_back(tr(describe(rule)));
    auto size = static_cast<std::size_t>(new_board_->size - gomoku::min_size);
    auto rule = static_cast<std::size_t>(new_board_->rule);
    dropdown("new.size", dialog.body.cut_left(120, space::small), sizes, size);
    segmented("new.rule", dialog.body, rules, rule);
    const gomoku::Options options = new_board_.emplace(
        gomoku::Options{.size = gomoku::min_size + static_cast<int>(size), .rule = gomoku::all_rules.at(rule)});

    const Answer answer = draw_footer("new", dialog, buttons, tr("New board"));
    if (answer != Answer::Waiting) new_board_.reset();
    return answer == Answer::Yes ? std::optional{gomoku::Record{gomoku::Game{options}}} : std::nullopt;
}

void StudyDialogs::draw_diagram(const gomoku::Study& study, Preferences& preferences) try {
    const Answer answer = diagram_->draw("diagram");
    if (answer == Answer::Yes) {
        const std::filesystem::path& path = diagram_->path();
        write_file(path, report::diagram_svg(study.position(), study.node().marks, preferences.move_numbers,
                                             study.record().title));
        preferences.folder = path.parent_path();
        toast(tr("Saved {0}", path_text(path.filename())), Tone::Good);
    }
    if (answer != Answer::Waiting) diagram_.reset();
} catch (const Failure& failure) {
    diagram_->fail(failure.phrase());
}

std::optional<gomoku::Record> StudyDialogs::draw(gomoku::Study& study, Preferences& preferences) {
    if (comment_) draw_comment_dialog(study);
    if (names_) draw_names(study);
    if (diagram_) draw_diagram(study, preferences);
    return new_board_ ? draw_new_board() : std::nullopt;
}

}  // namespace goldstone::ui
