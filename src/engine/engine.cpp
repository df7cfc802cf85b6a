#include "engine/engine.h"

#include <deque>
#include <thread>

#include "engine/root_search.h"

namespace goldstone::engine {
namespace {

using Clock = std::chrono::steady_clock;
constexpr int max_depth = 60;
constexpr int max_threads = 64;

// Decides after each iteration whether to stop. A changing best move or a falling score stretches the soft time limit.
class StopCondition {
public:
    explicit StopCondition(const Limits& limits) : limits_{limits} {}

    bool should_stop(const RootSearch& search, int depth, Clock::duration elapsed) {
        const RootMove& best = search.moves()[0];
        const bool proven = std::abs(best.value) > max_estimate;
        proven_depths_ = proven ? proven_depths_ + 1 : 0;
        instability_ = instability_ / 2 + (depth > 1 && best.cell != last_cell_ ? 0.6 : 0) +
                       (depth > 1 ? std::clamp((last_value_ - best.value) / 100.0, 0.0, 0.6) : 0);
        last_cell_ = best.cell;
        last_value_ = best.value;

        // A few more depths often find a quicker win or a longer defence.
        if (search.budget().exhausted() || proven_depths_ > 3 || best.value >= win_value - 3) return true;
        if (depth >= limits_.depth.value_or(max_depth)) return true;
        if (!limits_.soft_time) return false;
        if (search.moves().size() == 1 && limits_.allowed_moves.empty()) return true;
        return elapsed >= *limits_.soft_time * (0.7 + instability_);
    }

private:
    const Limits& limits_;
    int proven_depths_ = 0;
    double instability_ = 0;
    Cell last_cell_ = no_cell;
    int last_value_ = 0;
};

}  // namespace

struct Engine::Impl {
    Impl(Resources resources, const EngineConfig& config) : table{resources.table_bytes / 2} {
        const auto threads = static_cast<std::size_t>(std::clamp(resources.threads, 1, max_threads));
        while (searches.size() < threads) searches.emplace_back(table, resources.table_bytes / 2 / threads, config);
    }

    TranspositionTable table;
    std::deque<RootSearch> searches;
};

Engine::Engine(Resources resources, const EngineConfig& config) : impl_{std::make_unique<Impl>(resources, config)} {}
Engine::~Engine() = default;
Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;

void Engine::clear_table() {
    impl_->table.clear();
    for (RootSearch& search : impl_->searches) search.clear_cache();
}

SearchResult Engine::find_threat_win(const BoardState& state, Millis time, const std::stop_token& stop) {
    constexpr int most_threats = 24;
    impl_->table.new_search();
    RootSearch& search = impl_->searches[0];
    search.start(state, {}, {Clock::now() + time, SearchBudget::unlimited, stop});
    for (int threats = 0; threats <= most_threats && !search.moves().empty() && !search.budget().exhausted();
         ++threats) {
        search.find_forced_win(threats);
        if (const Score score{search.moves()[0].value}; score.wins_in()) return {search.principal_variation(), score};
    }
    return {};
}

SearchResult Engine::think(const BoardState& state, const Limits& limits, const std::stop_token& stop,
                           const std::function<void(const SearchResult&)>& on_depth) {
    const Clock::time_point start = Clock::now();
    const Clock::time_point deadline =
        limits.time ? start + std::min<Millis>(*limits.time, std::chrono::days{365}) : Clock::time_point::max();
    impl_->table.new_search();
    RootSearch& search = impl_->searches[0];
    search.start(state, limits.allowed_moves, {deadline, limits.nodes.value_or(SearchBudget::unlimited), stop});
    if (search.moves().empty()) return {};

    // Lazy SMP: the other threads contribute only by filling the table, and every second one starts a ply deeper.
    std::vector<std::jthread> workers;
    for (std::size_t i = 1; i < impl_->searches.size(); ++i) {
        workers.emplace_back([&, i](const std::stop_token& done) {
            RootSearch& worker = impl_->searches[i];
            worker.start(state, limits.allowed_moves, {deadline, SearchBudget::unlimited, done});
            for (int depth = 1 + static_cast<int>(i % 2); depth <= max_depth && !worker.budget().exhausted(); ++depth) {
                worker.deepen(depth);
            }
        });
    }

    int depth = 0;
    const auto current_result = [&] {
        return SearchResult{search.principal_variation(),
                            {search.moves()[0].value},
                            depth,
                            search.budget().nodes(),
                            std::chrono::duration_cast<Millis>(Clock::now() - start)};
    };
    StopCondition stop_condition{limits};
    do {
        search.deepen(++depth);
        if (on_depth && !search.budget().exhausted()) on_depth(current_result());
    } while (!stop_condition.should_stop(search, depth, Clock::now() - start));

    for (std::jthread& thread : workers) thread.request_stop();
    workers.clear();
    SearchResult result = current_result();
    for (std::size_t i = 1; i < impl_->searches.size(); ++i) result.nodes += impl_->searches[i].budget().nodes();
    return result;
}

}  // namespace goldstone::engine
