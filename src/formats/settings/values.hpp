#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "scene/scene.hpp"

namespace juliascope {

// The values of settings, from text. Each is empty if the text is no such value. A number that
// has too many digits, or can mean two things, throws InputError with that cause.

/// Neither part is beyond `bound`.
std::optional<Point> pointWithin(std::string_view text, double bound);
std::optional<double> numberWithin(std::string_view text, double least, double most);
/// From 1. Also "1e6" and "1,000,000", which is how people write large limits.
std::optional<int> countUpTo(std::string_view text, int most);
std::optional<Decimal> spanOf(std::string_view text);
std::optional<Size> resolutionOf(std::string_view text);

/// Of a list whose items are parted by semicolons: trimmed, and without empty ones.
std::vector<std::string_view> itemsOf(std::string_view text);
/// With the digits that give it back.
std::string complexText(Complex value);

}  // namespace juliascope
