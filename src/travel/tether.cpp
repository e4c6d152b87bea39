#include "travel/tether.hpp"

#include <numbers>
#include <optional>

#include "dynamics/critical_orbit.hpp"
#include "numbers/big.hpp"

namespace juliascope {
namespace {

constexpr double log2SpansOfSlack = -10;
constexpr int mostSteps = 20'000;
constexpr int mostRounds = 8;

/// The estimate of the distance, as a vector that points away from the set. Empty if the orbit
/// does not escape in time. The steps come out of `stepsLeft`.
std::optional<FloatExp> offsetFromSet(const Family& family, const Point& seed, double log2Radius,
                                      int& stepsLeft) {
    CriticalOrbit orbit(seed, log2Radius, family);
    for (; !orbit.hasEnded(); orbit.step()) {
        if (--stepsLeft < 0 || orbit.isAttracted()) {
            return std::nullopt;
        }
    }
    if (!family.power && (!family.definition->ending.radius || orbit.point().log2() < 1)) {
        return std::nullopt;
    }
    return orbit.offsetFromCenter() * FloatExp(orbit.point().log2() * std::numbers::ln2);
}

}  // namespace

Point tethered(const Family& family, Point seed, const View& parameters) {
    const double log2Slack = parameters.span.log2() + log2SpansOfSlack;
    int stepsLeft = family.power ? mostSteps : mostSteps / 10;
    for (int round = 0; round < mostRounds; ++round) {
        const auto offset = offsetFromSet(family, seed, log2Slack - 8, stepsLeft);
        if (!offset || offset->log2() <= log2Slack) {
            break;
        }
        // The estimate may be twice too large, and the seed should not land inside.
        const double share = (1 - std::exp2(log2Slack - offset->log2())) / 2;
        seed = shifted(seed, *offset * FloatExp(-share), parameters.places());
    }
    return seed;
}

}  // namespace juliascope
