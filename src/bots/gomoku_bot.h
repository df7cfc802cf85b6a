// A bot that plays gomoku by quick match, and takes any challenge or offer that a good sport would.
#pragma once

#include "bots/bot.h"
#include "core/random.h"

namespace goldstone::bots {

class GomokuBot : public Bot {
public:
    struct Plan {
        int games = 1;  // 0 plays until stopped
        int level = 4;
        std::uint64_t seed = 0;
        Millis think{};
        std::optional<gomoku::Options> options;  // otherwise any
    };

    explicit GomokuBot(Plan plan) : plan_{plan}, random_{Random{plan.seed}.next()} {}

    std::optional<Time> act(client::Client& client, const Company& company, Time now) override;
    bool finished() const override { return finished_; }

private:
    void play(client::Client& client, Time now, std::optional<Time>& wake);
    void seek(client::Client& client, const Company& company, Time now, std::optional<Time>& wake);

    Plan plan_;
    Random random_;
    Chore move_;
    Chore answer_;
    Chore seek_;
    Chore challenge_;
    bool finished_ = false;
};

}  // namespace goldstone::bots
