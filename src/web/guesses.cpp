#include "web/guesses.h"

#include <algorithm>

namespace goldstone::web {
namespace {

constexpr Millis guess_cost{2000};
constexpr int guess_burst = 30;
constexpr std::size_t most_accounts = 1000;

}  // namespace

// Past the limit, newcomers share one account, so that taking more addresses wins nothing.
std::uint32_t Guesses::account_of(std::uint32_t address) const {
    return paid_until_.size() < most_accounts || paid_until_.contains(address) ? address : 0;
}

bool Guesses::allowed(std::uint32_t address, Time now) const {
    const auto found = paid_until_.find(account_of(address));
    return found == paid_until_.end() || found->second + guess_cost <= now + guess_burst * guess_cost;
}

void Guesses::count_wrong(std::uint32_t address, Time now) {
    std::erase_if(paid_until_, [now](const auto& account) { return account.second <= now; });
    paid_until_.try_emplace(account_of(address), now).first->second += guess_cost;
}

}  // namespace goldstone::web
