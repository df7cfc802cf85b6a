// RenjuNet's database: lists of rules, players and tournaments, and games that refer to them by id.
#include <algorithm>
#include <map>
#include <memory>
#include <pugixml.hpp>

#include "core/text.h"
#include "gomoku/formats/readers.h"
#include "gomoku/formats/stated_facts.h"

namespace goldstone::gomoku {
namespace {

class RifIndex {
public:
    explicit RifIndex(pugi::xml_node list) {
        for (const pugi::xml_node item : list) items_[item.attribute("id").value()] = item;
    }

    // A null node, whose attributes are all empty, if there is none with that id.
    pugi::xml_node find(pugi::xml_attribute id) const {
        const auto found = items_.find(id.value());
        return found != items_.end() ? found->second : pugi::xml_node{};
    }

private:
    std::map<std::string_view, pugi::xml_node> items_;
};

struct RifDatabase {
    explicit RifDatabase(std::unique_ptr<pugi::xml_document> loaded) : document{std::move(loaded)} {}

    std::unique_ptr<pugi::xml_document> document;
    pugi::xml_node root = document->child("database");
    RifIndex rules{root.child("rules")};
    RifIndex players{root.child("players")};
    RifIndex tournaments{root.child("tournaments")};
};

// All but the moves.
Transcript rif_facts(const RifDatabase& database, pugi::xml_node game) {
    const auto name_of_player = [&](const char* colour) {
        const pugi::xml_node player = database.players.find(game.attribute(colour));
        return std::string{player.attribute("name").value()} + ' ' + player.attribute("surname").value();
    };
    const pugi::xml_node tournament = database.tournaments.find(game.attribute("tournament"));
    // Category 1 is renju, and 2 is gomoku. A foul that nobody claimed stays in the record.
    const bool is_renju = database.rules.find(game.attribute("rule")).attribute("category").as_int(1) == 1;
    Transcript transcript{.black = name_of_player("black"),
                          .white = name_of_player("white"),
                          .title = tournament.attribute("name").value(),
                          .played_at = read_date(tournament.attribute("start").value()),
                          .usual_rule = is_renju ? Rule::Renju : Rule::Standard,
                          .opening_stones = 5};
    const std::string_view points = game.attribute("bresult").value();
    if (points == "1" || points == "0")
        transcript.outcome = {points == "1" ? Stone::Black : Stone::White, Ending::Agreement};
    if (points == "0.5") transcript.outcome = {std::nullopt, Ending::Agreement};
    return transcript;
}

Parsed<Transcript> read_rif_game(const RifDatabase& database, pugi::xml_node game, std::optional<int> chosen_size) {
    Transcript transcript = rif_facts(database, game);
    transcript.size = chosen_size.value_or(default_record_size);
    transcript.size_assumed = !chosen_size;
    const auto points = parse_pos(game.child_value("move"));
    if (!points) return points.error();
    for (const Point point : *points) transcript.moves.push_back({point});

    const Board board{transcript.size};
    if (points->size() > max_size * max_size ||
        !std::ranges::all_of(*points, [&](Point p) { return p == pass || board.contains(p); }))
        return transcript;
    GameTree tree{transcript.size};
    tree.at(root_node).comment = trim(game.child_value("info"));
    NodeId last = root_node;
    for (const Point point : *points) last = tree.add(last, {Move{last % 2 == 0 ? Stone::Black : Stone::White, point}});
    // The fifth moves that were offered and not kept are variations of the fifth.
    if (const auto others = parse_pos(game.attribute("alt").value()); others && points->size() > 4) {
        for (const Point fifth : *others) {
            if (board.contains(fifth)) tree.follow(4, {Stone::Black, fifth});
        }
    }
    transcript.tree = std::make_shared<const GameTree>(std::move(tree));
    return transcript;
}

}  // namespace

bool looks_like_rif(std::string_view text) {
    text = text.substr(0, 4096);
    return text.substr(0, 8).find('<') != std::string_view::npos && text.find("<database") != std::string_view::npos;
}

std::string xml_encoding(std::string_view bytes) {
    constexpr std::string_view attribute = "encoding=";
    const auto start = bytes.substr(0, 100).find(attribute);
    if (start == std::string_view::npos) return {};
    const std::string_view rest = bytes.substr(start + attribute.size(), 40);
    return rest.empty() ? "" : std::string{rest.substr(1, rest.find(rest.front(), 1) - 1)};
}

Parsed<std::vector<ListedGame>> list_rif(std::string_view text) {
    auto document = std::make_unique<pugi::xml_document>();
    const auto loaded = document->load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!loaded) {
        const auto line = std::ranges::count(text.substr(0, static_cast<std::size_t>(loaded.offset)), '\n') + 1;
        return Phrase("The database is damaged or cut off on line {0}.", line);
    }
    const auto database = std::make_shared<const RifDatabase>(std::move(document));
    std::vector<ListedGame> games;
    for (const pugi::xml_node game : database->root.child("games").children("game")) {
        if (games.size() == max_listed_games) return too_many_games();
        games.push_back(listed(rif_facts(*database, game)));
        games.back().transcribe = [database, game](std::optional<int> size) {
            return read_rif_game(*database, game, size);
        };
    }
    if (games.empty()) return Phrase("The record is empty.");
    return games;
}

}  // namespace goldstone::gomoku
