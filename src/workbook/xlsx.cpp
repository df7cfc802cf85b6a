// Reads .xlsx: libarchive unpacks it, and pugixml reads its parts.

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <pugixml.hpp>

#include "core/rational.h"
#include "core/text.h"
#include "workbook/number_format.h"
#include "workbook/readers.h"

namespace goldstone::workbook {
namespace {

using pugi::xml_node;
using Parts = std::map<std::string, std::string, std::less<>>;

Parts unzip_xml(std::string_view bytes) {
    const std::unique_ptr<archive, int (*)(archive*)> zip{archive_read_new(), archive_read_free};
    archive_read_support_format_zip_seekable(zip.get());
    if (archive_read_open_memory(zip.get(), bytes.data(), bytes.size()) != ARCHIVE_OK) throw damaged_workbook();
    Parts parts;
    std::size_t unpacked = 0;
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN) throw damaged_workbook();
        const char* path = archive_entry_pathname(entry);
        const std::string name = path != nullptr ? path : "";
        if (!name.ends_with(".xml") && !name.ends_with(".rels")) continue;
        std::string& part = parts[name];
        std::array<char, 16384> block;
        while (const auto size = archive_read_data(zip.get(), block.data(), block.size())) {
            if (size < 0) throw damaged_workbook();
            unpacked += static_cast<std::size_t>(size);
            if (unpacked > max_unpacked_mib << 20) throw workbook_too_large();
            part.append(block.data(), static_cast<std::size_t>(size));
        }
    }
    return parts;
}

// Some programs write <x:row> where Excel writes <row>.
bool is_named(const auto& item, std::string_view name) {
    const std::string_view whole = item.name();
    return whole.substr(whole.find(':') + 1) == name;
}

xml_node child_of(xml_node parent, std::string_view name) {
    return parent.find_child([&](xml_node child) { return is_named(child, name); });
}

// A text's runs, without the readings that Japanese names carry.
std::string text_in(xml_node item) {
    std::string text;
    for (const xml_node child : item)
        text += (is_named(child, "r") ? child_of(child, "t") : is_named(child, "t") ? child : xml_node{}).child_value();
    return text;
}

std::size_t column_in(std::string_view reference) {
    std::size_t number = 0;
    for (const char c : reference.substr(0, 3)) {
        if (c >= 'A' && c <= 'Z') number = number * 26 + static_cast<std::size_t>(c - 'A' + 1);
    }
    return number;
}

class Workbook {
public:
    explicit Workbook(std::string_view bytes) : parts_{unzip_xml(bytes)} {
        if (!parts_.contains("xl/workbook.xml"))
            throw Failure{Phrase("This archive is not an Excel workbook. Save the sheet as .xlsx or CSV.")};
        pugi::xml_document document;
        for (const xml_node link : load(document, "xl/_rels/workbook.xml.rels")) {
            const std::string target = link.attribute("Target").value();
            paths_[link.attribute("Id").value()] = target.starts_with('/') ? target.substr(1) : "xl/" + target;
            const std::string_view type = link.attribute("Type").value();
            if (type.ends_with("/sharedStrings")) read_strings(paths_[link.attribute("Id").value()]);
            if (type.ends_with("/styles")) read_formats(paths_[link.attribute("Id").value()]);
        }
    }

    std::vector<Worksheet> sheets() {
        pugi::xml_document document;
        std::vector<Worksheet> sheets;
        for (const xml_node sheet : child_of(load(document, "xl/workbook.xml"), "sheets")) {
            if (std::string_view{sheet.attribute("state").as_string("visible")} != "visible") continue;
            const auto link = sheet.find_attribute([](pugi::xml_attribute each) { return is_named(each, "id"); });
            // Taken out, so that sheets which share a part cannot multiply the work.
            auto rows = read_rows(std::exchange(paths_[link.value()], {}));
            const std::string name = sheet.attribute("name").value();
            if (!is_utf8(name)) throw damaged_workbook();
            if (!rows.empty()) sheets.push_back({name, std::move(rows)});
        }
        return sheets;
    }

private:
    xml_node load(pugi::xml_document& document, const std::string& path) const {
        const auto part = parts_.find(path);
        if (part == parts_.end() || !document.load_buffer(part->second.data(), part->second.size(),
                                                          pugi::parse_default | pugi::parse_ws_pcdata_single))
            throw damaged_workbook();
        return document.document_element();
    }

    void read_strings(const std::string& path) {
        pugi::xml_document document;
        strings_.clear();
        for (const xml_node item : load(document, path)) strings_.push_back(text_in(item));
    }

    void read_formats(const std::string& path) {
        pugi::xml_document document;
        const xml_node styles = load(document, path);
        std::map<unsigned, std::string> codes;
        for (const xml_node format : child_of(styles, "numFmts"))
            codes[format.attribute("numFmtId").as_uint()] =
                std::string{format.attribute("formatCode").value()}.substr(0, 100);
        formats_.clear();
        for (const xml_node style : child_of(styles, "cellXfs")) {
            const unsigned id = style.attribute("numFmtId").as_uint();
            formats_.push_back({id, codes[id]});
        }
    }

    std::string number_in(xml_node cell) const {
        std::string written = child_of(cell, "v").child_value();
        // A script may write a formula and leave working it out to the next spreadsheet that opens the file.
        if (written.empty() && !child_of(cell, "f").empty())
            return std::string{"="} + child_of(cell, "f").child_value();
        std::ranges::replace(written, 'E', 'e');
        std::erase(written, '+');
        const auto number = written.size() < 40 ? Rational::parse(written) : std::nullopt;
        if (!number) return written;
        const std::size_t style = cell.attribute("s").as_uint();
        return number_text(number->to_double(), style < formats_.size() ? formats_[style] : NumberFormat{});
    }

    std::string value_of(xml_node cell) const {
        const std::string_view type = cell.attribute("t").as_string("n");
        if (type == "n") return number_in(cell);
        if (type == "inlineStr") return text_in(child_of(cell, "is"));
        if (type == "b") return child_of(cell, "v").text().as_bool() ? "TRUE" : "FALSE";
        if (type != "s") return child_of(cell, "v").child_value();
        const std::size_t index = child_of(cell, "v").text().as_uint();
        if (index >= strings_.size()) throw damaged_workbook();
        return strings_[index];
    }

    std::vector<SheetRow> read_rows(const std::string& path) {
        pugi::xml_document document;
        std::vector<SheetRow> rows;
        int line = 0;
        for (const xml_node written : child_of(load(document, path), "sheetData")) {
            SheetRow row{line = std::max(std::min(written.attribute("r").as_int(), 1 << 30), line + 1)};
            std::size_t column = 0;
            for (const xml_node cell : written) {
                column = std::max(column_in(cell.attribute("r").value()), column + 1);
                budget_.add(row, column - 1, value_of(cell));
            }
            if (!row.cells.empty()) rows.push_back(std::move(row));
        }
        return rows;
    }

    Parts parts_;
    std::map<std::string, std::string> paths_;  // by the id of their relationship
    std::vector<std::string> strings_;
    std::vector<NumberFormat> formats_;  // by style
    CellBudget budget_;
};

}  // namespace

std::vector<Worksheet> read_xlsx(std::string_view bytes) { return Workbook{bytes}.sheets(); }

}  // namespace goldstone::workbook
