#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "protocol/codec.h"
#include "protocol/schema.h"

namespace goldstone::protocol {
namespace {

// Appends to one string rather than building a tree first: a host writes thousands of these a round.
class Writer {
public:
    template <class T>
    std::string document(const T& value) && {
        text_ = R"({"type":")";
        text_.append(T::type).append("\"");
        members(value);
        return std::move(text_);
    }

    template <class... Fields>
    void operator()([[maybe_unused]] std::string_view list, const Fields&... fields) {
        (member(take_name(list), fields), ...);
    }

private:
    template <class T>
    void members(const T& value) {
        // One list of fields serves reading and writing; nothing is changed here.
        visit_fields(const_cast<T&>(value), *this);
        text_ += '}';
    }

    template <class T>
    void member(std::string_view name, const T& value) {
        if (text_.back() != '{') text_ += ',';
        text_.append("\"").append(name).append("\":");
        write(value);
    }
    template <class T>
    void member(std::string_view name, const std::optional<T>& value) {
        if (value) member(name, *value);
    }

    void write(const std::string& value) {
        const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
        if (std::all_of(value.begin(), value.end(), plain)) {
            text_.append("\"").append(value).append("\"");
        } else {
            text_ += nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
        }
    }
    void write(bool value) { text_ += value ? "true" : "false"; }
    void write(double value) { text_ += fmt::format("{}", value); }
    void write(Millis value) { write(value.count()); }
    void write(Time value) { write(value.time_since_epoch()); }
    void write(Timestamp value) { write(iso8601(value)); }
    void write(const golden::Rational& value) { write(value.text()); }
    void write(gomoku::Point value) { write(gomoku::to_text(value)); }

    template <class T>
    void write(const std::vector<T>& values) {
        text_ += '[';
        for (const T& value : values) {
            if (&value != values.data()) text_ += ',';
            write(value);
        }
        text_ += ']';
    }

    template <class T>
    void write(const T& value) {
        if constexpr (std::is_integral_v<T>) {
            text_ += std::to_string(value);
        } else if constexpr (requires { names_of(value); }) {
            write(std::string{names_of(value).at(static_cast<std::size_t>(value))});
        } else if constexpr (std::is_enum_v<T>) {
            write(number_of(value));
        } else {
            text_ += '{';
            members(value);
        }
    }

    std::string text_;
};

constexpr auto write_document = [](const auto& value) { return Writer{}.document(value); };

}  // namespace

std::string encode(const Request& request) { return std::visit(write_document, request); }
std::string encode(const Message& message) { return std::visit(write_document, message); }
std::string encode(const Record& record) { return std::visit(write_document, record); }
std::string encode(const Advert& advert) { return write_document(advert); }

Channel channel_of(const Request& request) {
    return std::holds_alternative<Say>(request) ? Channel::Chat : Channel::Game;
}

Channel channel_of(const Message& message) {
    if (std::holds_alternative<Chat>(message)) return Channel::Chat;
    const bool page = std::holds_alternative<HistoryPage>(message) || std::holds_alternative<RoundPage>(message) ||
                      std::holds_alternative<DataPage>(message);
    return page ? Channel::Bulk : Channel::Game;
}

}  // namespace goldstone::protocol
