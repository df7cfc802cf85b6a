#include "hall/effects.h"

namespace goldstone::hall {
namespace {

template <class T>
void append(std::vector<T>& to, std::vector<T>& from) {
    to.insert(to.end(), std::make_move_iterator(from.begin()), std::make_move_iterator(from.end()));
}

}  // namespace

Effects& Effects::operator+=(Effects more) {
    append(records, more.records);
    append(letters, more.letters);
    append(closes, more.closes);
    return *this;
}

Effects operator+(Effects a, Effects b) {
    a += std::move(b);
    return a;
}

Effects storing(protocol::Record record) {
    Effects effects;
    effects.records.push_back(std::move(record));
    return effects;
}

Effects sending(std::vector<ConnectionId> to, protocol::Message message) {
    Effects effects;
    if (!to.empty()) effects.letters.push_back({std::move(to), std::move(message)});
    return effects;
}

}  // namespace goldstone::hall
