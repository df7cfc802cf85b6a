#include "ui/files/encoding_choice.h"

#include <algorithm>

#include "ui/kit/controls.h"

namespace goldstone::ui {

std::optional<std::string> choose_encoding(Id id, Rect place, const std::string& current) {
    Labels names{"UTF-8", "GB18030", "BIG5", "SHIFT_JIS", "EUC-KR", "WINDOWS-1252", "WINDOWS-1250", "WINDOWS-1251"};
    if (std::ranges::count(names, current) == 0) names.push_back(current);
    auto chosen = static_cast<std::size_t>(std::ranges::find(names, current) - names.begin());
    if (!dropdown(id, place, names, chosen)) return std::nullopt;
    return names[chosen];
}

}  // namespace goldstone::ui
