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
    if (scene.formula.isFractints()) {
        const bool triesFloat =
            isLive && (isSlow || compute.device().isCpu) && !isTooDeepFor(scene, Precision::Float);
        return triesFloat && floatSuffices(scene) ? Precision::Float : Precision::Double;
    }
    // The trial knows neither a user's file nor Fractint's bailout.
    if (scene.formula.isUsersFile() || request.measures().bailout || isTooDeep(scene, false)) {
        return Precision::Double;
    }
    if (!isTooDeepFor(scene, Precision::Float)) {
        return (wantsEveryCount && !isSlow) || !floatSuffices(scene) ? Precision::Double
                                                                     : Precision::Float;
    }
    // Quick doubles reach a little way without the wait for reference orbits.
    if (!isSlow && !isTooDeepFor(scene, Precision::Double)) {
        return Precision::Double;
    }
    return request.track || floatSufficesOnceGrown(scene) ? Precision::Float : Precision::Double;
}

}  // namespace juliascope
