#include "render/deep/skip_tree.hpp"

namespace juliascope {
namespace {

/// d -> (2Z + d) d is linear to a float's precision while |d| is this many bits below |2Z|.
constexpr int linearBits = 24;
constexpr kernel::Skip noSkip{{}, 0, kernel::NO_RADIUS};

Scaled factorOf(const kernel::Skip& skip) {
    return Scaled({skip.factor.x, skip.factor.y}, skip.exponent);
}

}  // namespace

std::pair<kernel::Pair, kernel::Pair> splitIntoFloats(std::complex<double> value) {
    // Volatile, because GCC 12's vectoriser drops a conversion to float and back.
    const volatile auto x = static_cast<float>(value.real());
    const volatile auto y = static_cast<float>(value.imag());
    return {{x, y}, {static_cast<float>(value.real() - x), static_cast<float>(value.imag() - y)}};
}

kernel::Skip SkipTree::Term::rounded() const {
    // An offset with exponent e is below 2^(e + 1/2).
    const double radius = std::clamp<double>(std::floor(log2Radius - 0.5), kernel::NO_RADIUS, 0);
    return {splitIntoFloats(factor.mantissa()).first, static_cast<int>(factor.exponent()),
            static_cast<int>(radius)};
}

SkipTree::Run SkipTree::joined(const Run& first, const Run& second) const {
    const auto through = [&](const Term& term) {
        return Term{second.offset.factor * term.factor,
                    std::min(term.log2Radius, second.offset.log2Radius - term.factor.log2())};
    };
    Run run{through(first.offset)};
    if (withDrifts_) {
        const Term seed = through(first.seed);
        run.seed = {seed.factor + second.seed.factor,
                    std::min(seed.log2Radius, second.seed.log2Radius)};
    }
    return run;
}

void SkipTree::add(const Scaled& z, bool skippable) {
    const Scaled twice = z.doubled();
    const bool linear = skippable && std::norm(z.mantissa()) > 0;
    Run run{{twice, linear ? twice.log2() - linearBits : 4.0 * +kernel::NO_RADIUS},
            {Scaled(1.0), 1}};
    skips_.push_back(run.offset.rounded());
    skips_.push_back(noSkip);
    if (withDrifts_) {
        drifts_.push_back(noSkip);
    }
    const std::size_t end = skips_.size() / 2;
    for (std::size_t length = 2; end % length == 0; length *= 2) {
        run = joined(open_.back(), run);
        open_.pop_back();
        const std::size_t entry = 2 * (end - length) + length - 1;
        skips_[entry] = run.offset.rounded();
        if (withDrifts_) {
            drifts_[entry / 2] = run.seed.rounded();
        }
    }
    open_.push_back(run);
}

SkipTree::Leap SkipTree::longest(int index, int last, long exponent, long seedExponent) const {
    Leap leap;
    for (int length = 1; index % length == 0 && index + length <= last; length *= 2) {
        const int entry = 2 * index + length - 1;
        const kernel::Skip drift =
            withDrifts_ && length > 1 ? drifts_[entry / 2] : kernel::Skip{{1, 0}, 0, 0};
        if (exponent > skips_[entry].radius || seedExponent > drift.radius) {
            break;
        }
        leap = {length, factorOf(skips_[entry]), factorOf(drift)};
    }
    return leap;
}

}  // namespace juliascope
