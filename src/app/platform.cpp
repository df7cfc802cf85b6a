#include "app/platform.h"

#include <cstdlib>
#include <string_view>

#include "ui/kit/folder.h"

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <CoreFoundation/CoreFoundation.h>
#endif

namespace goldstone::app {

namespace fs = std::filesystem;

#if defined(_WIN32)

namespace {

fs::path folder_from(const wchar_t* variable, const char* usual) {
    const wchar_t* value = _wgetenv(variable);
    return (value != nullptr && *value != 0 ? fs::path{value} : ui::home_folder() / usual) / "Goldstone";
}

}  // namespace

fs::path config_folder() { return folder_from(L"APPDATA", "AppData/Roaming"); }
fs::path data_folder() { return folder_from(L"LOCALAPPDATA", "AppData/Local"); }

Language system_language() {
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE ? Language::Chinese : Language::English;
}

#elif defined(__APPLE__)

fs::path config_folder() { return ui::home_folder() / "Library/Application Support/Goldstone"; }
fs::path data_folder() { return config_folder(); }

Language system_language() {
    const CFArrayRef languages = CFLocaleCopyPreferredLanguages();
    const bool chinese = CFArrayGetCount(languages) > 0 &&
                         CFStringHasPrefix(static_cast<CFStringRef>(CFArrayGetValueAtIndex(languages, 0)), CFSTR("zh"));
    CFRelease(languages);
    return chinese ? Language::Chinese : Language::English;
}

#else

namespace {

std::string_view variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

// The XDG specification says to ignore a relative path.
fs::path folder_from(const char* name, const char* usual) {
    const fs::path given = variable(name);
    return (given.is_absolute() ? given : ui::home_folder() / usual) / "goldstone";
}

}  // namespace

fs::path config_folder() { return folder_from("XDG_CONFIG_HOME", ".config"); }
fs::path data_folder() { return folder_from("XDG_DATA_HOME", ".local/share"); }

Language system_language() {
    // In the order that gettext reads them.
    for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const std::string_view value = variable(name);
        if (!value.empty()) return value.starts_with("zh") ? Language::Chinese : Language::English;
    }
    return Language::English;
}

#endif

}  // namespace goldstone::app
