#include "dynamics/fullness.hpp"

#include <algorithm>
#include <cmath>

namespace juliascope {
namespace {

constexpr int gridSide = 192;
constexpr int gridPitch = gridSide + 1;

/// By the distance estimate. The inside is as empty as the outside.
bool isNearBoundary(Complex seed, Complex z, double distance) {
    constexpr int mostSteps = 1000;
    double slope = 1;
    for (int step = 0; step < mostSteps && slope > 1e-6; ++step) {
        const double magnitude = std::sqrt(std::norm(z));
        if (magnitude > 2000) {
            return magnitude * std::log(magnitude) < distance * slope;
        }
        slope *= 2 * magnitude;
        z = z * z + seed;
    }
    return slope * distance > 1;
}

}  // namespace

double outerRadius(Complex seed) {
    return 0.5 + std::sqrt(0.25 + std::abs(seed));
}

Fullness::Fullness(Complex seed)
    : cell_(2 * outerRadius(seed) / gridSide), sums_(std::size_t{gridPitch} * gridPitch) {
    for (int y = 0; y < gridSide; ++y) {
        int inRow = 0;
        for (int x = 0; x < gridSide; ++x) {
            const Complex z = cell_ * Complex(x + 0.5 - gridSide / 2.0, y + 0.5 - gridSide / 2.0);
            inRow += isNearBoundary(seed, z, cell_ / 2) ? 1 : 0;
            sums_[(y + 1) * gridPitch + x + 1] = sums_[y * gridPitch + x + 1] + inRow;
        }
    }
}

double Fullness::shareOnSet(int left, int top, int side) const {
    const auto corner = [&](int x, int y) {
        return sums_[std::clamp(y, 0, gridSide) * gridPitch + std::clamp(x, 0, gridSide)];
    };
    const int cells = corner(left + side, top + side) - corner(left, top + side) -
                      corner(left + side, top) + corner(left, top);
    return static_cast<double>(cells) / (side * side);
}

double Fullness::at(Complex z) const {
    const auto x = static_cast<int>(std::lround(z.real() / cell_)) + gridSide / 2;
    const auto y = static_cast<int>(std::lround(z.imag() / cell_)) + gridSide / 2;
    // The roots favour four quarters that are alike over one full and three empty.
    double total = 0;
    for (const int side : {6, 16}) {
        for (const int left : {x - side, x}) {
            total +=
                std::sqrt(shareOnSet(left, y - side, side)) + std::sqrt(shareOnSet(left, y, side));
        }
    }
    return std::pow(total / 8, 2);
}

}  // namespace juliascope
