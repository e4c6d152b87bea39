#pragma once

#include <vector>

#include "kernels/params.h"
#include "numbers/linear.hpp"

namespace juliascope {

/// `value` as a float, and what that leaves over.
std::pair<kernel::Pair, kernel::Pair> splitIntoFloats(std::complex<double> value);

/// The largest exponent that an offset may have, to be within that radius.
int exponentWithin(double log2Radius);

kernel::Coefficient coefficientOf(const FloatExp& value, double log2Radius = noRadius);

/// The bilinear approximations (BLAs) of a reference orbit; docs/deep-zoom.md has the source. While
/// an offset d is small, a step is just d -> f'(Z) d + e, where e is the seed's offset. Runs of 2,
/// 4, 8 ... entries of the orbit merge into one BLA, d -> A d + B e.
class BlaTree {
public:
    /// It is valid while |d| and |e| are below 2 to their radii.
    struct Run {
        Linear a;
        Linear b;
        double log2Radius = 0;
        double log2SeedRadius = 0;
        int steps = 1;
    };

    /// Only the parameter plane has an e, and so needs B.
    BlaTree(bool withB, bool mirrors) : withB_(withB), mirrors_(mirrors) {}

    /// Adds the run that leads from `z` to the next entry.
    void add(const FloatExp& z, const Run& run);

    /// Makes `first` go on with `second`.
    void extend(Run& first, const Run& second) const;

    /// What kernels/deep/deep_params.h describes. Each list has an item for every entry, or is
    /// empty.
    struct Tables {
        std::vector<kernel::BlaNode> nodes;
        std::vector<kernel::BlaLength> lengths;
        std::vector<kernel::Coefficient> b;
        std::vector<kernel::Coefficient> mirroredA;
        std::vector<kernel::Coefficient> mirroredB;
    };
    Tables take() { return std::move(tables_); }

private:
    void store(std::size_t node, const Run& run);

    bool withB_;
    bool mirrors_;
    std::vector<Run> open_;  // The complete subtrees that still lack a right-hand partner.
    Tables tables_;
};

}  // namespace juliascope
