#include "dynamics/pullback.hpp"

#include <random>
#include <span>

#include "base/task.hpp"
#include "dynamics/orbit.hpp"

namespace juliascope {
namespace {

bool opposed(Complex a, Complex b) {
    return (a * std::conj(b)).real() < 0;
}

/// Points of the set. Each is a preimage of the one before, and the first of the fixed point.
std::vector<Complex> randomPreimages(Complex seed, int count) {
    std::minstd_rand random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): a dive must be repeatable.
    std::vector<Complex> points(count);
    Complex z = 0.5 + std::sqrt(0.25 - seed);
    for (Complex& point : points) {
        point = z = std::sqrt(z - seed) * (random() % 64 < 32 ? 1.0 : -1.0);
    }
    return points;
}

/// A point of the set whose orbit shadows that of some other point for a while.
struct Shadow {
    std::vector<Complex> orbit;
    std::size_t joins = 0;  ///< The known point of the set at which the orbit goes on.
};

Shadow shadowOf(Complex seed, Complex z, int steps, std::span<const Complex> known) {
    Shadow shadow;
    const double outside = std::norm(0.5 + std::sqrt(0.25 + std::abs(seed)));
    for (; steps > 0 && (std::norm(z) < outside || shadow.orbit.empty()); --steps) {
        shadow.orbit.push_back(z);
        z = z * z + seed;
    }
    const auto nearest =
        std::ranges::min_element(known, {}, [&](Complex point) { return std::norm(point - z); });
    shadow.joins = nearest - known.begin();
    z = *nearest;
    for (auto point = shadow.orbit.rbegin(); point != shadow.orbit.rend(); ++point) {
        z = std::sqrt(z - seed);
        *point = z = opposed(z, *point) ? -z : z;
    }
    return shadow;
}

}  // namespace

Ascent ascend(const Point& seed, const Point& start, Scaled extent, const std::stop_token& stop) {
    const double log2Start = extent.log2();
    const auto patience = static_cast<std::size_t>(std::min(4096 - 256 * log2Start, 1e6));
    OrbitWalker walker(seed, start, log2Start - 16);
    Ascent ascent;
    for (; extent.log2() < std::log2(ordinarySpan); walker.step()) {
        throwIfCancelled(stop);
        if (walker.hasEscaped() || ascent.itinerary.size() > patience ||
            extent.log2() < 4 * log2Start - 64) {
            return ascent;
        }
        ascent.itinerary.push_back(walker.point());
        // A view that covers 0 is squared; any other is scaled by the derivative.
        const Scaled twice = walker.point() * Scaled(2.0);
        extent = extent * (extent.log2() > twice.log2() ? extent : twice);
    }
    return {std::move(ascent.itinerary), walker.point().value(), extent, true};
}

BigComplex fixedPoint(const BigComplex& seed) {
    const BigComplex root = squareRoot({0.25 - seed.re, -seed.im});
    return root.re.sign() >= 0 ? BigComplex{0.5 + root.re, root.im}
                               : BigComplex{0.5 - root.re, -root.im};
}

Itinerary itineraryNear(Complex seed, Complex z, int wanderSteps) {
    constexpr int choices = 64;
    const std::vector<Complex> preimages = randomPreimages(seed, wanderSteps + choices);
    const auto known = std::span(preimages).last(choices);

    // Every shadow lies on the set. Starts on a spiral that closes in on z find the nearest.
    Shadow best = shadowOf(seed, z, 64, known);
    constexpr int starts = 96;
    for (int attempt = 0; attempt < starts; ++attempt) {
        const double distance = std::abs(best.orbit.front() - z);
        const double share = 1 - 0.75 * (attempt % 4) / 3;
        const Complex start = z + std::polar(distance * share, 2.39996 * attempt);
        Shadow shadow = shadowOf(seed, start, attempt % 3 == 0 ? 512 : 48, known);
        if (std::abs(shadow.orbit.front() - z) < distance) {
            best = std::move(shadow);
        }
    }
    Itinerary itinerary(best.orbit.begin(), best.orbit.end());
    for (std::size_t index = wanderSteps + best.joins + 1; index-- > 0;) {
        itinerary.emplace_back(preimages[index]);
    }
    return itinerary;
}

BigComplex pullBack(const BigComplex& seed, BigComplex end, Itinerary& itinerary,
                    const std::stop_token& stop) {
    for (auto point = itinerary.rbegin(); point != itinerary.rend(); ++point) {
        throwIfCancelled(stop);
        end = squareRoot(end - seed);
        if (opposed(end.scaled().mantissa(), point->mantissa())) {
            end = {-end.re, -end.im};
        }
        *point = end.scaled();
    }
    return end;
}

}  // namespace juliascope
