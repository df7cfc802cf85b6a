#include "engine/threat_search.h"

#include "engine/move_picker.h"
#include "engine/score.h"

namespace goldstone::engine {
namespace {

// Changes a position's key, so that VCT's table entries stay apart from those of the full search.
constexpr std::uint64_t vct_key_salt = 0x9E37'79B9'7F4A'7C15;
constexpr std::uint64_t vcf_nodes_in_vct = 200;

}  // namespace

void ThreatSearch::play(Cell cell) {
    position_.play(cell);
    budget_.count_node();
}

bool ThreatSearch::limit_reached(std::uint64_t node_limit) const {
    return budget_.nodes() >= node_limit || budget_.exhausted() || position_.ply() >= max_ply - 8;
}

Win ThreatSearch::find_vcf(std::uint64_t nodes) {
    vcf_node_limit_ = budget_.nodes() + nodes;
    return fours_after(no_cell);
}

// A four is worth making if it makes another four possible, alone or with a second four on one of its lines.
bool ThreatSearch::four_has_follow_up(Cell cell) const {
    const Stone mover = position_.mover();
    const LineShapes line_shapes = position_.line_shapes(mover, cell);
    bool has_follow_up =
        position_.role(mover) == Role::RenjuWhite &&
        position_.count(Stone::Black, Threat::Foul) + position_.count(Stone::Black, Threat::ThreeThree) > 0;
    for (int direction = 0; direction < 4 && !has_follow_up; ++direction) {
        const Shape shape = line_shapes.along(direction);
        if (shape < Shape::ClosedTwo) continue;
        if (shape >= Shape::ClosedThree && shape < Shape::Four) return true;
        position_.each_free_along(cell, direction, reach - 1, [&](int offset) {
            const Cell other = cell + offset * cell_steps[direction];
            has_follow_up |= position_.threat(mover, other) >= Threat::Four &&
                             position_.line_shapes(mover, other).along(direction) < Shape::Four;
        });
    }
    return has_follow_up;
}

Win ThreatSearch::fours_after(Cell last) {
    if (const Win win = quick_win(position_)) return win;
    const Stone mover = position_.mover();
    if (!position_.can_make_four(mover) || limit_reached(vcf_node_limit_)) return {};
    if (must_block(position_)) {
        const Cell block = five_to_block(position_);
        if (cannot_block(position_) || position_.threat(mover, block) < Threat::Four) return {};
        return {four_wins_in(block), block};
    }
    Win win;
    for (const Threat four : {Threat::FourThree, Threat::FourPlus, Threat::Four}) {
        position_.each(mover, four, [&](Cell cell) {
            if (win || (four != Threat::FourThree && last != no_cell && !in_line(cell, last))) return;
            if (four_has_follow_up(cell) && !position_.is_foul(mover, cell)) win = {four_wins_in(cell), cell};
        });
    }
    return win;
}

int ThreatSearch::four_wins_in(Cell cell) {
    play(cell);
    int plies = 3;
    if (!cannot_block(position_)) {
        play(five_to_block(position_));
        const Win rest = fours_after(cell);
        plies = rest ? rest.plies + 2 : 0;
        position_.undo();
    }
    position_.undo();
    return plies;
}

Win ThreatSearch::find_vct(int threats, std::uint64_t nodes) {
    vct_node_limit_ = budget_.nodes() + nodes;
    return attack(threats, no_cell, no_cell);
}

// After the first, a threat must be in line with one of the two before it: the others could have been made earlier.
void ThreatSearch::list_attacks(Cell last, Cell before_last, Cells& cells) {
    const Stone mover = position_.mover();
    if (list_defences(position_, cells) > 0) {
        cells.keep_if([&](Cell cell) { return position_.threat(mover, cell) >= Threat::Two; });
        return;
    }
    for (auto threat = static_cast<std::uint8_t>(Threat::TwoPlus); Threat{threat} <= Threat::FourThree; ++threat) {
        position_.each(mover, Threat{threat}, [&](Cell cell) {
            if (last != no_cell && !in_line(cell, last) && !in_line(cell, before_last)) return;
            if (Threat{threat} != Threat::Four || four_has_follow_up(cell)) cells.add(cell);
        });
    }
}

Win ThreatSearch::attack(int threats, Cell last, Cell before_last) {
    if (const Win win = quick_win(position_)) return win;
    if (limit_reached(vct_node_limit_)) return {};
    if (must_block(position_)) {
        if (cannot_block(position_)) return {};
        const Cell block = five_to_block(position_);
        play(block);
        const int plies = longest_defence(threats, last, before_last);
        position_.undo();
        return {plies > 0 ? plies + 1 : 0, block};
    }
    const std::uint64_t key = position_.key() ^ vct_key_salt;
    if (const auto cached = table_.find(key)) {
        if (cached->value > 0 && cached->move != no_cell && position_.is_free(cached->move))
            return {cached->value, cached->move};
        if (cached->depth >= threats) return {};
    }

    Win win = find_vcf(vcf_nodes_in_vct);
    if (!win && threats > 0) {
        Cells cells;
        list_attacks(last, before_last, cells);
        const Policy policy = accumulator_.policy(MoveContext::Free, cells);
        MovePicker moves{cells, [&](Cell cell) { return policy.of(cell); }};
        while (!win && moves.more()) {
            const Move move = moves.next();
            if (position_.is_foul(position_.mover(), move.cell)) continue;
            // An unlikely threat counts as more than one.
            const int left = threats - 1 - (moves.top_score() - move.score) / (3 * policy_per_logit / 2);
            if (left < 0) break;
            play(move.cell);
            if (const int plies = longest_defence(left, move.cell, last)) win = {plies + 1, move.cell};
            position_.undo();
        }
    }
    if (win) {
        table_.store(key, {win.first, win.plies, 100, Bound::Exact});
        table_.store(position_.key(), {win.first, win_value - win.plies, 100, Bound::Lower});
    } else if (!limit_reached(vct_node_limit_)) {
        table_.store(key, {no_cell, 0, threats, Bound::Upper});
    }
    return win;
}

// The length in plies of the longest defence, or 0 if some defence holds.
int ThreatSearch::longest_defence(int threats, Cell last, Cell before_last) {
    if (quick_win(position_)) return 0;
    Cells cells;
    int longest = 2;
    if (must_block(position_)) {
        if (!cannot_block(position_)) cells.add(five_to_block(position_));
    } else if (longest = list_defences(position_, cells); longest == 0) {
        return 0;
    }
    const Policy policy = accumulator_.policy(MoveContext::Defending, cells);
    for (MovePicker moves{cells, [&](Cell cell) { return policy.of(cell); }}; moves.more();) {
        const Cell cell = moves.next().cell;
        if (position_.is_foul(position_.mover(), cell)) continue;
        play(cell);
        const Win win = attack(threats, last, before_last);
        position_.undo();
        if (!win) return 0;
        longest = std::max(longest, win.plies + 1);
    }
    return longest;
}

}  // namespace goldstone::engine
