// A stream buffer that passes on what is written to it in pieces of a fixed size.
#pragma once

#include <functional>
#include <streambuf>
#include <string>
#include <string_view>

namespace goldstone::web {

class Pieces : public std::streambuf {
public:
    explicit Pieces(std::function<void(std::string_view)> pass_on) : pass_on_{std::move(pass_on)} { rewind(); }

    // What has not filled a piece yet.
    std::string_view rest() const { return {pbase(), pptr()}; }

private:
    int_type overflow(int_type next) override {
        pass_on_(rest());
        rewind();
        return next == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(next));
    }

    void rewind() { setp(piece_.data(), piece_.data() + piece_.size()); }

    std::function<void(std::string_view)> pass_on_;
    std::string piece_ = std::string(64 << 10, '\0');
};

}  // namespace goldstone::web
