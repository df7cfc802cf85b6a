// Class lists as offices save them and as people paste them.
#include "class_list/class_list.h"

#include <doctest/doctest.h>

#include <map>

#include "core/random.h"
#include "support/zip.h"

using namespace goldstone;

namespace {

// "007=Ada;", or else the problems.
doctest::String read_as_text(std::string bytes, const class_list::Choices& choices = {}) {
    const class_list::Reading reading = class_list::read(std::move(bytes), choices);
    std::string text;
    for (const Phrase& problem : reading.problems) text += problem.english();
    if (reading.problem_count > 0) return text.c_str();
    for (const Member& member : reading.members) text += member.number + "=" + member.name + ";";
    return text.c_str();
}

// Style 1 pads to six digits. The shared strings are 学号, 姓名 and, in two runs with a reading, 山田花子.
std::string workbook_of(const std::vector<std::string>& sheets) {
    std::map<std::string, std::string> parts{
        {"xl/s.xml",
         "<sst><si><t>学号</t></si><si><t>姓名</t></si><si><r><t>山田</t></r><r><t>花子</t></r><rPh><t>ヤマダ</t></"
         "rPh></si></sst>"},
        {"xl/f.xml", R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000000"/></numFmts>)"
                     R"(<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>)"}};
    std::string links = R"(<Relationship Id="s" Type="t/sharedStrings" Target="s.xml"/>)"
                        R"(<Relationship Id="f" Type="t/styles" Target="/xl/f.xml"/>)";
    std::string names;
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        const std::string id = "Sheet" + std::to_string(i + 1);
        links.append("<Relationship Id='").append(id).append("' Target='").append(id).append(".xml'/>");
        names.append("<sheet name='").append(id).append("' r:id='").append(id).append("'/>");
        parts["xl/" + id + ".xml"] = "<worksheet><sheetData>" + sheets[i] + "</sheetData></worksheet>";
    }
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
    parts["xl/workbook.xml"] = "<workbook><sheets>" + names + "</sheets></workbook>";
    return test::zipped(parts);
}

std::string sheet_with(const std::string& number_cell) {
    return R"(<row r="1"><c r="B1" t="s"><v>0</v></c><c r="C1" t="s"><v>1</v></c></row><row r="3">)" + number_cell +
           R"(<c r="C3" t="s"><v>2</v></c></row>)";
}

}  // namespace

TEST_CASE("every way of saving one list gives the same members") {
    for (const char* text :
         {"Student number,Name\n007,Ada Lovelace\n0042,王芳\n",
          "\xEF\xBB\xBFName;ID\r\nAda Lovelace;007\r\n王芳;0042\r\n", "007\tAda Lovelace\n0042\t王芳",
          "007 Ada  Lovelace\n0042 王 芳\n", "Ada Lovelace 007\n王芳 0042\n",
          "博弈论 2026 秋,,,\n\n序号,学号,姓名,班级\n1,=\"007\",Ada Lovelace,3\n2,'0042,王　芳,3\n合计 2 人,,,\n",
          "Last name,First name,Student ID,Email\nLovelace,Ada,007,a@x.edu\n王,芳,0042,w@x.edu\n",
          "1,007,Ada Lovelace\n2,0042,王芳\n", "id,name\n007,Ada Lovelace\nid,name\n0042,王芳\n007,Ada Lovelace\n",
          "\xD1\xA7\xBA\xC5,\xD0\xD5\xC3\xFB\n007,Ada Lovelace\n0042,\xCD\xF5\xB7\xBC\n"}) {
        CAPTURE(std::string{text});
        CHECK(read_as_text(text) == "007=Ada Lovelace;0042=王芳;");
    }
}

TEST_CASE("two members may share a name, and zeros tell two numbers apart") {
    CHECK(read_as_text("id,name\n7,Sam\n07,Sam\n8,\"Page, Total\"\n") == "7=Sam;07=Sam;8=Page, Total;");
}

