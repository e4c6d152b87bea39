#pragma once

#include "dynamics/orbit_walker.hpp"
#include "formula/formula_orbit.hpp"

namespace juliascope {

/// Follows an orbit of any typed formula as an OrbitWalker does, but in doubles, which is dozens of
/// times quicker.
class RoughWalker {
public:
    /// The family must outlive it.
    RoughWalker(const Family& family, bool seedVaries)
        : orbit_(*family.definition, family.parameters),
          form_(*family.definition->offsetForm(seedVaries)) {}

    FormulaOrbit<double>& orbit() { return orbit_; }

    void step() { orbit_.step(); }
    [[nodiscard]] FloatExp point() const {
        return isFinite(orbit_.point()) ? FloatExp(orbit_.point()) : FloatExp(1.0, 1024);
    }
    bool hasEnded() { return orbit_.hasEnded(); }

    Derivatives derivatives() {
        const Linear none{FloatExp()};
        return {by(Op::ZOffset), form_.remembers() ? by(Op::PreviousOffset) : none,
                form_.seedVaries ? by(Op::COffset) : none};
    }

private:
    Linear by(Op offset) {
        const auto along = [&](Complex way) {
            const Complex change = orbit_.changeOfStep(offset, way);
            return isFinite(change) ? FloatExp(change) : FloatExp();
        };
        return form_.isAnalytic ? Linear{along(1)} : Linear::taking(along(1), along({0, 1}));
    }

    FormulaOrbit<double> orbit_;
    const OffsetForm& form_;
};

}  // namespace juliascope
