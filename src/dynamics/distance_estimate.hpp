#pragma once

#include <algorithm>
#include <numbers>

#include "formula/family.hpp"
#include "numbers/float_exp.hpp"

namespace juliascope {

/// How far an orbit's start is from the set, for any formula. The set is about 1 from each of the
/// orbit's points, and |z| ln|z| from one that is far out. The derivative scales that back.
class DistanceEstimate {
public:
    explicit DistanceEstimate(const Family& family)
        : escapesLikePower_(family.power || family.definition->ending.radius) {}

    /// For each point, with the derivative there.
    void note(double log2Size, double log2Slope) {
        const double size = std::max(log2Size, 0.0);
        const bool isFarOut = size > 4;
        // An exponential has hairs of its set everywhere out there, but its picture shows none.
        if (isFarOut && !escapesLikePower_) {
            return;
        }
        const double here = size + std::log2(std::max(size * std::numbers::ln2, 1.0)) - log2Slope;
        least_ = std::min(least_, here);
        atEnd_ = isFarOut ? here : least_;
    }

    [[nodiscard]] double log2Least() const { return least_; }
    /// For an orbit that has ended. One that escaped like a power's is best judged by its end.
    [[nodiscard]] double log2AtEnd() const { return atEnd_; }

private:
    bool escapesLikePower_;
    double least_ = endlessRadius;
    double atEnd_ = endlessRadius;
};

}  // namespace juliascope
