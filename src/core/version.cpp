#include "core/version.h"

namespace goldstone {

std::string_view version() { return GOLDSTONE_VERSION; }

}  // namespace goldstone
