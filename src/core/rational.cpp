#include "core/rational.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/multiprecision/cpp_int.hpp>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <stdexcept>
#include <utility>

#include "core/decimal.h"

namespace goldstone {

namespace mp = boost::multiprecision;
using Integer = mp::number<mp::cpp_int_backend<256>, mp::et_off>;

struct Rational::Parts {
    Integer digits;
    Integer divisor = 1;
    int exponent = 0;
};

namespace {

using Parts = Rational::Parts;

// The parts of a value that fits 64 bits, as nearly every number of a game does. Arithmetic on these allocates nothing.
struct Small {
    std::int64_t digits;
    int exponent;
    std::int64_t divisor;
};

// Bounds the work that parsed text can cause. The exact G of 8,000 fractions has under 50,000 digits.
constexpr std::size_t max_parsed_length = 200'000;
constexpr std::size_t int64_digits = 18;

Integer ten_to(int exponent) {
    // The cached powers reach far enough to align 1e-300 with 100.
    static const auto small = [] {
        std::array<Integer, 400> powers{1};
        for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = powers[i - 1] * 10;
        return powers;
    }();
    const auto index = static_cast<unsigned>(exponent);
    return index < small.size() ? small[index] : mp::pow(Integer{10}, index);
}

bool fits_int64(const Integer& value) {
    return value >= -std::numeric_limits<std::int64_t>::max() && value <= std::numeric_limits<std::int64_t>::max();
}

// Divides up to `most` factors of `prime` out of a value that is not zero, and returns how many.
unsigned remove_factors(Integer& value, int prime, unsigned most = std::numeric_limits<unsigned>::max()) {
    unsigned count = 0;
    for (; count < most && value % prime == 0; ++count) value /= prime;
    return count;
}

// The numerator and the denominator.
std::pair<Integer, Integer> lowest_terms(Parts a) {
    if (a.exponent >= 0) return {a.digits * ten_to(a.exponent), a.divisor};
    const auto tens = static_cast<unsigned>(-a.exponent);
    const unsigned twos = tens - remove_factors(a.digits, 2, tens);
    const unsigned fives = tens - remove_factors(a.digits, 5, tens);
    return {a.digits, a.divisor * mp::pow(Integer{5}, fives) << twos};
}

// The greatest common divisor. Dividing once first makes the common case, a huge number and a small one, linear.
Integer common_factor(const Integer& a, const Integer& b) {
    if (a == 1 || b == 1) return 1;
    const Integer x = mp::abs(a);
    const Integer y = mp::abs(b);
    if (x == 0 || y == 0) return x + y;
    return x > y ? mp::gcd(y, Integer{x % y}) : mp::gcd(x, Integer{y % x});
}

void cancel(Integer& a, Integer& b) {
    const Integer factor = common_factor(a, b);
    if (factor == 1) return;
    a /= factor;
    b /= factor;
}

void align(Parts& a, Parts& b) {
    if (a.digits == 0) a.exponent = b.exponent;
    if (b.digits == 0) b.exponent = a.exponent;
    if (a.exponent == b.exponent) return;
    Parts& higher = a.exponent > b.exponent ? a : b;
    higher.digits *= ten_to(std::abs(a.exponent - b.exponent));
    higher.exponent = std::min(a.exponent, b.exponent);
}

// Knuth's addition (TAOCP 4.5.1), which only takes common factors with the shared part of the divisors.
Parts add(Parts a, Parts b) {
    align(a, b);
    if (a.divisor == 1 && b.divisor == 1) return {a.digits + b.digits, 1, a.exponent};
    Integer shared = common_factor(a.divisor, b.divisor);
    if (shared == 1) return {a.digits * b.divisor + b.digits * a.divisor, a.divisor * b.divisor, a.exponent};
    a.divisor /= shared;
    b.divisor /= shared;
    Integer digits = a.digits * b.divisor + b.digits * a.divisor;
    cancel(digits, shared);
    return {digits, a.divisor * b.divisor * shared, a.exponent};
}

Parts multiply(Parts a, Parts b) {
    cancel(a.digits, b.divisor);
    cancel(b.digits, a.divisor);
    return {a.digits * b.digits, a.divisor * b.divisor, a.exponent + b.exponent};
}

Parts invert(const Parts& a) {
    Integer divisor = mp::abs(a.digits);
    const unsigned twos = remove_factors(divisor, 2);
    const unsigned fives = remove_factors(divisor, 5);
    return {(a.divisor * mp::pow(Integer{5}, twos) << fives) * a.digits.sign(), divisor,
            -a.exponent - static_cast<int>(twos + fives)};
}

// The digits of `a`, scaled to the common divisor and exponent of `a` and `b`. Returns nothing unless two such results
// can be added without overflow.
std::optional<std::int64_t> scaled(const Small& a, const Small& b) {
    constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max() / 2;
    std::int64_t digits = a.digits;
    for (int exponent = a.exponent; exponent > b.exponent && digits != 0; --exponent) {
        if (std::abs(digits) > most / 10) return std::nullopt;
        digits *= 10;
    }
    if (std::abs(digits) > (b.divisor == 1 ? most : most / b.divisor)) return std::nullopt;
    return digits * b.divisor;
}

std::optional<Small> add(const Small& a, const Small& b) {
    const auto x = scaled(a, b);
    const auto y = scaled(b, a);
    if (!x || !y || (a.divisor != 1 && b.divisor != 1)) return std::nullopt;
    // Adding a decimal to a fraction in lowest terms leaves its divisor as it is.
    Small sum{*x + *y, std::min(a.exponent, b.exponent), a.divisor * b.divisor};
    if (sum.digits == 0) return Small{0, 0, 1};
    for (; sum.digits % 10 == 0; ++sum.exponent) sum.digits /= 10;
    return sum;
}

std::string integer_text(const Integer& value) {
    return fits_int64(value) ? std::to_string(static_cast<std::int64_t>(value)) : value.str();
}

decimal::Number round_to_digits(Small a, int count) {
    constexpr std::int64_t billion = 1'000'000'000;
    std::string digits = std::to_string(std::abs(a.digits) / a.divisor);
    std::int64_t remainder = std::abs(a.digits) % a.divisor;
    for (; remainder != 0 && std::ssize(digits) <= count; a.exponent -= 9) {
        digits.append(std::to_string(billion + remainder * billion / a.divisor), 1);
        digits.erase(0, digits.find_first_not_of('0'));
        remainder = remainder * billion % a.divisor;
    }
    return decimal::rounded({a.digits < 0, std::move(digits), a.exponent}, count, remainder != 0);
}

decimal::Number round_to_digits(Parts a, int count) {
    Integer quotient = mp::abs(a.digits);
    Integer remainder;
    // Scale so that the quotient has a digit or two more than is asked for: it starts above 2^(bits - 1).
    const double bits = static_cast<double>(mp::msb(quotient)) - static_cast<double>(mp::msb(a.divisor));
    const int shift = count - static_cast<int>(std::floor((bits - 1) * std::log10(2.0) - 1e-6));
    if (a.divisor != 1 || shift < 0) {
        (shift > 0 ? quotient : a.divisor) *= ten_to(std::abs(shift));
        mp::divide_qr(Integer{quotient}, a.divisor, quotient, remainder);
        a.exponent -= shift;
    }
    return decimal::rounded({a.digits < 0, integer_text(quotient), a.exponent}, count, remainder != 0);
}

}  // namespace

Rational::Rational(std::int64_t whole) : digits_{whole} {
    if (whole == std::numeric_limits<std::int64_t>::min()) *this = from({whole});
    for (; digits_ != 0 && digits_ % 10 == 0; ++exponent_) digits_ /= 10;
}

Rational Rational::from(Parts parts) {
    Rational value;
    if (parts.digits == 0) return value;
    parts.exponent += static_cast<int>(remove_factors(parts.digits, 10));
    if (fits_int64(parts.digits) && parts.divisor <= std::numeric_limits<std::uint32_t>::max()) {
        value.digits_ = static_cast<std::int64_t>(parts.digits);
        value.divisor_ = static_cast<std::uint32_t>(parts.divisor);
        value.exponent_ = parts.exponent;
    } else {
        value.large_ = std::make_shared<const Parts>(std::move(parts));
    }
    return value;
}

Parts Rational::parts() const { return large_ ? *large_ : Parts{digits_, divisor_, exponent_}; }

Rational Rational::power_of_ten(int exponent) {
    Rational value{1};
    value.exponent_ = exponent;
    return value;
}

int Rational::sign() const { return large_ ? large_->digits.sign() : (digits_ > 0) - (digits_ < 0); }

bool Rational::is_decimal() const { return large_ ? large_->divisor == 1 : divisor_ == 1; }

Rational Rational::denominator() const { return from({lowest_terms(parts()).second}); }

Rational operator+(const Rational& a, const Rational& b) {
    const auto sum = a.large_ || b.large_
                         ? std::nullopt
                         : add(Small{a.digits_, a.exponent_, a.divisor_}, Small{b.digits_, b.exponent_, b.divisor_});
    if (!sum) return Rational::from(add(a.parts(), b.parts()));
    Rational value;
    value.digits_ = sum->digits;
    value.exponent_ = sum->exponent;
    value.divisor_ = static_cast<std::uint32_t>(sum->divisor);
    return value;
}

Rational operator-(const Rational& a, const Rational& b) {
    if (!b.large_) {
        Rational opposite = b;
        opposite.digits_ = -b.digits_;
        return a + opposite;
    }
    Parts negated = b.parts();
    negated.digits = -negated.digits;
    return Rational::from(add(a.parts(), std::move(negated)));
}

Rational operator*(const Rational& a, const Rational& b) { return Rational::from(multiply(a.parts(), b.parts())); }

Rational operator/(const Rational& a, const Rational& b) {
    if (b.sign() == 0) throw std::domain_error("division by zero");
    return Rational::from(multiply(a.parts(), invert(b.parts())));
}

std::strong_ordering operator<=>(const Rational& a, const Rational& b) {
    if (a.sign() != b.sign()) return a.sign() <=> b.sign();
    if (!a.large_ && !b.large_) {
        const Small left{a.digits_, a.exponent_, a.divisor_};
        const Small right{b.digits_, b.exponent_, b.divisor_};
        if (const auto p = scaled(left, right), q = scaled(right, left); p && q) return *p <=> *q;
    }
    Parts x = a.parts();
    Parts y = b.parts();
    align(x, y);
    if (x.divisor == y.divisor) return x.digits.compare(y.digits) <=> 0;
    return (x.digits * y.divisor).compare(y.digits * x.divisor) <=> 0;
}

bool operator==(const Rational& a, const Rational& b) {
    if (a.large_ || b.large_) return (a <=> b) == std::strong_ordering::equal;
    return a.digits_ == b.digits_ && a.exponent_ == b.exponent_ && a.divisor_ == b.divisor_;
}

std::optional<Rational> Rational::parse(std::string_view text) {
    if (text.size() > max_parsed_length) return std::nullopt;
    if (const auto slash = text.find('/'); slash != std::string_view::npos) {
        const std::string_view below = text.substr(slash + 1);
        if (below.find_first_of("/+-") != std::string_view::npos) return std::nullopt;
        const auto p = parse(text.substr(0, slash));
        const auto q = parse(below);
        if (!p || !q || q->sign() == 0) return std::nullopt;
        return *p / *q;
    }
    const auto read = decimal::read(text);
    if (!read) return std::nullopt;
    if (read->digits.empty()) return Rational{};
    const int sign = read->negative ? -1 : 1;
    if (read->digits.size() > int64_digits) return from({Integer{read->digits} * sign, 1, read->exponent});
    Rational value;
    std::from_chars(read->digits.data(), read->digits.data() + read->digits.size(), value.digits_);
    value.digits_ *= sign;
    value.exponent_ = read->exponent;
    return value;
}

std::string Rational::text() const {
    if (!large_ && divisor_ == 1) return decimal::write({digits_ < 0, std::to_string(std::abs(digits_)), exponent_});
    std::string fraction = exact();
    if (!is_decimal()) return fraction;
    std::string written = decimal::write({sign() < 0, integer_text(mp::abs(large_->digits)), large_->exponent});
    return fraction.size() < written.size() ? fraction : written;
}

std::string Rational::exact() const {
    // The denominator of a small decimal is a few digits and then zeros, which needs no large arithmetic.
    if (!large_ && divisor_ == 1 && exponent_ < 0) {
        const int prime = digits_ % 2 == 0 ? 2 : 5;
        std::int64_t p = digits_;
        int cancelled = 0;
        for (; cancelled < -exponent_ && p % prime == 0; ++cancelled) p /= prime;
        const auto zeros = static_cast<std::size_t>(-exponent_ - cancelled);
        std::string written;
        written.reserve(2 * int64_digits + zeros);
        written.append(std::to_string(p)).append("/");
        written += cancelled == 0 ? "1" : integer_text(mp::pow(Integer{10 / prime}, static_cast<unsigned>(cancelled)));
        written.append(zeros, '0');
        return written;
    }
    const auto [p, q] = lowest_terms(parts());
    return q == 1 ? integer_text(p) : integer_text(p) + "/" + integer_text(q);
}

std::string Rational::digits(int count) const {
    if (sign() == 0) return "0";
    return decimal::write(large_ ? round_to_digits(*large_, count)
                                 : round_to_digits(Small{digits_, exponent_, divisor_}, count));
}

double Rational::to_double() const {
    // Both operands are exact as doubles, so the quotient is rounded once.
    if (!large_ && std::abs(digits_) < std::int64_t{1} << 53 && exponent_ <= 0 && exponent_ >= -22) {
        double power = 1;
        for (int i = 0; i > exponent_; --i) power *= 10;
        return static_cast<double>(digits_) / power / divisor_;
    }
    // strtod rounds correctly. Its text has no decimal point, such as -125e-300, so the locale makes no difference.
    std::array<char, 40> text{};
    if (large_) {
        const decimal::Number leading = round_to_digits(*large_, 20);
        fmt::format_to(text.data(), "{}{}e{}", leading.negative ? "-" : "", leading.digits, leading.exponent);
    } else {
        fmt::format_to(text.data(), "{}e{}", digits_, exponent_);
    }
    const double value = std::strtod(text.data(), nullptr);
    return value == 0 ? 0 : value / divisor_;  // never -0
}

double Rational::approximate() const {
    constexpr int reach = 300;
    if (large_ || std::abs(exponent_) > reach) return to_double();
    // MinGW's pow is a hundred units out at such powers.
    static const auto powers = [] {
        std::array<double, 2 * reach + 1> all{};
        for (std::size_t i = 0; i < all.size(); ++i) all[i] = power_of_ten(static_cast<int>(i) - reach).to_double();
        return all;
    }();
    const int index = exponent_ + reach;
    return static_cast<double>(digits_) * powers[static_cast<std::size_t>(index)] / divisor_;
}

}  // namespace goldstone
