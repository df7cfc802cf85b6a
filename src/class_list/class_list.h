// Reading a class list as a registrar's office saves it, or as it is pasted: a number and a name for each member.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/member.h"

namespace goldstone::class_list {

inline constexpr std::size_t max_file_mib = 16;

// What the user has said about the file. Whatever is empty is worked out. A sheet or a column is given by its name, or
// by its position from 1.
struct Choices {
    std::string encoding;
    std::string sheet;
    std::string number_column;
    std::vector<std::string> name_columns;  // several are joined, such as a given name and a family name

    bool operator==(const Choices&) const = default;
};

struct Reading {
    std::vector<Member> members;
    // Nothing may be imported while there is a problem. Only the first few are listed.
    std::vector<Phrase> problems;
    std::size_t problem_count = 0;
    std::vector<Phrase> notes;

    std::string encoding;             // empty for a workbook
    std::vector<std::string> sheets;  // of a workbook
    std::optional<std::size_t> sheet;
    std::vector<std::string> columns;  // each by its heading, or else its first value
    std::optional<std::size_t> number_column;
    std::vector<std::size_t> name_columns;

    void add_problem(Phrase problem);
};

// `bytes` is delimited text or a workbook.
Reading read(std::string bytes, const Choices& choices = {});

}  // namespace goldstone::class_list
