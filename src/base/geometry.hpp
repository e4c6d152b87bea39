#pragma once

#include <cstddef>

namespace juliascope {

struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] std::size_t area() const { return static_cast<std::size_t>(width) * height; }
    bool operator==(const Size&) const = default;
};

/// A part of a frame, in pixels. Row 0 is on top.
struct Rect {
    int x = 0;
    int y = 0;
    Size size;

    bool operator==(const Rect&) const = default;
};

template <typename Integer>
constexpr Integer divideUp(Integer value, Integer divisor) {
    return (value + divisor - 1) / divisor;
}

template <typename Integer>
constexpr Integer roundUp(Integer value, Integer multiple) {
    return divideUp(value, multiple) * multiple;
}

}  // namespace juliascope
