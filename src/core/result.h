// A value, or the reason why there is none.
#pragma once

#include <type_traits>
#include <utility>
#include <variant>

#include "core/phrase.h"
#include "core/refusal.h"

namespace goldstone {

template <class T, class Error = Refusal>
class [[nodiscard]] Result {
public:
    Result(T value) : outcome_{std::in_place_index<0>, std::move(value)} {}
    Result(Error error) : outcome_{std::in_place_index<1>, std::move(error)} {}

    explicit operator bool() const { return outcome_.index() == 0; }

    T& operator*() & { return std::get<0>(outcome_); }
    const T& operator*() const& { return std::get<0>(outcome_); }
    T operator*() && { return std::get<0>(std::move(outcome_)); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    const Error& error() const { return std::get<1>(outcome_); }
    bool is(const Error& error) const { return !*this && this->error() == error; }

private:
    std::variant<T, Error> outcome_;
};

// What was read from a file or from typing, or a sentence on what is wrong with it.
template <class T>
using Parsed = Result<T, Phrase>;

// Several lambdas as one visitor of a std::variant.
template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

}  // namespace goldstone
