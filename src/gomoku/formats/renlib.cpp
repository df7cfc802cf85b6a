// RenLib's library: after a header, the nodes of one tree, depth first. A node is a point and flags, which more flags
// and texts may follow. Everything comes in pairs of bytes.
#include <algorithm>
#include <memory>
#include <utility>

#include "core/encoding.h"
#include "core/text.h"
#include "gomoku/formats/readers.h"

namespace goldstone::gomoku {
namespace {

constexpr std::string_view renlib_signature = "\xFFRenLib\xFF";
constexpr std::size_t renlib_header_bytes = 20;
constexpr int renlib_size = 15;

namespace flag {
constexpr unsigned has_sibling = 0x80;
constexpr unsigned is_leaf = 0x40;
constexpr unsigned old_comment = 0x20;
constexpr unsigned marked = 0x10;
constexpr unsigned comment = 0x08;
constexpr unsigned no_move = 0x02;
constexpr unsigned extended = 0x01;
constexpr unsigned board_text = 0x01;  // in the second byte of the extension
}  // namespace flag

class RenlibReader {
public:
    explicit RenlibReader(std::string_view bytes) : rest_{bytes} {}

    // Throws Failure.
    void read_nodes() {
        struct Place {
            NodeId parent = root_node;
            Stone to_move = Stone::Black;
        };
        Place place;
        std::vector<Place> forks;
        for (bool first = true; !rest_.empty(); first = false) {
            const auto [code, flags] = take_pair();
            const unsigned more = (flags & flag::extended) != 0 ? take_pair().second : 0;
            const std::string comment = (flags & flag::old_comment) != 0 ? take_old_text()
                                        : (flags & flag::comment) != 0   ? take_text()
                                                                         : "";
            const std::string label = (more & flag::board_text) != 0 ? take_text() : "";
            if ((flags & flag::has_sibling) != 0) forks.push_back(place);

            const Point point =
                code == 0 ? pass
                          : Point{static_cast<int>(code % 16) - 1, renlib_size - 1 - static_cast<int>(code / 16)};
            if (point != pass && !Board{renlib_size}.contains(point))
                throw Failure{Phrase("This library is damaged: it has a point that is not on the board.")};
            // RenLib shows a move's label and mark in the position before the move.
            if (point != pass && !label.empty()) texts_.push_back({place.parent, point, label});
            if (point != pass && (flags & flag::marked) != 0 && label.empty())
                tree.at(place.parent).put(Mark{MarkKind::Triangle, point});
            const bool is_move = (flags & flag::no_move) == 0 && !(first && point == pass);
            if (is_move) place = {tree.follow(place.parent, {place.to_move, point}), opposite(place.to_move)};
            if (!comment.empty()) texts_.push_back({place.parent, std::nullopt, comment});
            if (tree.node_count() > max_tree_nodes) throw Failure{too_many_nodes()};

            if ((flags & flag::is_leaf) == 0 || forks.empty()) continue;
            place = forks.back();
            forks.pop_back();
        }
    }

    // The file names no encoding, so all its texts are decoded as one.
    Parsed<DecodedText> decode_texts(const std::string& encoding) {
        std::string joined;
        for (const Text& text : texts_) joined += ' ' + text.bytes + '\x01';
        auto decoded = decode_with_name(std::move(joined), encoding);
        if (!decoded) return decoded;
        std::string_view rest = decoded->text;
        for (const Text& text : texts_) {
            std::string own{trim(rest.substr(0, rest.find('\x01')))};
            rest.remove_prefix(std::min(rest.find('\x01'), rest.size()));
            rest.remove_prefix(rest.empty() ? 0 : 1);
            // A backspace parts a comment's first line from the others.
            std::ranges::replace(own, '\b', '\n');
            std::erase(own, '\r');
            Node& node = tree.at(text.node);
            if (text.label_at && !one_line(own).empty()) node.put(Mark{MarkKind::Label, *text.label_at, one_line(own)});
            if (!text.label_at) node.comment += (node.comment.empty() ? "" : "\n") + std::string{trim(own)};
        }
        return decoded;
    }

    GameTree tree{renlib_size};

private:
    struct Text {
        NodeId node;
        std::optional<Point> label_at;
        std::string bytes;
    };

    std::pair<unsigned, unsigned> take_pair() {
        if (rest_.size() < 2) throw Failure{Phrase("This library is cut off.")};
        const std::pair<unsigned, unsigned> pair{static_cast<unsigned char>(rest_[0]),
                                                 static_cast<unsigned char>(rest_[1])};
        rest_.remove_prefix(2);
        return pair;
    }

    // Takes pairs up to the first byte that `ends` the text, and that byte with it.
    std::string take_until(bool (*ends)(unsigned)) {
        std::string text;
        while (true) {
            const auto [first, second] = take_pair();
            for (const unsigned byte : {first, second}) {
                text += static_cast<char>(byte > 1 ? byte : ' ');
                if (ends(byte)) return text;
            }
        }
    }

    std::string take_text() {
        std::string text = take_until([](unsigned byte) { return byte == 0; });
        text.pop_back();
        return text;
    }

    // The oldest files are ASCII, with the top bit set in a text's last character.
    std::string take_old_text() {
        std::string text = take_until([](unsigned byte) { return byte >= 0x80; });
        text.back() = std::max(static_cast<char>(text.back() & 0x7F), ' ');
        return text;
    }

    std::string_view rest_;
    std::vector<Text> texts_;
};

}  // namespace

// The oldest files have no header, and begin with the move in the centre, which as text is an x.
bool looks_like_renlib(std::string_view bytes) {
    if (bytes.starts_with(renlib_signature)) return true;
    return bytes.starts_with('x') && bytes.size() % 2 == 0 && (bytes[1] & 0xE7) == 0;
}

Parsed<RecordFile> read_renlib(std::string_view bytes, const std::string& encoding) try {
    if (bytes.starts_with(renlib_signature)) {
        if (bytes.size() < renlib_header_bytes) return Phrase("This library is cut off.");
        if (static_cast<unsigned char>(bytes[8]) > 3)
            return Phrase("This library is from a RenLib that is newer than version 3.");
        bytes.remove_prefix(renlib_header_bytes);
    }
    RenlibReader reader{bytes};
    reader.read_nodes();
    const auto decoded = reader.decode_texts(encoding);
    if (!decoded) return decoded.error();

    Transcript transcript{.usual_rule = Rule::Renju, .tree = std::make_shared<const GameTree>(std::move(reader.tree))};
    for (const NodeId id : transcript.tree->line_through(root_node)) {
        if (const auto& move = transcript.tree->at(id).move) transcript.moves.push_back({move->point});
    }
    const auto transcribe = [transcript](std::optional<int> size) -> Parsed<Transcript> {
        if (size.value_or(renlib_size) != renlib_size) return Phrase("A RenLib library has a board of 15 lines.");
        return transcript;
    };
    return RecordFile{{{.transcribe = transcribe}}, decoded->encoding, decoded->assumed};
} catch (const Failure& failure) {
    return failure.phrase();
}

}  // namespace goldstone::gomoku
