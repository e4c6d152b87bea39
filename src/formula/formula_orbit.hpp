#pragma once

#include <bit>
#include <utility>

#include "formula/definition.hpp"
#include "formula/evaluator.hpp"

namespace juliascope {

/// What became of an orbit.
struct OrbitFate {
    enum class Kind { Undecided, Escaped, Arrived, Settled };

    Kind kind = Kind::Undecided;
    int steps = 0;
    int period = 0;  ///< Of the cycle on which it settled.
};

/// Follows orbits of a typed formula on the host, one at a time. `Part` is as for an Evaluator.
template <typename Part>
class FormulaOrbit {
public:
    using Value = std::complex<Part>;

    /// The formula must outlive it.
    FormulaOrbit(const Definition& formula, const ParameterValues& parameters)
        : formula_(formula),
          values_(formula.graph, argumentsFor(formula.parameters, parameters)),
          step_(formula.graph, formula.step, nodesOf(formula.variables, &Variable::next)),
          change_(formula.graph, formula.parameterOffset),
          test_(formula.graph, formula.ending.test),
          start_(formula.graph, formula.start, nodesOf(formula.variables, &Variable::start)),
          juliaStart_(formula.graph, 0, nodesOf(formula.variables, &Variable::juliaStart)),
          correction_(formula.graph, formula.startCorrection.value_or(0)),
          escape_(formula.graph, formula.ending.escapeLevel.value_or(0)),
          arrival_(formula.graph, formula.ending.arrivalLevel.value_or(0)) {
        putOnScreen(0, {640, 480});
    }

    /// For the orbits that start from now on, if the formula asks.
    void putOnScreen(Complex pixel, Complex size) {
        values_[Op::ScreenPixel] = Value(pixel);
        values_[Op::ScreenSize] = Value(size);
    }

    void start(Complex z, Complex seed, Complex previous = 0) {
        values_[Op::Z] = Value(z);
        values_[Op::C] = Value(seed);
        values_[Op::Previous] = Value(previous);
        isUntested_ = formula_.isFractints && previous == 0.0;
        values_.run(juliaStart_);
        values_.setVariables(formula_.variables, &Variable::juliaStart);
    }

    /// As in the parameter plane. kernels/formulas/state.cl does the same.
    void startAtCriticalPoint(Complex seed) {
        constexpr int mostCorrections = 40;
        start(0, seed);
        Value& z = values_[Op::Z];
        z = values_.run(start_);
        values_.setVariables(formula_.variables, &Variable::start);
        for (int round = 0; formula_.startCorrection && round < mostCorrections; ++round) {
            const Value move = values_.run(correction_);
            z -= isFinite(move) ? move : Value();
            if (!(std::norm(move) > 1e-12 * std::norm(z))) {
                break;
            }
        }
    }

    /// A pixel of that seed's Julia set, or of the parameter plane if there is no seed.
    void startAtPixel(Complex pixel, std::optional<Complex> seed) {
        if (seed) {
            start(pixel, *seed);
        } else {
            startAtCriticalPoint(pixel);
        }
    }

    [[nodiscard]] Complex point() const { return Complex(values_[Op::Z]); }
    /// Of a step, roughly in multiply-adds.
    [[nodiscard]] int cost() const { return step_.cost + test_.cost; }

    bool hasEnded() {
        return !isUntested_ && (!isFinite(values_[Op::Z]) || values_.run(test_).real() > 0);
    }

    /// The formula must have one. See ending.hpp.
    double escapeLevel() { return values_.run(escape_).real(); }

    /// To first order, if only that one of the inputs' offsets is not 0.
    Complex changeOfStep(Op offset, Complex way) {
        values_[offset] = Value(way);
        const Complex change(values_.run(change_));
        values_[offset] = 0;
        return change;
    }

    void step() {
        const Value next = values_.run(step_);
        values_.setVariables(formula_.variables, &Variable::next);
        values_[Op::Previous] = std::exchange(values_[Op::Z], next);
        isUntested_ = false;
    }

    /// This point and those of the next `steps`, as far as the orbit goes on and they are finite.
    std::vector<Complex> points(int steps) {
        std::vector<Complex> all;
        for (; isFinite(point()); step()) {
            all.push_back(point());
            if (hasEnded() || std::ssize(all) > steps) {
                break;
            }
        }
        return all;
    }

    /// Until it ends, comes back to within `gap` of an earlier point, or has taken `limit` steps.
    OrbitFate follow(int limit, double gap = 1e-6) {
        using enum OrbitFate::Kind;
        // Brent's method: each point is compared with that of the latest power of two.
        Complex landmark = point();
        for (unsigned steps = 0;; ++steps) {
            const auto count = static_cast<int>(steps);
            if (hasEnded()) {
                const bool arrived =
                    formula_.ending.arrivalLevel && values_.run(arrival_).real() >= 1;
                return {arrived ? Arrived : Escaped, count};
            }
            const auto isNear = [&](Complex other) {
                return steps > 2 && formula_.variables.empty() &&
                       std::norm(point() - other) < gap * gap;
            };
            // An orbit that will pass a test of arrival settles first.
            if (const bool rests = isNear(Complex(values_[Op::Previous]));
                rests ? !formula_.ending.arrivalLevel : isNear(landmark)) {
                return {Settled, count,
                        rests ? 1 : count - static_cast<int>(std::bit_floor(steps - 1))};
            }
            if (count == limit) {
                return {Undecided, count};
            }
            landmark = std::has_single_bit(steps) ? point() : landmark;
            step();
        }
    }

private:
    const Definition& formula_;
    Evaluator<Part> values_;
    Routine step_;
    Routine change_;
    Routine test_;
    Routine start_;
    Routine juliaStart_;
    Routine correction_;
    Routine escape_;
    Routine arrival_;
    bool isUntested_ = false;
};

}  // namespace juliascope
