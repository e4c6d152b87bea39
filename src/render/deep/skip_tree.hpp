#pragma once

#include <vector>

#include "dynamics/orbit.hpp"
#include "kernels/params.h"

namespace juliascope {

/// `value` as a float, and what that leaves over.
std::pair<kernel::Pair, kernel::Pair> splitIntoFloats(std::complex<double> value);

/// While an offset d is far smaller than the reference Z, a step is just d -> f'(Z) d + e, where e
/// is the seed's offset. Runs of such steps merge into skips of 2, 4, 8 ... steps.
class SkipTree {
public:
    SkipTree() = default;
    /// Only the parameter plane has an e, and so needs the skips' drifts.
    SkipTree(Power power, bool withDrifts) : power_(power), withDrifts_(withDrifts) {}

    /// Adds the step from `z`. No skip passes one that is not `skippable`.
    void add(const Scaled& z, bool skippable);
    /// The same for a power with a fold, which no skip crosses.
    void addFolded(const OrbitWalker& walker, bool skippable);

    struct Leap {
        int length = 0;  ///< 0 if there is none.
        Scaled factor;   ///< Of d,
        Scaled drift;    ///< and of e.
    };
    /// From step `index` to at most `last`, for a d and an e with these exponents. Not for folds.
    [[nodiscard]] Leap longest(int index, int last, long exponent, long seedExponent) const;

    /// What kernels/deep_orbit.cl reads: two skips for each step, and one drift.
    struct Table {
        std::vector<kernel::Skip> skips;
        std::vector<kernel::Skip> drifts;
    };
    [[nodiscard]] const Table& table() const { return table_; }
    /// What a fold adds to each entry; empty without one. See kernels/deep_params.h.
    [[nodiscard]] const Table& foldTable() const { return folds_; }

private:
    /// x -> map(x), while |x| < 2^log2Radius.
    struct Term {
        Linear map;
        double log2Radius = 0;
    };
    struct Run {
        Term offset;
        Term seed;
    };

    void addStep(const Scaled& z, const Term& step);
    void store(std::size_t entry, const Run& run);
    [[nodiscard]] double log2LinearRadius(const Scaled& z, bool skippable) const;
    [[nodiscard]] Run joined(const Run& first, const Run& second) const;

    Power power_;
    bool withDrifts_ = false;
    std::vector<Run> open_;  // The complete subtrees that still lack a right-hand partner.
    Table table_;
    Table folds_;
};

}  // namespace juliascope
