// The preferences file in the user's own folder.
#pragma once

#include <filesystem>

#include "ui/preferences.h"

namespace goldstone::app {

// Whatever is missing or unusable takes its default.
ui::Preferences load_preferences(const std::filesystem::path& folder);
// Throws Failure.
void save_preferences(const std::filesystem::path& folder, const ui::Preferences& preferences);

}  // namespace goldstone::app
