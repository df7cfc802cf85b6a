// The app's translations and refusals as JSON, for the phone page.
#pragma once

#include <span>
#include <string>

#include "web/page_files.h"

namespace goldstone::web {

// {English: Chinese} for every refusal, and every phrase that is a string literal in one of the scripts.
std::string chinese_for(std::span<const PageFile> files);
// {code: English}
std::string refusals_by_code();

// With its quotation marks.
std::string json_string(std::string_view text);

}  // namespace goldstone::web
