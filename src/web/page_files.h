// The files of assets/web, which the build compiles in.
#pragma once

#include <string_view>
#include <vector>

namespace goldstone::web {

struct PageFile {
    std::string_view name;
    std::string_view bytes;
};

std::vector<PageFile> page_files();

}  // namespace goldstone::web
