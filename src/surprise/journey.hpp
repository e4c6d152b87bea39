#pragma once

#include "scene/film.hpp"

namespace juliascope {

/// A film from one scene to another: out to the whole set, along the edge to the other seed, and in
/// again to rest there. It has four keyframes. A deep view thus never has a moving seed.
Film journeyBetween(const Scene& from, const Scene& to);

}  // namespace juliascope
