#include "web/phrasebook.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/catalogue.h"

namespace goldstone::web {
namespace {

bool has_literal(std::string_view script, std::string_view text) {
    return std::ranges::any_of(std::string_view{"\"'`"}, [&](char quote) {
        std::string literal{quote};
        for (const char c : text) {
            if (c == quote || c == '\\' || c == '\n') literal += '\\';
            literal += c == '\n' ? 'n' : c;
        }
        return script.find(literal + quote) != std::string_view::npos;
    });
}

}  // namespace

std::string chinese_for(std::span<const PageFile> files) {
    std::string scripts;
    for (const PageFile& file : files) {
        if (file.name.ends_with(".js")) scripts += file.bytes;
    }
    auto book = nlohmann::json::object();
    for (const auto& [english, chinese] : chinese_phrases()) {
        if (!english.empty() && has_literal(scripts, english)) book[std::string{english}] = chinese;
    }
    for (const Refusal refusal : all_refusals())
        book[explain(refusal).english()] = explain(refusal).in(Language::Chinese);
    return book.dump();
}

std::string refusals_by_code() {
    auto book = nlohmann::json::object();
    for (const Refusal refusal : all_refusals()) book[std::string{code_of(refusal)}] = explain(refusal).english();
    return book.dump();
}

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace goldstone::web
