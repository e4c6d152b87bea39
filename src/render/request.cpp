#include "render/request.hpp"

#include <tuple>

namespace juliascope {
namespace {

auto measuresOf(const Request& request) {
    const Style& style = request.scene.style;
    const std::optional<double> bailout = request.bailout();
    return std::tuple(style.coloring, style.interior, bailout,
                      bailout && style.entries.inside.needsWholeOrbit());
}

}  // namespace

std::optional<double> Request::bailout() const {
    if (!scene.style.usesEntries() || forCounts) {
        return std::nullopt;
    }
    return scene.style.entries.bailout;
}

bool sameMeasures(const Request& one, const Request& other) {
    return measuresOf(one) == measuresOf(other);
}

bool sameSet(const Request& one, const Request& other) {
    return sameMeasures(one, other) && one.scene.formula == other.scene.formula &&
           one.formulaFile == other.formulaFile && one.scene.plane == other.scene.plane &&
           (one.scene.showsSeeds() || one.scene.seed == other.scene.seed);
}

bool sameSamples(const Request& one, const Request& other) {
    const auto placeOf = [](const Scene& scene) {
        return std::tie(scene.view, scene.size, scene.iterations, scene.samples);
    };
    return sameSet(one, other) && placeOf(one.scene) == placeOf(other.scene);
}

}  // namespace juliascope
