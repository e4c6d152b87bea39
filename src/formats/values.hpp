#pragma once

#include <optional>
#include <string_view>

#include "scene/scene.hpp"

namespace juliascope {

// The values of settings, from text. Each is empty if the text is no such value.

/// Neither part is beyond `bound`.
std::optional<Point> pointWithin(std::string_view text, double bound);
std::optional<double> numberWithin(std::string_view text, double least, double most);
/// From 1. Also "1e6", which is how people write large limits.
std::optional<int> countUpTo(std::string_view text, int most);
std::optional<Decimal> spanOf(std::string_view text);
std::optional<Size> resolutionOf(std::string_view text);

}  // namespace juliascope
