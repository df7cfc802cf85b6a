// The move picker: hands out one position's moves, from the highest score down.
#pragma once

#include <algorithm>

#include "engine/position.h"

namespace goldstone::engine {

struct Move {
    Cell cell = no_cell;
    int score = 0;
};

// Few moves are ever asked for, so they are not sorted. The next band of scores is partitioned to the front, and the
// best is selected from that band.
class MovePicker {
public:
    MovePicker() = default;
    template <class ScoreOf>
    MovePicker(const Cells& cells, ScoreOf score_of) {
        for (const Cell cell : cells) add(cell, score_of(cell));
    }

    // All moves must be added before the first is taken.
    void add(Cell cell, int score) {
        const int packed = score * 1024 + cell;
        moves_[size_++] = packed;
        top_ = std::max(top_, packed);
    }

    int top_score() const { return top_ >> 10; }
    bool more() const { return next_ < size_; }

    Move next() {
        while (next_ == band_end_) open_band();
        std::swap(moves_[next_], *std::max_element(&moves_[next_], &moves_[band_end_]));
        const int packed = moves_[next_++];
        return {packed & 1023, packed >> 10};
    }

private:
    void open_band() {
        const int floor = top_ - ++bands_ * 250 * 1024;
        for (std::size_t i = band_end_; i < size_; ++i) {
            const int move = moves_[i];
            moves_[i] = moves_[band_end_];
            moves_[band_end_] = move;
            band_end_ += move > floor;
        }
    }

    std::size_t size_ = 0;
    std::size_t next_ = 0;
    std::size_t band_end_ = 0;
    int top_ = -(1 << 30);
    int bands_ = 0;
    std::array<int, gomoku::max_size * gomoku::max_size + 1> moves_;
};

}  // namespace goldstone::engine
