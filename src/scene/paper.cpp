#include "scene/paper.hpp"

#include <algorithm>
#include <cmath>

#include "scene/scene.hpp"

namespace juliascope {

Size Paper::pixels(int dpi, bool upright) const {
    const auto along = [&](double millimetres) {
        return std::clamp(static_cast<int>(std::lround(millimetres / millimetresInInch * dpi)), 1,
                          maxSide);
    };
    return upright ? Size{along(shortSide), along(longSide)}
                   : Size{along(longSide), along(shortSide)};
}

std::optional<int> paperOf(Size size, int dpi) {
    const auto* found = std::ranges::find(papers, size, [&](const Paper& paper) {
        return paper.pixels(dpi, size.height > size.width);
    });
    return found != papers.end() && dpi > 0 ? std::optional<int>(found - papers.begin())
                                            : std::nullopt;
}

}  // namespace juliascope
