#include "web/http.h"

#include <algorithm>
#include <charconv>

namespace goldstone::web {
namespace {

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char* digits = text.data() + i + 1;
        unsigned char byte = 0;
        if (text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            decoded += static_cast<char>(byte);
            i += 2;
        } else {
            decoded += text[i] == '+' ? ' ' : text[i];
        }
    }
    return decoded;
}

}  // namespace

std::string_view Request::header(std::string_view name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view{} : found->second;
}

std::string_view Request::path() const { return std::string_view{target}.substr(0, target.find('?')); }

std::string_view Request::query() const {
    return std::string_view{target}.substr(std::min(path().size() + 1, target.size()));
}

Response plain_response(int status, std::string_view text) {
    return {status, {{"Content-Type", "text/plain; charset=utf-8"}}, std::string{text} + "\n"};
}

std::string form_value(std::string_view form, std::string_view name) {
    while (!form.empty()) {
        const std::string_view field = form.substr(0, form.find('&'));
        if (field.starts_with(name) && field.substr(name.size()).starts_with('='))
            return percent_decoded(field.substr(name.size() + 1));
        form.remove_prefix(std::min(field.size() + 1, form.size()));
    }
    return {};
}

std::string lower_case(std::string_view ascii) {
    std::string lower{ascii};
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

}  // namespace goldstone::web
