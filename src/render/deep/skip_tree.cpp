#include "render/deep/skip_tree.hpp"

namespace juliascope {
namespace {

/// A step is linear to a float's precision while |d| is this many bits below 2|Z| / (n - 1).
constexpr int linearBits = 24;
constexpr kernel::Skip noSkip{{}, 0, kernel::NO_RADIUS};

Scaled factorOf(const kernel::Skip& skip) {
    return Scaled({skip.factor.x, skip.factor.y}, skip.exponent);
}

kernel::Skip skipOf(const Scaled& factor, double log2Radius) {
    // An offset with exponent e is below 2^(e + 1/2).
    const double radius = std::clamp<double>(std::floor(log2Radius - 0.5), kernel::NO_RADIUS, 0);
    return {splitIntoFloats(factor.mantissa()).first, static_cast<int>(factor.exponent()),
            static_cast<int>(radius)};
}

void addRoom(SkipTree::Table& table, const kernel::Skip& single, bool withDrifts) {
    table.skips.push_back(single);
    table.skips.push_back(noSkip);
    if (withDrifts) {
        table.drifts.push_back(noSkip);
    }
}

}  // namespace

std::pair<kernel::Pair, kernel::Pair> splitIntoFloats(std::complex<double> value) {
    // Volatile, because GCC 12's vectoriser drops a conversion to float and back.
    const volatile auto x = static_cast<float>(value.real());
    const volatile auto y = static_cast<float>(value.imag());
    return {{x, y}, {static_cast<float>(value.real() - x), static_cast<float>(value.imag() - y)}};
}

SkipTree::Run SkipTree::joined(const Run& first, const Run& second) const {
    const auto through = [&](const Term& term) {
        // The two parts of a map may add up.
        const bool hasBoth = !term.map.straight.isZero() && !term.map.mirrored.isZero();
        const double log2Stretch = term.map.log2() + (hasBoth ? 1 : 0);
        return Term{second.offset.map * term.map,
                    std::min(term.log2Radius, second.offset.log2Radius - log2Stretch)};
    };
    Run run{through(first.offset)};
    if (withDrifts_) {
        const Term seed = through(first.seed);
        run.seed = {seed.map + second.seed.map, std::min(seed.log2Radius, second.seed.log2Radius)};
    }
    return run;
}

double SkipTree::log2LinearRadius(const Scaled& z, bool skippable) const {
    return skippable && !z.isZero() ? z.log2() + 1 - linearBits - std::log2(power_.degree - 1)
                                    : 4.0 * +kernel::NO_RADIUS;
}

void SkipTree::add(const Scaled& z, bool skippable) {
    addStep(z, {{power_.slope(z)}, log2LinearRadius(z, skippable)});
}

void SkipTree::addFolded(const OrbitWalker& walker, bool skippable) {
    Term step{walker.derivative(), log2LinearRadius(walker.point(), skippable)};
    const auto [x, y] = walker.parts();
    if (power_.fold == Fold::Absolute) {
        step.log2Radius = std::min({step.log2Radius, x.log2() - 1, y.log2() - 1});
    }
    addRoom(folds_,
            {splitIntoFloats({x.mantissa().real(), y.mantissa().real()}).first,
             static_cast<int>(x.exponent()), static_cast<int>(y.exponent())},
            withDrifts_);
    addStep(walker.point(), step);
}

void SkipTree::addStep(const Scaled& z, const Term& step) {
    addRoom(table_, skipOf(z.doubled(), step.log2Radius), withDrifts_);
    Run run{step, {Linear(), 1}};
    const std::size_t end = table_.skips.size() / 2;
    for (std::size_t length = 2; end % length == 0; length *= 2) {
        run = joined(open_.back(), run);
        open_.pop_back();
        store(2 * (end - length) + length - 1, run);
    }
    open_.push_back(run);
}

void SkipTree::store(std::size_t entry, const Run& run) {
    const auto& [offset, seed] = run;
    table_.skips[entry] = skipOf(offset.map.larger(), offset.log2Radius);
    if (withDrifts_) {
        table_.drifts[entry / 2] = skipOf(seed.map.straight, seed.log2Radius);
    }
    if (power_.isAnalytic()) {
        return;
    }
    folds_.skips[entry].exponent = offset.map.mirrored.isZero() ? 0 : 1;
    if (withDrifts_) {
        folds_.drifts[entry / 2] = skipOf(seed.map.mirrored, 0);
    }
}

SkipTree::Leap SkipTree::longest(int index, int last, long exponent, long seedExponent) const {
    Leap leap;
    for (int length = 1; index % length == 0 && index + length <= last; length *= 2) {
        const int entry = 2 * index + length - 1;
        const kernel::Skip& skip = table_.skips[entry];
        const kernel::Skip drift =
            withDrifts_ && length > 1 ? table_.drifts[entry / 2] : kernel::Skip{{1, 0}, 0, 0};
        if (exponent > skip.radius || seedExponent > drift.radius) {
            break;
        }
        const Scaled factor = factorOf(skip);
        leap = {length, length > 1 ? factor : power_.slope(factor * Scaled(0.5)), factorOf(drift)};
    }
    return leap;
}

}  // namespace juliascope
