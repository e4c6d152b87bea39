#include "render/deep/series_steps.hpp"

#include "formula/jet.hpp"
#include "formula/step_bounds.hpp"

namespace juliascope {
namespace {

Series::Terms productOf(const Series::Terms& one, const Series::Terms& other, Complex factor) {
    Series::Terms product{};
    for (std::size_t term = 0; term < product.size(); ++term) {
        for (std::size_t left = 0; left < term; ++left) {
            product[term] += other[left] * one[term - 1 - left];
        }
        product[term] *= factor;
    }
    return product;
}

using SeriesJets = JetExpander<Complex, std::tuple_size_v<Series::Terms> + 1>;

void setOffset(SeriesJets::Terms& jet, const Series& series) {
    const double unit = FloatExp(1.0, series.exponent).value().real();
    std::ranges::transform(series.terms, jet.begin() + 1,
                           [&](Complex term) { return term * unit; });
}

}  // namespace

SeriesSteps::SeriesSteps(const Reference& reference, const FloatExp& seedReach)
    : reference_(reference), seedReach_(seedReach) {
    if (const OffsetForm* form = reference.recipe.form()) {
        const Family& family = reference.recipe.family;
        values_.emplace(form->graph,
                        argumentsFor(family.definition->parameters, family.parameters));
        (*values_)[Op::C] = reference.recipe.seed.value();
    }
}

std::optional<Series> SeriesSteps::after(int index, const Series& now, const Series& before) {
    const ReferenceOrbit& orbit = reference_.view();
    const ReferenceOrbit::Entry& entry = orbit.entries[index];
    if (now.log2Reach() >= entry.log2Clearance - 1 ||
        !orbit.bounds.passes(entry.point.value(), std::exp2(now.log2Reach()))) {
        return std::nullopt;
    }
    const std::optional<Series> next =
        values_ ? ofFormula(index, now, before) : ofPower(entry.point, now);
    return next && next->isSound() ? next : std::nullopt;
}

/// d -> (Z + d)^n - Z^n + seedReach u, for d smaller than Z.
Series SeriesSteps::ofPower(const FloatExp& z, const Series& now) const {
    // That is n Z^(n - 1) times the sum of all C(n, k) / n d^k / Z^(k - 1).
    const Power power = reference_.recipe.family.power.value();
    const Complex ratio = (FloatExp(1.0, now.exponent) / z).value();
    const FloatExp slope = power.slope(z);
    Series next{now.terms, now.exponent + slope.exponent()};
    Series::Terms summand = now.terms;
    for (int order = 2; order <= power.degree; ++order) {
        summand = productOf(now.terms, summand, ratio * ((power.degree - order + 1.0) / order));
        std::ranges::transform(next.terms, summand, next.terms.begin(), std::plus());
    }
    for (Complex& term : next.terms) {
        term *= slope.mantissa();
    }
    next.terms[0] += seedReach_.value(next.exponent);
    return next.normalised();
}

/// In plain doubles, so it stops where those would not do. The kernel goes on from there.
std::optional<Series> SeriesSteps::ofFormula(int index, const Series& now, const Series& before) {
    constexpr double bearableLoss = 25;
    constexpr double log2NearestCut = -40;
    const OffsetForm& form = *reference_.recipe.form();
    const ReferenceOrbit& orbit = reference_.view();
    const ReferenceOrbit::Entry& entry = orbit.entries[index];
    const OffsetRoutine& routine = entry.count < 0 ? form.start : form.step;
    Evaluator<double>& values = *values_;
    values[Op::Z] = entry.point.value();
    values[Op::Previous] = index == 0         ? reference_.firstPrevious.value()
                           : entry.count == 0 ? 0.0
                                              : orbit.entries[index - 1].point.value();
    if (!isFinite(values.run(Routine(form.graph, routine.result))) ||
        values.run(Routine(form.graph, routine.test)) != 0.0) {
        return std::nullopt;
    }
    std::vector<FloatExp> sizes(form.graph.size());
    for (NodeId id = 0; id < form.graph.size(); ++id) {
        sizes[id] = FloatExp(isFinite(values.at(id)) ? values.at(id) : 0.0);
    }
    const double scale = std::max(entry.point.log2(), 0.0);
    const double reach =
        std::max({now.log2Reach(), form.remembers() ? before.log2Reach() : noRadius,
                  seedReach_.log2() + scale});
    const double within = std::max(reach, log2NearestCut + scale);
    const StepBounds bounds = StepBounds::of(form, routine, sizes, within);

    SeriesJets jets(form.graph, [&](NodeId id) { return values.at(id); });
    setOffset(jets[Op::Z], now);
    setOffset(jets[Op::Previous], entry.count > 0 ? before : Series());
    setOffset(jets[Op::C], Series::linear(seedReach_));
    jets.expand(routine.resultSteps);
    Series next;
    std::copy_n(jets.at(routine.result).begin() + 1, next.terms.size(), next.terms.begin());
    next = next.normalised();
    const double log2Noise = std::max(bounds.noise, bounds.bend + scale) + reach;
    const bool isPrecise = log2Noise < next.log2Reach() + bearableLoss && next.exponent > -900;
    const bool passes = orbit.bounds.passes(values.at(routine.result), std::exp2(next.log2Reach()));
    return bounds.domain >= within && isPrecise && passes ? std::optional(next) : std::nullopt;
}

}  // namespace juliascope
