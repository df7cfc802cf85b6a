// The look of every screen: colours, spacing and the type scale.
#pragma once

#include <cstdint>

#include "chart/palette.h"

namespace goldstone::ui {

struct Colour {
    std::uint32_t rgb = 0;
    float alpha = 1;

    constexpr Colour faded(float opacity) const { return {rgb, alpha * opacity}; }
    bool operator==(const Colour&) const = default;
};

// `from` at 0, `to` at 1.
constexpr Colour mix(Colour from, Colour to, float share) {
    std::uint32_t rgb = 0;
    for (const int shift : {0, 8, 16}) {
        const auto a = static_cast<float>((from.rgb >> shift) & 0xFF);
        const auto b = static_cast<float>((to.rgb >> shift) & 0xFF);
        rgb |= static_cast<std::uint32_t>(a + (b - a) * share) << shift;
    }
    return {rgb, from.alpha + (to.alpha - from.alpha) * share};
}

namespace colour {
inline constexpr Colour background{palette::background};
inline constexpr Colour card{palette::card};
inline constexpr Colour raised{palette::raised};
inline constexpr Colour line{palette::line};
inline constexpr Colour text{palette::text};
inline constexpr Colour muted{palette::muted};
inline constexpr Colour gold{palette::gold};  // the main action, the golden point, your turn
inline constexpr Colour teal{palette::teal};  // you
inline constexpr Colour red{palette::red};    // a loss or an error
inline constexpr Colour board{palette::board};
inline constexpr Colour bar{palette::bar};
inline constexpr Colour white{0xFFFFFF};
inline constexpr Colour black{0x000000};
inline constexpr Colour none{0, 0};
inline constexpr Colour faint = mix(muted, card, 0.35F);  // hints, and what is disabled
inline constexpr Colour mine = mix(card, teal, 0.16F);    // behind your own row
inline constexpr Colour ink = mix(board, black, 0.52F);   // lines and letters on the board
}  // namespace colour

namespace space {
inline constexpr float tight = 4;
inline constexpr float small = 8;
inline constexpr float medium = 12;
inline constexpr float gap = 16;      // between cards, and round the window's edge
inline constexpr float padding = 20;  // inside a card
inline constexpr float large = 32;
}  // namespace space

namespace height {
inline constexpr float line = 22;  // of caption or body text
inline constexpr float compact = 32;
inline constexpr float control = 40;
inline constexpr float row = 42;
inline constexpr float main_button = 48;
inline constexpr float top_bar = 56;
inline constexpr float number_field = 64;
}  // namespace height

namespace radius {
inline constexpr float control = 8;
inline constexpr float card = 10;
}  // namespace radius

enum class Align : std::uint8_t { Left, Centre, Right };

// Start from one in `type`, as in `type::body.in(colour::gold).right()`.
struct TextStyle {
    float size = 15;
    bool bold = false;
    Colour colour = colour::text;
    Align align = Align::Left;

    constexpr TextStyle in(Colour other) const { return {size, bold, other, align}; }
    constexpr TextStyle muted() const { return in(colour::muted); }
    constexpr TextStyle strong(bool on = true) const { return {size, on, colour, align}; }
    constexpr TextStyle sized(float other) const { return {other, bold, colour, align}; }
    constexpr TextStyle aligned(Align other) const { return {size, bold, colour, other}; }
    constexpr TextStyle centred() const { return aligned(Align::Centre); }
    constexpr TextStyle right() const { return aligned(Align::Right); }
    constexpr float line_height() const { return static_cast<float>(static_cast<int>(size * 1.47F)); }
};

namespace type {
inline constexpr TextStyle tiny{12, false, colour::muted};  // axes and column heads
inline constexpr TextStyle caption{13, false, colour::muted};
inline constexpr TextStyle small{14};  // tables and chat
inline constexpr TextStyle body{15};
inline constexpr TextStyle title{15, true};    // of a card
inline constexpr TextStyle heading{18, true};  // of a screen or dialog
inline constexpr TextStyle large{22, true};
inline constexpr TextStyle number{32, true};
inline constexpr TextStyle display{46, true};
inline constexpr TextStyle huge{80, true};  // this and the next are for a projector
inline constexpr TextStyle giant{160, true};
}  // namespace type

}  // namespace goldstone::ui
