#include "dynamics/set_points.hpp"

#include <algorithm>
#include <random>
#include <span>

#include "dynamics/cycle.hpp"
#include "dynamics/fullness.hpp"
#include "dynamics/pullback.hpp"

namespace juliascope {
namespace {

constexpr int knownPoints = 64;

/// The one that is nearest to `guess`, if there are several to choose from.
Complex outerFixedPoint(Complex seed, Power power = {}, Complex guess = 0) {
    if (power.isQuadratic()) {
        return 0.5 + std::sqrt(0.25 - seed);
    }
    return roughCycleNear(seed, guess, 1, power).value_or(Cycle{{guess}}).points.front();
}

/// The one furthest from 0, which always repels.
Complex firstAncestor(Complex seed, Power power) {
    Complex furthest;
    for (int start = 0; start < 2 * power.degree; ++start) {
        const Complex guess =
            std::polar(std::pow(1 + std::abs(seed), 1.0 / power.degree), goldenAngle * start);
        const Complex found = outerFixedPoint(seed, power, guess);
        furthest = std::norm(found) > std::norm(furthest) ? found : furthest;
    }
    return furthest;
}

/// A dive must be repeatable.
std::minstd_rand repeatableRandom() {
    return std::minstd_rand(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
}

/// Points of the set. Each is a preimage of the one before, and the first of the fixed point.
using Ancestry = std::vector<Complex>;

Ancestry randomAncestry(Complex seed, Power power = {}) {
    std::minstd_rand random = repeatableRandom();
    Ancestry points(knownPoints);
    Complex z = firstAncestor(seed, power);
    for (Complex& point : points) {
        const auto root = static_cast<int>(random() % 64) * power.degree / 64;
        point = z = power.preimage(z, seed, root);
    }
    return points;
}

double doublingsAt(Complex z) {
    return std::log2(2 * std::abs(z) + 0.01);
}

/// The mean over its first doublings.
double meanFullness(std::span<const Complex> orbit, const Fullness& fullness,
                    double doublings = HUGE_VAL) {
    double total = 0;
    double grown = 0;
    for (auto point = orbit.begin(); point != orbit.end() && grown < doublings; ++point) {
        const double weight = std::max(doublingsAt(*point), 0.05);
        total += weight * fullness.at(*point);
        grown += weight;
    }
    return total / grown;
}

/// A repelling cycle. Each of its points is the eye of a spiral or a star.
using Eye = std::vector<Complex>;

bool isNear(const Eye& eye, Complex z, double distance) {
    return std::ranges::any_of(eye, [&](Complex point) { return std::abs(point - z) < distance; });
}

/// Empty if it repels so little that its views would be slow.
Eye eyeNear(Complex seed, Complex z, int period) {
    constexpr double mostStepsForDoubling = 100;
    const std::optional<Cycle> cycle = roughCycleNear(seed, z, period);
    return cycle && std::log2(std::abs(cycle->multiplier)) * mostStepsForDoubling > period
               ? cycle->points
               : Eye();
}

/// Those that the set surrounds best, and at least the fixed point.
std::vector<Eye> fullestEyes(Complex seed, const Fullness& fullness) {
    constexpr int longestEye = 8;
    constexpr double nearlyAsFull = 0.85;
    std::vector<Eye> eyes{{outerFixedPoint(seed)}};
    Ancestry guesses = randomAncestry(seed);
    guesses.push_back(1.0 - outerFixedPoint(seed));
    guesses.emplace_back(0);
    for (int period = 1; period <= longestEye; ++period) {
        for (const Complex guess : guesses) {
            Eye eye = eyeNear(seed, guess, period);
            const auto holdsIt = [&](const Eye& known) { return isNear(known, eye.front(), 1e-8); };
            if (!eye.empty() && std::ranges::none_of(eyes, holdsIt)) {
                eyes.push_back(std::move(eye));
            }
        }
    }
    const auto scoreOf = [&](const Eye& eye) { return meanFullness(eye, fullness); };
    const double best = scoreOf(std::ranges::max(eyes, {}, scoreOf));
    std::erase_if(eyes, [&](const Eye& eye) { return scoreOf(eye) < nearlyAsFull * best; });
    return eyes;
}

/// Some steps back from `z` by the bits of `choices`, and then into the eye for so many doublings.
Ancestry intoEye(Complex seed, Complex z, std::size_t choices, const Eye& eye, double doublings) {
    constexpr std::size_t mostSteps = 4096;
    Ancestry points;
    for (; choices > 1; choices /= 2) {
        points.push_back(z = preimageNear(seed, z, choices % 2 == 0 ? 1 : -1));
    }
    for (std::size_t step = 0; doublings > 0 && step < mostSteps; ++step) {
        points.push_back(z = preimageNear(seed, z, eye[eye.size() - 1 - step % eye.size()]));
        doublings -= doublingsAt(z);
    }
    return points;
}

/// Even choices of the root would keep to the outer tips. This goes from one eye to the next, so a
/// dive along it is centred on each in turn.
Ancestry fullAncestry(Complex seed, const Fullness& fullness, int doublings) {
    constexpr int ways = 12;
    constexpr unsigned shortestStay = 9;
    std::minstd_rand random = repeatableRandom();
    const std::vector<Eye> eyes = fullestEyes(seed, fullness);
    Ancestry points{-outerFixedPoint(seed)};
    for (int done = 0; done < doublings;) {
        const Eye& eye = eyes[random() % eyes.size()];
        const auto stay = static_cast<int>(shortestStay + random() % shortestStay);
        std::vector<Ancestry> found(ways);
        for (Ancestry& way : found) {
            way = intoEye(seed, points.back(), 2 + random() % 30, eye, stay);
        }
        // One that never leaves the eye would be the fullest, but the same for ever.
        const auto scoreOf = [&](const Ancestry& way) {
            const bool stays =
                std::ranges::all_of(way, [&](Complex z) { return isNear(eye, z, 0.05); });
            return stays ? 0 : meanFullness(way, fullness);
        };
        const Ancestry best = std::ranges::max(found, {}, scoreOf);
        points.insert(points.end(), best.begin(), best.end());
        done += stay;
    }
    return points;
}

/// At most so many points of the orbit of `z`, and the point that comes next.
std::pair<Shadow, Complex> firstSteps(Complex seed, Complex z, int steps, Power power = {}) {
    Shadow orbit;
    const double outside = std::pow(outerRadius(seed), 2);
    for (; steps > 0 && (std::norm(z) < outside || orbit.empty()); --steps) {
        orbit.push_back(z);
        z = power.step(z, seed);
    }
    return {orbit, z};
}

/// The orbit that takes the same roots, but leads to `end`.
Shadow ledTo(Complex seed, Shadow orbit, Complex end, Power power = {}) {
    for (auto point = orbit.rbegin(); point != orbit.rend(); ++point) {
        *point = end = preimageNear(seed, end, *point, power);
    }
    return orbit;
}

/// It goes along with the orbit of `z`, and then joins the ancestry at its nearest point.
Shadow shadowOf(Complex seed, Complex z, int steps, const Ancestry& ancestry, Power power) {
    const auto [orbit, next] = firstSteps(seed, z, steps, power);
    const auto nearest = std::ranges::min_element(
        ancestry, {}, [end = next](Complex point) { return std::norm(point - end); });
    Shadow shadow = ledTo(seed, orbit, *nearest, power);
    shadow.insert(shadow.end(), std::make_reverse_iterator(nearest + 1), ancestry.rend());
    return shadow;
}

}  // namespace

Shadow nearestShadow(Complex seed, Complex z, Power power) {
    const Ancestry ancestry = randomAncestry(seed, power);
    // Every shadow lies on the set. Starts on a spiral that closes in on z find the nearest.
    Shadow best = shadowOf(seed, z, 64, ancestry, power);
    constexpr int starts = 96;
    for (int attempt = 0; attempt < starts; ++attempt) {
        const double distance = std::abs(best.front() - z);
        const double share = 1 - 0.75 * (attempt % 4) / 3;
        const Complex start = z + std::polar(distance * share, goldenAngle * attempt);
        Shadow shadow = shadowOf(seed, start, attempt % 3 == 0 ? 512 : 48, ancestry, power);
        if (std::abs(shadow.front() - z) < distance) {
            best = std::move(shadow);
        }
    }
    return best;
}

Shadow fullestShadow(Complex seed, Complex z, double reach, int doublings) {
    constexpr int starts = 512;
    constexpr double leadDoublings = 12;
    const Fullness fullness(seed);
    const Ancestry ancestry = fullAncestry(seed, fullness, doublings);
    const Complex middle = nearestShadow(seed, z).front();
    Shadow best;
    double bestScore = -HUGE_VAL;
    for (int attempt = 0; attempt < starts; ++attempt) {
        const double distance = reach * std::sqrt(static_cast<double>(attempt) / starts);
        const Complex start = middle + std::polar(distance, goldenAngle * attempt);
        // Short leads reach the eye soon, and in a slow spiral only long ones stay near their
        // start.
        const int steps = (2 + attempt % 7) << (attempt % 8);
        Shadow lead = ledTo(seed, firstSteps(seed, start, steps).first, ancestry.back());
        const double off = std::abs(lead.front() - middle) / reach;
        Shadow seen = lead;
        seen.insert(seen.end(), ancestry.rbegin(),
                    ancestry.rbegin() + std::min<std::ptrdiff_t>(std::ssize(ancestry), 512));
        const double score =
            off < 1 ? (meanFullness(seen, fullness, leadDoublings) + 1e-3) * (1 - 0.2 * off) : -off;
        if (score > bestScore) {
            bestScore = score;
            best = std::move(lead);
        }
    }
    best.insert(best.end(), ancestry.rbegin(), ancestry.rend());
    return best;
}

Complex startOf(const Shadow& shadow, Complex seed, Power power) {
    Complex z = outerFixedPoint(seed, power, power.step(shadow.back(), seed));
    for (auto point = shadow.rbegin(); point != shadow.rend(); ++point) {
        z = preimageNear(seed, z, *point, power);
    }
    return z;
}

}  // namespace juliascope
