#include "render/request.hpp"

#include <tuple>

#include "dynamics/cycle.hpp"
#include "render/scene_limits.hpp"

namespace juliascope {

const std::shared_ptr<const FormulaCode>& Request::requireFile() const {
    if (!formulaFile) {
        throw InputError(missingFormulaMessage(scene));
    }
    return formulaFile;
}

Measures Request::measures() const {
    if (!quantity) {
        return Measures::of(scene);
    }
    return {.distance = quantity == Quantity::Distance, .end = quantity == Quantity::Final};
}

bool Request::tracesInside() const {
    return measures().rich && scene.formula.has(Ability::Power) && isDeepView(scene) &&
           criticalFate(scene.seed.value(), scene.formula.power()).kind != CriticalFate::Kind::Dust;
}

bool servesStyle(const Request& done, const Request& wanted) {
    return done.measures().include(wanted.measures());
}

bool servesSet(const Request& done, const Request& wanted) {
    return servesStyle(done, wanted) && done.scene.formula == wanted.scene.formula &&
           done.formulaFile == wanted.formulaFile &&
           done.scene.parameters == wanted.scene.parameters &&
           (done.scene.smoothsEscape == wanted.scene.smoothsEscape ||
            done.scene.formula.has(Ability::Power)) &&
           done.scene.plane == wanted.scene.plane &&
           (done.scene.isParameterPlane() || done.scene.seed == wanted.scene.seed);
}

bool servesPicture(const Request& done, const Request& wanted) {
    const auto placeOf = [](const Scene& scene) {
        return std::tie(scene.view, scene.size, scene.iterations, scene.samples, scene.alpha);
    };
    return servesSet(done, wanted) && done.widening == wanted.widening &&
           placeOf(done.scene) == placeOf(wanted.scene);
}

}  // namespace juliascope
