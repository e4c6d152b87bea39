#include "dynamics/set_points.hpp"

#include <algorithm>
#include <random>
#include <span>

#include "dynamics/fullness.hpp"
#include "dynamics/pullback.hpp"

namespace juliascope {
namespace {

constexpr int knownPoints = 64;

Complex outerFixedPoint(Complex seed) {
    return 0.5 + std::sqrt(0.25 - seed);
}

/// A dive must be repeatable.
std::minstd_rand repeatableRandom() {
    return std::minstd_rand(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
}

/// Points of the set. Each is a preimage of the one before, and the first of the fixed point.
using Ancestry = std::vector<Complex>;

Ancestry randomAncestry(Complex seed) {
    std::minstd_rand random = repeatableRandom();
    Ancestry points(knownPoints);
    Complex z = outerFixedPoint(seed);
    for (Complex& point : points) {
        point = z = std::sqrt(z - seed) * (random() % 64 < 32 ? 1.0 : -1.0);
    }
    return points;
}

/// The most fullness that `z` and a line of so many of its preimages have together.
double bestProspect(Complex seed, const Fullness& fullness, Complex z, int steps) {
    if (steps == 0) {
        return fullness.at(z);
    }
    const Complex root = preimageNear(seed, z, 1);
    return fullness.at(z) + std::max(bestProspect(seed, fullness, root, steps - 1),
                                     bestProspect(seed, fullness, -root, steps - 1));
}

/// Even choices would keep to the outer tips. These lean to the full parts, but not so far that
/// they stay on one spiral.
Ancestry fullAncestry(Complex seed, const Fullness& fullness, int doublings) {
    constexpr int lookAhead = 3;
    constexpr double chance = 0.3;
    constexpr int mostStepsForDoubling = 48;
    std::minstd_rand random = repeatableRandom();
    const auto luck = [&] { return 1 + chance * static_cast<double>(random() % 1024) / 1024; };
    Ancestry points;
    Complex z = outerFixedPoint(seed);
    // The last ones are there to choose from.
    int spare = 4 * knownPoints;
    for (double shrunk = 0; spare > 0; shrunk += std::log2(2 * std::abs(z) + 0.01)) {
        const Complex root = preimageNear(seed, z, 1);
        const double plus = bestProspect(seed, fullness, root, lookAhead) * luck();
        const double minus = bestProspect(seed, fullness, -root, lookAhead) * luck();
        const bool isTie = plus == minus;
        z = plus > minus || (isTie && luck() > 1 + chance / 2) ? root : -root;
        points.push_back(z);
        if (shrunk > doublings || std::ssize(points) > long{mostStepsForDoubling} * doublings) {
            --spare;
        }
    }
    return points;
}

/// The start of a shadow: it goes along with some other orbit, and then joins an ancestry.
struct Lead {
    Shadow orbit;
    std::size_t joins = 0;
};

/// It joins one of the last `choices` points.
Lead leadAlong(Complex seed, Complex z, int steps, const Ancestry& ancestry, int choices) {
    Lead lead;
    const double outside = std::pow(outerRadius(seed), 2);
    for (; steps > 0 && (std::norm(z) < outside || lead.orbit.empty()); --steps) {
        lead.orbit.push_back(z);
        z = z * z + seed;
    }
    const auto nearest =
        std::min_element(ancestry.end() - choices, ancestry.end(),
                         [&](Complex a, Complex b) { return std::norm(a - z) < std::norm(b - z); });
    lead.joins = nearest - ancestry.begin();
    z = *nearest;
    for (auto point = lead.orbit.rbegin(); point != lead.orbit.rend(); ++point) {
        *point = z = preimageNear(seed, z, *point);
    }
    return lead;
}

Shadow joined(Lead lead, const Ancestry& ancestry) {
    const auto rest = std::span(ancestry).first(lead.joins + 1);
    lead.orbit.insert(lead.orbit.end(), rest.rbegin(), rest.rend());
    return std::move(lead.orbit);
}

/// The mean over its first doublings, of which a dive sees the lead's own.
double earlyFullness(const Shadow& shadow, const Fullness& fullness) {
    constexpr double doublings = 24;
    double total = 0;
    double grown = 0;
    for (auto point = shadow.begin(); point != shadow.end() && grown < doublings; ++point) {
        const double weight = std::max(std::log2(2 * std::abs(*point)), 0.05);
        total += weight * fullness.at(*point);
        grown += weight;
    }
    return total / grown;
}

}  // namespace

Shadow nearestShadow(Complex seed, Complex z) {
    const Ancestry ancestry = randomAncestry(seed);
    // Every lead starts on the set. Starts on a spiral that closes in on z find the nearest.
    Lead best = leadAlong(seed, z, 64, ancestry, knownPoints);
    constexpr int starts = 96;
    for (int attempt = 0; attempt < starts; ++attempt) {
        const double distance = std::abs(best.orbit.front() - z);
        const double share = 1 - 0.75 * (attempt % 4) / 3;
        const Complex start = z + std::polar(distance * share, goldenAngle * attempt);
        Lead lead = leadAlong(seed, start, attempt % 3 == 0 ? 512 : 48, ancestry, knownPoints);
        if (std::abs(lead.orbit.front() - z) < distance) {
            best = std::move(lead);
        }
    }
    return joined(std::move(best), ancestry);
}

Shadow fullestShadow(Complex seed, Complex z, double reach, int doublings) {
    constexpr int starts = 256;
    const Fullness fullness(seed);
    const Ancestry ancestry = fullAncestry(seed, fullness, doublings);
    const Shadow nearest = nearestShadow(seed, z);
    const Complex middle = nearest.front();
    // Should no other lead come near, the nearest point's own does.
    Shadow best = joined(leadAlong(seed, middle, 32, ancestry, 4 * knownPoints), ancestry);
    double bestScore = 0;
    for (int attempt = 0; attempt < starts; ++attempt) {
        const Complex start =
            middle + std::polar(reach * std::sqrt(static_cast<double>(attempt) / starts),
                                goldenAngle * attempt);
        const int steps = 4 << (attempt % 5);
        Shadow shadow = joined(leadAlong(seed, start, steps, ancestry, 4 * knownPoints), ancestry);
        const double off = std::abs(shadow.front() - middle) / reach;
        const double score = (earlyFullness(shadow, fullness) + 1e-3) * (1 - 0.2 * off);
        if (off < 1 && score > bestScore) {
            bestScore = score;
            best = std::move(shadow);
        }
    }
    return best;
}

Complex startOf(const Shadow& shadow, Complex seed) {
    Complex z = outerFixedPoint(seed);
    for (auto point = shadow.rbegin(); point != shadow.rend(); ++point) {
        z = preimageNear(seed, z, *point);
    }
    return z;
}

}  // namespace juliascope
