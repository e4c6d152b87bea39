#pragma once

#include "formula/evaluator.hpp"
#include "render/deep/reference.hpp"
#include "render/deep/series.hpp"

namespace juliascope {

/// Takes the series of a view through single steps of its reference orbit. The step must be
/// analytic.
class SeriesSteps {
public:
    /// The seed's offset is `seedReach` u.
    SeriesSteps(const Reference& reference, const FloatExp& seedReach);

    /// After the step from that entry. Empty if some point of the view ends there, or leaves the
    /// orbit.
    std::optional<Series> after(int index, const Series& now, const Series& before);

private:
    [[nodiscard]] Series ofPower(const FloatExp& z, const Series& now) const;
    std::optional<Series> ofFormula(int index, const Series& now, const Series& before);

    const Reference& reference_;
    FloatExp seedReach_;
    std::optional<Evaluator<double>> values_;
};

}  // namespace juliascope
