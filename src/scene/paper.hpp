#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "base/geometry.hpp"

namespace juliascope {

struct Paper {
    std::string_view name;
    double shortSide = 0;  ///< In millimetres.
    double longSide = 0;

    /// Of a picture that fills it.
    [[nodiscard]] Size pixels(int dpi, bool upright) const;
};

constexpr double millimetresInInch = 25.4;

constexpr auto papers = std::to_array<Paper>({{"A6", 105, 148},
                                              {"A5", 148, 210},
                                              {"A4", 210, 297},
                                              {"A3", 297, 420},
                                              {"A2", 420, 594},
                                              {"A1", 594, 841},
                                              {"A0", 841, 1189},
                                              {"Letter", 215.9, 279.4},
                                              {"Tabloid", 279.4, 431.8},
                                              {"8 x 10 in", 203.2, 254},
                                              {"18 x 24 in", 457.2, 609.6},
                                              {"24 x 36 in", 609.6, 914.4},
                                              {"50 x 70 cm", 500, 700},
                                              {"50 x 50 cm", 500, 500}});

/// The index of the one that such a picture fills, either way up.
std::optional<int> paperOf(Size size, int dpi);

}  // namespace juliascope
