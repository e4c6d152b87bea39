#pragma once

#include <string>

#include "render/sampling/samples.hpp"

namespace juliascope {

/// For each pixel of the tile; -1 where there is no escape.
std::vector<std::int32_t> readCounts(const Compute& compute, const Samples& samples);

/// The bytes of a quantity for each pixel of the tile, from samples that were taken for it.
std::string readQuantity(const Compute& compute, const Samples& samples, Quantity quantity);

}  // namespace juliascope
