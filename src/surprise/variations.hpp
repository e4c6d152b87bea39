#pragma once

#include "base/progress.hpp"
#include "scene/scene.hpp"

namespace juliascope {

/// What a variation may change, and by how much.
struct Leeway {
    bool locksShape = false;  ///< The seed and the parameters.
    bool locksView = false;
    bool locksFormula = true;
    bool locksColors = false;
    double stray = 0.4;  ///< From 0 to 1.

    bool operator==(const Leeway&) const = default;
};

constexpr int variationCount = 9;

/// They follow from the arguments alone. There are none if the locks leave nothing to change.
std::vector<Scene> variationsOf(const Scene& scene, const Leeway& leeway, std::uint64_t number,
                                const ProgressReport& report = {});

}  // namespace juliascope
