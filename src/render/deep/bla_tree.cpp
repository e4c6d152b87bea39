#include "render/deep/bla_tree.hpp"

namespace juliascope {
namespace {

constexpr kernel::Coefficient neverValid{{}, 0, kernel::NO_RADIUS};

}  // namespace

std::pair<kernel::Pair, kernel::Pair> splitIntoFloats(std::complex<double> value) {
    // Volatile, because GCC 12's vectoriser drops a conversion to float and back.
    const volatile auto x = static_cast<float>(value.real());
    const volatile auto y = static_cast<float>(value.imag());
    return {{x, y}, {static_cast<float>(value.real() - x), static_cast<float>(value.imag() - y)}};
}

int exponentWithin(double log2Radius) {
    // An offset with exponent e is below 2^(e + 1/2). No radius is as small as the exponent of 0.
    constexpr double farthest = 1 << 24;
    return log2Radius < -farthest
               ? +kernel::NO_RADIUS
               : static_cast<int>(std::min(std::floor(log2Radius - 0.5), farthest));
}

kernel::Coefficient coefficientOf(const FloatExp& value, double log2Radius) {
    return {splitIntoFloats(value.mantissa()).first, static_cast<int>(value.exponent()),
            exponentWithin(log2Radius)};
}

void BlaTree::extend(Run& first, const Run& second) const {
    if (second.log2Radius < endlessRadius) {
        first.log2Radius =
            std::min(first.log2Radius, second.log2Radius - first.a.log2MostStretch());
    }
    if (withB_ && second.log2Radius < endlessRadius) {
        first.log2SeedRadius = std::min({first.log2SeedRadius, second.log2SeedRadius,
                                         second.log2Radius - first.b.log2MostStretch()});
    }
    first.a = second.a * first.a;
    if (withB_) {
        first.b = second.a * first.b + second.b;
    }
    first.steps += second.steps;
}

void BlaTree::add(const FloatExp& z, const Run& run) {
    tables_.nodes.push_back({coefficientOf(z, run.log2Radius), neverValid});
    const std::size_t end = tables_.nodes.size();
    tables_.lengths.resize(end);
    tables_.b.resize(withB_ ? end : 0, neverValid);
    tables_.mirroredA.resize(mirrors_ ? end : 0, neverValid);
    tables_.mirroredB.resize(withB_ && mirrors_ ? end : 0, neverValid);
    open_.push_back(run);
    for (std::size_t length = 2; end % length == 0; length *= 2) {
        extend(open_[open_.size() - 2], open_.back());
        open_.pop_back();
        store(end - length / 2 - 1, open_.back());
    }
}

void BlaTree::store(std::size_t node, const Run& run) {
    tables_.nodes[node].a = coefficientOf(run.a.straight, run.log2Radius);
    tables_.lengths[node].steps = run.steps;
    if (withB_) {
        tables_.b[node] = coefficientOf(run.b.straight, run.log2SeedRadius);
    }
    if (mirrors_) {
        tables_.mirroredA[node] = coefficientOf(run.a.mirrored);
    }
    if (withB_ && mirrors_) {
        tables_.mirroredB[node] = coefficientOf(run.b.mirrored);
    }
}

}  // namespace juliascope
