#include "fuzz/targets/targets.h"

namespace goldstone::fuzz {

std::span<const Target> targets() {
    static constexpr Target all[] = {
        {"requests", try_requests}, {"client", try_client},
#ifdef GOLDSTONE_SCREENS
        {"screens", try_screens},
#endif
        {"packets", try_packets},   {"discovery", try_discovery},
        {"numbers", try_number},    {"csv", try_csv},
        {"sgf", try_sgf},           {"psq", try_psq},
        {"pos", try_pos},           {"gomocup", try_gomocup},
        {"playok", try_playok},     {"c5", try_c5},
        {"sav", try_sav},           {"rif", try_rif},
        {"renlib", try_renlib},     {"xlsx", try_xlsx},
        {"xls", try_xls},
    };
    return all;
}

}  // namespace goldstone::fuzz
