#include "render/render_options.hpp"

#include "formula/built_in.hpp"
#include "render/formulas/float_trial.hpp"

namespace juliascope {

Precision RenderOptions::precisionFor(const Request& request, const Compute& compute) const {
    constexpr double slowRatio = 8;
    const Scene& scene = request.scene;
    if (scene.formula.has(Ability::Power) || !compute.device().hasDouble) {
        return Precision::Float;
    }
    const bool isSlow = hasSlowDouble.value_or(compute.speed(Precision::Float) >
                                               slowRatio * compute.speed(Precision::Double));
    const BuiltInFormula* builtIn = findBuiltInFormula(scene.formula.name());
    const bool wantsEveryCount =
        request.quantity || (builtIn != nullptr && builtIn->keepsEveryCount && !isLive);
    // The trial knows neither a user's file nor Fractint's bailout.
    if (scene.formula.isUsersFile() || request.measures().bailout || isTooDeep(scene, false) ||
        (wantsEveryCount && !isSlow)) {
        return Precision::Double;
    }
    return floatSuffices(scene) ? Precision::Float : Precision::Double;
}

}  // namespace juliascope
