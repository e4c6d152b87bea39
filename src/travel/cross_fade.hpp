#pragma once

#include <optional>

#include "scene/style.hpp"

namespace juliascope {

/// The style `share` of the way. Layers of one kind change into one another, and others fade out
/// and in. Empty if no one style can show that, and two pictures must be mixed.
std::optional<Style> styleBetween(const Style& from, const Style& to, double share);

}  // namespace juliascope
