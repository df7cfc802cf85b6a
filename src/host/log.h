// The host's log, on stderr.
#pragma once

#include <string_view>

namespace goldstone::host {

void log_info(std::string_view message);
void log_error(std::string_view message);

}  // namespace goldstone::host
