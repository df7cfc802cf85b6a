#include "core/file.h"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "core/secret.h"
#include "core/system.h"

namespace goldstone {

namespace fs = std::filesystem;

Parsed<std::string> read_file(const fs::path& path, std::size_t limit_mib) {
    const std::size_t limit = limit_mib << 20;
    const Phrase too_large = Phrase("{0} is larger than the limit of {1} MiB.", path.string(), limit_mib);
    std::error_code unknown;
    if (fs::is_directory(path, unknown)) return Phrase("{0} is a folder, not a file.", path.string());
    const auto size = fs::file_size(path, unknown);
    if (!unknown && size > limit) return too_large;

    std::ifstream file{path, std::ios::binary};
    std::string bytes;
    if (!unknown) bytes.reserve(size);
    std::array<char, 65536> block;
    while (file) {
        file.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > limit) return too_large;
    }
    if (!file.eof()) return Phrase("Cannot open {0}: {1}", path.string(), std::strerror(errno));
    return bytes;
}

void write_file(const fs::path& path, const std::function<void(std::ostream&)>& write, Readers readers) {
    const auto failure = [&](const std::string& cause) {
        return Failure{Phrase("Cannot write {0}: {1}", path.string(), cause)};
    };
    std::error_code error;
    // A device or a pipe is written in place; a link keeps pointing at the file.
    const bool in_place = fs::exists(path, error) && !fs::is_regular_file(path, error);
    const fs::path target =
        fs::is_symlink(path, error) && fs::is_regular_file(path, error) ? fs::canonical(path, error) : path;
    const fs::path temporary = in_place ? path : target.parent_path() / ("." + new_secret() + ".part");
    try {
        std::ofstream file{temporary, std::ios::binary};
        if (!file) throw failure(std::strerror(errno));
        if (readers == Readers::OwnerOnly)
            fs::permissions(temporary, fs::perms::owner_read | fs::perms::owner_write, error);
        write(file);
        file.close();
        if (!file) throw failure(std::strerror(errno));
        if (in_place) return;
        error = replace_file(temporary, target);
        if (error) throw failure(error.message());
    } catch (...) {
        if (!in_place) fs::remove(temporary, error);
        throw;
    }
}

void write_file(const fs::path& path, std::string_view content, Readers readers) {
    const auto write = [content](std::ostream& out) { out << content; };
    write_file(path, write, readers);
}

}  // namespace goldstone
