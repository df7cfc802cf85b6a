// The app's own small JSON files. None is worth refusing to start over, so reading is lenient.
#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>

#include "core/encoding.h"
#include "core/file.h"

namespace goldstone::app {

using Json = nlohmann::json;

// An empty object if the file is missing or is not a JSON object.
inline Json read_json(const std::filesystem::path& file) {
    const auto bytes = read_file(file, 4);
    const Json json = Json::parse(bytes ? decode_text(*bytes).value_or("") : "", nullptr, false);
    return json.is_object() ? json : Json::object();
}

// Throws Failure.
inline void write_json(const std::filesystem::path& file, const Json& json) {
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(file.parent_path(), reported_by_the_write);
    write_file(file, json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n", Readers::OwnerOnly);
}

template <class T>
T member_or(const Json& object, const char* name, T fallback) {
    try {
        return object.at(name).get<T>();
    } catch (const Json::exception&) {
        return fallback;
    }
}

}  // namespace goldstone::app
