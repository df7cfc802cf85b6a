// The screen for a file of numbers: its scoring settings, its preview, the reader's notes, and fixes for a problem.
#pragma once

#include <memory>
#include <optional>

#include "ui/history/analysis_view.h"
#include "ui/history/column_preview.h"
#include "ui/kit/controls.h"
#include "ui/kit/file_dialog.h"

namespace goldstone::ui {

struct ScoredFile {
    past::Score request;
    Result<golden::NumberFile, golden::FileProblem> outcome;
};

class FileScreen {
public:
    FileScreen(std::shared_ptr<const ScoredFile> file, std::size_t game);

    // The same file, read again or at another game.
    void show(std::shared_ptr<const ScoredFile> file, std::size_t game);

    const std::shared_ptr<const ScoredFile>& file() const { return file_; }
    std::size_t game() const { return game_; }

    // `analysis` is null if the file could not be scored.
    void draw(Rect area, const Phrase& back, AnalysisView* analysis, bool projector_open,
              const past::IntentHandler& emit);

private:
    void draw_settings(Rect& area, const past::IntentHandler& emit);
    void draw_games(Rect row, const past::IntentHandler& emit);
    void draw_preview(Rect area, const past::IntentHandler& emit);
    void draw_fix_buttons(Rect& row, const golden::FileProblem& problem, const past::IntentHandler& emit);
    void draw_notes(Rect& area);
    void draw_details(const past::IntentHandler& emit);
    // A request to score the same file with the same settings, and with the typed factor if that is valid.
    past::Score current_request() const;
    past::Score with_column(std::optional<std::string> key) const;

    std::shared_ptr<const ScoredFile> file_;
    std::size_t game_ = 0;
    bool previewing_ = false;  // in place of the results, which a problem always is
    ColumnPreview preview_;
    std::vector<golden::FileNote> notes_;  // a note on any skipped rows, followed by the reader's own
    std::string factor_;
    std::optional<Phrase> factor_error_;
    bool showing_details_ = false;
    std::optional<FileDialog> opening_;
};

}  // namespace goldstone::ui
