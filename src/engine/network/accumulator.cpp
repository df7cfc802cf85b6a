#include "engine/network/accumulator.h"

namespace goldstone::engine {

void Accumulator::start() {
    for (Frame& frame : frames_) frame.key = 0;
    frames_[0].key = position_.key();
    frames_[0].has_value = false;
    Activations& activations = frames_[0].activations;
    activations.point_sum = {};
    activations.lines.assign(line_count(position_.size()), evaluator_.shared().empty_line);
    Cells cells;
    position_.all_free(cells);
    for (const Cell cell : cells) {
        const Position::Change change{{}, position_.state(cell), cell};
        apply_changes(evaluator_, position_, {&change, 1}, activations);
    }
}

const Activations& Accumulator::update() {
    const int now = position_.ply();
    if (std::ssize(frames_) <= now) frames_.resize(static_cast<std::size_t>(now) + 1);
    int ply = now;
    while (frames_[ply].key != position_.key_at(ply)) --ply;
    while (++ply <= now) {
        Frame& frame = frames_[ply];
        frame.key = position_.key_at(ply);
        frame.has_value = false;
        frame.activations.point_sum = frames_[ply - 1].activations.point_sum;
        frame.activations.lines = frames_[ply - 1].activations.lines;
        apply_changes(evaluator_, position_, position_.changes_at(ply), frame.activations);
    }
    Frame& frame = frames_[now];
    if (!std::exchange(frame.has_value, true)) run_value_head(evaluator_, position_, frame.activations);
    return frame.activations;
}

Policy Accumulator::policy(MoveContext context, const Cells& cells) {
    Policy policy;
    run_policy_head(evaluator_, position_, update(), context, cells, policy.scores_.data());
    return policy;
}

}  // namespace goldstone::engine
