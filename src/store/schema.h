// The database's tables, and the steps from each format version to the next.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace goldstone::store {

inline constexpr std::string_view database_name = "goldstone.db";
inline constexpr int application_id = 0x476F6C64;  // "Gold"

// Step n takes a database from version n to n + 1, and version 0 is an empty file. A released step never changes.
using Migrations = std::span<const char* const>;
Migrations migrations();

}  // namespace goldstone::store
