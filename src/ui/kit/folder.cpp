#include "ui/kit/folder.h"

#include <algorithm>
#include <cstdlib>

#include "core/file.h"
#include "core/text.h"

namespace goldstone::ui {
namespace {

namespace fs = std::filesystem;

// Runs of digits are padded, so that they sort as numbers.
std::string sort_key(const FolderEntry& entry) {
    constexpr std::size_t padded = 20;
    const std::string name = fold(entry.name);
    std::string key = entry.is_folder ? "0" : "1";
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
        if (digits > 0 && digits < padded) key.append(padded - digits, '0');
        key.append(name, at, std::max<std::size_t>(digits, 1));
        at += std::max<std::size_t>(digits, 1);
    }
    return key;
}

// A Linux desktop names these folders in the user's language, and lists them in user-dirs.dirs.
fs::path user_folder(const std::string& key, const char* usual_name) {
    const char* config = std::getenv("XDG_CONFIG_HOME");
    const fs::path folder = config != nullptr && *config != 0 ? fs::path{config} : home_folder() / ".config";
    const Parsed<std::string> file = read_file(folder / "user-dirs.dirs", 1);
    const std::string lines = file ? "\n" + *file : "";
    const std::string opening = "\nXDG_" + key + "_DIR=\"";
    const std::size_t found = lines.find(opening);
    if (found == std::string::npos) return home_folder() / usual_name;
    const std::size_t start = found + opening.size();
    std::string value = lines.substr(start, lines.find('"', start) - start);
    if (value.starts_with("$HOME")) value.replace(0, 5, "~");
    return typed_path(home_folder(), value);
}

}  // namespace

std::string path_text(const fs::path& path) {
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

fs::path path_from(std::string_view utf8) { return std::u8string{utf8.begin(), utf8.end()}; }

bool has_extension(const fs::path& path, const std::vector<std::string>& extensions) {
    return extensions.empty() || std::ranges::find(extensions, fold(path_text(path.extension()))) != extensions.end();
}

Parsed<std::vector<FolderEntry>> list_folder(const fs::path& folder, const std::vector<std::string>& extensions) {
    std::error_code error;
    std::vector<std::pair<std::string, FolderEntry>> keyed;
    for (fs::directory_iterator item{folder, error}; !error && item != fs::directory_iterator{};
         item.increment(error)) {
        std::error_code unreadable;
        FolderEntry entry{item->path(), path_text(item->path().filename()), item->is_directory(unreadable)};
        if (entry.name.starts_with('.')) continue;
        if (!entry.is_folder) {
            entry.bytes = item->file_size(unreadable);
            if (unreadable || !has_extension(entry.path, extensions)) continue;
        }
        keyed.emplace_back(sort_key(entry), entry);
    }
    if (error) return Phrase("Cannot open the folder {0}: {1}", path_text(folder), error.message());

    std::ranges::sort(keyed, [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<FolderEntry> entries;
    entries.reserve(keyed.size());
    for (auto& one : keyed) entries.push_back(std::move(one.second));
    return entries;
}

fs::path typed_path(const fs::path& folder, std::string_view typed) {
    typed = trim(typed);
    if (typed.size() > 1 && typed.front() == typed.back() && (typed.front() == '"' || typed.front() == '\'')) {
        typed = typed.substr(1, typed.size() - 2);
    }
    const bool from_home = typed == "~" || typed.starts_with("~/");
    if (from_home) typed.remove_prefix(std::min<std::size_t>(typed.size(), 2));
    const fs::path path = ((from_home ? home_folder() : folder) / path_from(typed)).lexically_normal();
    return path.has_filename() ? path : path.parent_path();
}

fs::path home_folder() {
#ifdef _WIN32
    const wchar_t* home = _wgetenv(L"USERPROFILE");
#else
    const char* home = std::getenv("HOME");
#endif
    std::error_code error;
    return home != nullptr && *home != 0 ? fs::path{home} : fs::current_path(error);
}

std::vector<Place> usual_places() {
    std::vector<Place> places;
    const auto add = [&](Phrase name, const fs::path& folder) {
        std::error_code error;
        const bool listed = std::ranges::find(places, folder, &Place::folder) != places.end();
        if (!listed && fs::is_directory(folder, error)) places.push_back({std::move(name), folder});
    };
    add(Phrase("Home folder"), home_folder());
    add(Phrase("Desktop"), user_folder("DESKTOP", "Desktop"));
    add(Phrase("Documents"), user_folder("DOCUMENTS", "Documents"));
    add(Phrase("Downloads"), user_folder("DOWNLOAD", "Downloads"));
#ifdef _WIN32
    for (char drive = 'C'; drive <= 'Z'; ++drive) add(Phrase::verbatim({drive, ':'}), std::string{drive, ':', '\\'});
#else
    const fs::path user = home_folder().filename();
    for (const fs::path& mounts : {"/media" / user, "/run/media" / user, fs::path{"/Volumes"}}) {
        const auto drives = list_folder(mounts, {});
        if (!drives) continue;
        for (const FolderEntry& drive : *drives) add(Phrase::verbatim(drive.name), drive.path);
    }
    add(Phrase("This computer"), "/");
#endif
    return places;
}

}  // namespace goldstone::ui
