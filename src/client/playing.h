// What part a client has in a gomoku game that is under way.
#pragma once

#include "client/client.h"

namespace goldstone::client {

// As a player or as a spectator.
inline bool is_at_running_game(const State& state) {
    return state.table && state.table->state.phase == protocol::TablePhase::Playing;
}

inline bool is_playing_gomoku(const State& state) {
    return is_at_running_game(state) && state.table->side_of(state.me.player);
}

}  // namespace goldstone::client
