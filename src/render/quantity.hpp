#pragma once

#include <array>
#include <string_view>

namespace juliascope {

/// What a script can have of each pixel, in place of its colour.
enum class Quantity {
    Count,     ///< An int32, which is -1 where there is no escape. The others are NaN there.
    Smooth,    ///< A double.
    Distance,  ///< A float, in pixels.
    Final,     ///< The last point, as two floats.
};
constexpr std::array<std::string_view, 4> quantityNames{"count", "smooth", "distance", "final"};
/// As NumPy names them.
constexpr std::array<std::string_view, 4> quantityTypes{"<i4", "<f8", "<f4", "<c8"};

constexpr std::size_t bytesOf(Quantity quantity) {
    return quantity == Quantity::Smooth || quantity == Quantity::Final ? 8 : 4;
}

}  // namespace juliascope
