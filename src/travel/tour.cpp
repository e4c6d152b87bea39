#include "travel/tour.hpp"

#include <numbers>

#include "numbers/big.hpp"

namespace juliascope {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr int tourPlaces = 9;

/// The seed whose fixed point has a multiplier just beyond the unit circle. Its angle swings to and
/// fro, short of 0, where the cusp has only plain sets.
Complex cardioidSeed(double phase) {
    const Complex multiplier = std::polar(1.035, std::numbers::pi + 2.65 * std::sin(phase));
    return multiplier / 2.0 - multiplier * multiplier / 4.0;
}

}  // namespace

SeedTour::SeedTour(const Point& start, std::optional<double> radius)
    : start_(start), radius_(radius) {
    constexpr int tries = 500;
    const Complex seed = start.value();
    for (int step = 0; step <= tries; ++step) {
        const double phase = std::numbers::pi * (static_cast<double>(step) / tries - 0.5);
        if (std::abs(cardioidSeed(phase) - seed) < std::abs(cardioidSeed(firstPhase_) - seed)) {
            firstPhase_ = phase;
        }
    }
}

Point SeedTour::after(double seconds) const {
    if (radius_) {
        return aroundCircle(start_, *radius_, seconds / 20);
    }
    const Complex onTour = cardioidSeed(firstPhase_ + std::copysign(0.016, firstPhase_) * seconds);
    const Complex lag = start_.value() - cardioidSeed(firstPhase_);
    const Complex seed = onTour + lag * std::exp(-seconds * seconds / 16);
    return shifted({}, Scaled(seed), tourPlaces);
}

Point aroundCircle(const Point& start, double radius, double share) {
    return shifted(start, Scaled(std::polar(radius, fullTurn * share) - radius), tourPlaces);
}

}  // namespace juliascope
