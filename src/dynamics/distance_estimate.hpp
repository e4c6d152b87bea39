#pragma once

#include <algorithm>
#include <numbers>

#include "numbers/float_exp.hpp"

namespace juliascope {

/// How far an orbit's start is from the set, for any formula. The set is about 1 from each of the
/// orbit's points, and |z| ln|z| from one that is far out. The derivative scales that back.
class DistanceEstimate {
public:
    /// For each point, with the derivative there.
    void note(double log2Size, double log2Slope) {
        const double size = std::max(log2Size, 0.0);
        isFarOut_ = size > 4 && size < 64;
        latest_ = size + std::log2(std::max(size * std::numbers::ln2, 1.0)) - log2Slope;
        least_ = std::min(least_, latest_);
    }

    [[nodiscard]] double log2Least() const { return least_; }
    /// For an orbit that has ended. One that escaped like a power's is best judged by its end.
    [[nodiscard]] double log2AtEnd() const { return isFarOut_ ? latest_ : least_; }

private:
    double latest_ = endlessRadius;
    double least_ = endlessRadius;
    bool isFarOut_ = false;
};

}  // namespace juliascope
