#include "dynamics/set_motion.hpp"

#include "dynamics/distance_estimate.hpp"
#include "dynamics/rough_step.hpp"
#include "dynamics/set_points.hpp"

namespace juliascope {
namespace {

/// A start this near the set moves as the set does.
constexpr double log2OnSet = -20;

/// An orbit, up to the point that shows how near its start is to the set.
struct Witness {
    Shadow orbit;
    double log2Distance = endlessRadius;
};

Witness witnessOf(const Family& family, RoughStep& step, Complex z) {
    constexpr std::size_t mostSteps = 400;
    constexpr double log2Settled = -12;
    DistanceEstimate distance(family);
    Witness best;
    Shadow orbit;
    double log2Slope = 0;
    std::size_t length = 0;
    for (; orbit.size() < mostSteps && isFinite(z); z = step.after(z)) {
        distance.note(FloatExp(z).log2(), log2Slope);
        const bool ends = step.endsAt(z, orbit.empty() ? 0 : orbit.back());
        orbit.push_back(z);
        length = distance.log2Least() < best.log2Distance ? orbit.size() : length;
        best.log2Distance = distance.log2Least();
        log2Slope += FloatExp(step.slopeAt(z)).log2();
        if (ends || best.log2Distance < log2OnSet || log2Slope + best.log2Distance < log2Settled) {
            break;
        }
    }
    orbit.resize(length);
    best.orbit = std::move(orbit);
    return best;
}

/// It closes in on the set from `z`, by trying a ring of points at the distance that is left.
Witness witnessNear(const Family& family, RoughStep& step, Complex z) {
    constexpr int mostRounds = 24;
    constexpr int ringPoints = 8;
    Witness best = witnessOf(family, step, z);
    double widening = 0.25;
    for (int round = 0; round < mostRounds && best.log2Distance > log2OnSet; ++round) {
        const double radius = widening * std::exp2(std::min(best.log2Distance, -1.0));
        const double before = best.log2Distance;
        for (int index = 0; index < ringPoints; ++index) {
            const double angle = goldenAngle * (round * ringPoints + index);
            Witness other =
                witnessOf(family, step, z + std::polar(radius * (index + 2) / 4, angle));
            best = other.log2Distance < best.log2Distance ? std::move(other) : best;
        }
        z = best.orbit.empty() ? z : best.orbit.front();
        widening = best.log2Distance < before - 0.5 ? 0.25 : std::min(2 * widening, 2.0);
    }
    return best;
}

}  // namespace

std::optional<SetMotion> SetMotion::near(const Family& family, Complex z, Complex fromSeed,
                                         Complex toSeed) {
    if (family.power) {
        const Shadow shadow = nearestShadow(fromSeed, z, *family.power);
        return SetMotion{startOf(shadow, fromSeed, *family.power),
                         startOf(shadow, toSeed, *family.power)};
    }
    RoughStep before(family, fromSeed);
    RoughStep after(family, toSeed);
    const Shadow orbit = witnessNear(family, before, z).orbit;
    if (orbit.empty()) {
        return std::nullopt;
    }
    // The way back contracts so much that it does not matter how the orbit's end moves.
    std::optional<Complex> point = orbit.back();
    for (auto guide = orbit.rbegin() + 1; guide != orbit.rend() && point; ++guide) {
        point = after.preimageNear(*point, *guide);
    }
    return point ? std::optional(SetMotion{orbit.front(), *point}) : std::nullopt;
}

}  // namespace juliascope
