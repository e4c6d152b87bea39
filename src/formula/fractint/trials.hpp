#pragma once

#include <span>
#include <string>

#include "formula/definition.hpp"

namespace juliascope::fractint {

// Questions about a Fractint formula that only running it can answer.

/// Whether its first steps land on a cut or on 0, where its accidents show. A deep view lacks
/// those, and would be another picture. It must have a smooth form. `seed` is empty in the
/// parameter plane.
bool meetsAccident(const Definition& formula, const ParameterValues& parameters,
                   std::optional<Complex> seed);

/// Pixels of a picture, as Fractint would come to them.
struct Walk {
    std::vector<Complex> pixels;
    Complex toNext;  ///< From each to its right neighbour.
    int limit = 0;
};

/// In Fractint a variable keeps its value from one pixel to the next, and here each pixel starts
/// afresh. Whether that makes another picture.
bool dependsOnPixelBefore(const Definition& formula, const ParameterValues& parameters,
                          const Walk& walk);

}  // namespace juliascope::fractint
