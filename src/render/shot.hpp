#pragma once

#include <vector>

#include "render/request.hpp"

namespace juliascope {

/// One picture of a film. Without parts, it is its request's.
struct Shot {
    struct Part {
        Request request;
        double share = 1;
    };

    Request request;          ///< What it shows most. It gives the size, and a PNG its scene.
    std::vector<Part> parts;  ///< Their light is mixed.
};

}  // namespace juliascope