TEST_CASE("each bad row is named") {
    CHECK(read_as_text("id,name\n1,Ada\n2,\n,Cy\n1,Di\n") ==
          "Row 3: Number 2 has no name.Row 4: Cy has no number.Row 5: Number 1 is already that of Ada, in row 2.");
    CHECK(read_as_text("id,name\n2.02601E+11,Ada\n") == doctest::Contains("Row 2: A spreadsheet has rounded"));
    CHECK(read_as_text("id,name\n1,Lovelace, Ada\n") == doctest::Contains("Row 2: The row has more cells"));
    CHECK(read_as_text("id,name\n1,A\u202Eda\n") == doctest::Contains("Row 2: Control, invisible"));
    CHECK(read_as_text("") == "The list has nobody in it.");
    CHECK(read_as_text("Ada\nBo\n") == "Each row needs a number and a name, in two columns.");
    CHECK(read_as_text("\xD0\xCF\x11\xE0") == doctest::Contains("has a password, or is damaged"));
}

TEST_CASE("a column that is in doubt is asked for, and a number never becomes part of a name") {
    const std::string text = "501,9001,Ada\n502,9002,Bo\n";
    CHECK(read_as_text(text) == doctest::Contains("which column has the members' numbers"));
    CHECK(read_as_text(text, {.number_column = "2"}) == "9001=Ada;9002=Bo;");
    CHECK(read_as_text(text, {.number_column = "2", .name_columns = {"3", "2"}}) ==
          doctest::Contains("cannot be part of a name"));
    CHECK(read_as_text(text, {.number_column = "SID"}) == "There is no column “SID”.");
}

TEST_CASE("a class has at most 10,000 members") {
    std::string text = "id,name\n";
    for (std::size_t i = 1; i <= max_members; ++i) text += std::to_string(i) + ",Sam\n";
    CHECK(class_list::read(text).members.size() == max_members);
    CHECK(read_as_text(text + "0,Sam\n") == doctest::Contains("at most 10,000"));
}

TEST_CASE("a workbook's number is what the spreadsheet shows") {
    const auto read_cell = [](const std::string& cell) { return read_as_text(workbook_of({sheet_with(cell)})); };
    CHECK(read_cell(R"(<c r="B3" s="1"><v>42</v></c>)") == "000042=山田花子;");
    CHECK(read_cell(R"(<c r="B3"><v>2.02601010001E+11</v></c>)") == "202601010001=山田花子;");
    CHECK(read_cell(R"(<c r="B3" t="inlineStr"><is><t>007</t></is></c>)") == "007=山田花子;");
    CHECK(read_cell(R"(<c r="B3"><v>1.10101199003071E+17</v></c>)") ==
          doctest::Contains("Row 3: A spreadsheet has rounded"));
}

TEST_CASE("of several sheets with a list, the user chooses") {
    const std::string one = sheet_with(R"(<c r="B3"><v>5</v></c>)");
    const std::string two = sheet_with(R"(<c r="B3"><v>6</v></c>)");
    CHECK(read_as_text(workbook_of({R"(<row><c t="s"><v>2</v></c></row>)", two})) == "6=山田花子;");
    CHECK(read_as_text(workbook_of({one, two})) == "The workbook has several sheets. Choose one.");
    CHECK(read_as_text(workbook_of({one, two}), {.sheet = "sheet2"}) == "6=山田花子;");
}

TEST_CASE("a damaged workbook gives its members or a problem") {
    const std::string whole = workbook_of({sheet_with(R"(<c r="B3"><v>5</v></c>)")});
    CHECK(read_as_text(whole.substr(0, whole.size() / 8)) == doctest::Contains("damaged"));
    Random random{15};
    for (int attempt = 0; attempt < 300; ++attempt) {
        std::string bytes = whole;
        bytes[random.below(std::min<std::size_t>(bytes.size(), 1500))] = static_cast<char>(random.below(256));
        const class_list::Reading reading = class_list::read(bytes);
        CHECK((reading.problem_count > 0 || reading.members == std::vector<Member>{{"5", "山田花子"}}));
    }
}
