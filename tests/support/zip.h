// Makes a small zip archive in memory, as the container of a workbook.
#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <map>
#include <string>

namespace goldstone::test {

inline std::string zipped(const std::map<std::string, std::string>& parts) {
    std::string bytes(1 << 16, '\0');
    std::size_t used = 0;
    archive* zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_open_memory(zip, bytes.data(), bytes.size(), &used);
    for (const auto& [name, content] : parts) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_write_header(zip, entry);
        archive_write_data(zip, content.data(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    return bytes.substr(0, used);
}

}  // namespace goldstone::test
