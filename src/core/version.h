// The release of Goldstone that this is.
#pragma once

#include <string_view>

namespace goldstone {

std::string_view version();

}  // namespace goldstone
