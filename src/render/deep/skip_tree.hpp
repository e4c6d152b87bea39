#pragma once

#include <vector>

#include "kernels/params.h"
#include "numbers/scaled.hpp"

namespace juliascope {

/// `value` as a float, and what that leaves over.
std::pair<kernel::Pair, kernel::Pair> splitIntoFloats(std::complex<double> value);

/// While an offset d is far smaller than the reference Z, a step is just d -> 2Z d + e, where e is
/// the seed's offset. Runs of such steps merge into skips of 2, 4, 8 ... steps.
class SkipTree {
public:
    SkipTree() = default;
    /// Only the parameter plane has an e, and so needs the skips' drifts.
    explicit SkipTree(bool withDrifts) : withDrifts_(withDrifts) {}

    /// Adds the step from `z`. No skip passes one that is not `skippable`.
    void add(const Scaled& z, bool skippable);

    struct Leap {
        int length = 0;  ///< 0 if there is none.
        Scaled factor;   ///< Of d,
        Scaled drift;    ///< and of e.
    };
    /// From step `index` to at most `last`, for a d and an e with these exponents.
    [[nodiscard]] Leap longest(int index, int last, long exponent, long seedExponent) const;

    /// The tables for kernels/deep_orbit.cl: two skips for each step, and one drift.
    [[nodiscard]] const std::vector<kernel::Skip>& skips() const { return skips_; }
    [[nodiscard]] const std::vector<kernel::Skip>& drifts() const { return drifts_; }

private:
    /// x -> factor x, while |x| < 2^log2Radius.
    struct Term {
        Scaled factor;
        double log2Radius = 0;

        [[nodiscard]] kernel::Skip rounded() const;
    };
    struct Run {
        Term offset;
        Term seed;
    };

    [[nodiscard]] Run joined(const Run& first, const Run& second) const;

    bool withDrifts_ = false;
    std::vector<Run> open_;  // The complete subtrees that still lack a right-hand partner.
    std::vector<kernel::Skip> skips_;
    std::vector<kernel::Skip> drifts_;
};

}  // namespace juliascope
