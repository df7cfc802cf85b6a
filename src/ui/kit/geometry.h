// Points and rectangles in logical pixels. Screens lay themselves out by cutting pieces off a Rect.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace goldstone::ui {

struct Point {
    float x = 0;
    float y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator*(float factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;
};

struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    static constexpr Rect around(Point centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    constexpr float right() const { return x + w; }
    constexpr float bottom() const { return y + h; }
    constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
    constexpr bool empty() const { return w <= 0 || h <= 0; }
    constexpr bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }

    // Each cut returns a strip and takes it, and then `gap`, off this rectangle. No size ever goes negative.
    constexpr Rect cut_top(float height, float gap = 0) {
        const Rect strip{x, y, w, within(height, h)};
        const float taken = within(strip.h + gap, h);
        y += taken;
        h -= taken;
        return strip;
    }
    constexpr Rect cut_bottom(float height, float gap = 0) {
        const Rect strip{x, bottom() - within(height, h), w, within(height, h)};
        h -= within(strip.h + gap, h);
        return strip;
    }
    constexpr Rect cut_left(float width, float gap = 0) {
        const Rect strip{x, y, within(width, w), h};
        const float taken = within(strip.w + gap, w);
        x += taken;
        w -= taken;
        return strip;
    }
    constexpr Rect cut_right(float width, float gap = 0) {
        const Rect strip{right() - within(width, w), y, within(width, w), h};
        w -= within(strip.w + gap, w);
        return strip;
    }

    // One of `count` equal parts.
    constexpr Rect column(std::size_t index, std::size_t count, float gap = 0) const {
        const float step = (w + gap) / static_cast<float>(count);
        return {x + step * static_cast<float>(index), y, std::max(step - gap, 0.0F), h};
    }
    constexpr Rect row(std::size_t index, std::size_t count, float gap = 0) const {
        const float step = (h + gap) / static_cast<float>(count);
        return {x, y + step * static_cast<float>(index), w, std::max(step - gap, 0.0F)};
    }

    // All the parts at once: `auto [left, right] = area.columns<2>(space::gap);`
    template <std::size_t N>
    constexpr std::array<Rect, N> columns(float gap = 0) const {
        std::array<Rect, N> parts;
        for (std::size_t i = 0; i < N; ++i) parts[i] = column(i, N, gap);
        return parts;
    }
    template <std::size_t N>
    constexpr std::array<Rect, N> rows(float gap = 0) const {
        std::array<Rect, N> parts;
        for (std::size_t i = 0; i < N; ++i) parts[i] = row(i, N, gap);
        return parts;
    }

    // A negative inset grows it.
    constexpr Rect inset(float dx, float dy) const {
        return around(centre(), std::max(w - 2 * dx, 0.0F), std::max(h - 2 * dy, 0.0F));
    }
    constexpr Rect inset(float all) const { return inset(all, all); }
    constexpr Rect moved(float dx, float dy) const { return {x + dx, y + dy, w, h}; }

    // In the middle of this one, and no larger than it.
    constexpr Rect centred(float width, float height) const {
        return around(centre(), within(width, w), within(height, h));
    }
    constexpr Rect middle(float height) const { return centred(w, height); }
    constexpr Rect square() const { return centred(std::min(w, h), std::min(w, h)); }

    constexpr Rect intersection(Rect other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::max(std::min(right(), other.right()) - left, 0.0F),
                std::max(std::min(bottom(), other.bottom()) - top, 0.0F)};
    }

    bool operator==(const Rect&) const = default;

private:
    static constexpr float within(float wanted, float limit) { return std::max(std::min(wanted, limit), 0.0F); }
};

}  // namespace goldstone::ui
