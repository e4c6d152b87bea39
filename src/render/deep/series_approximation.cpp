#include "render/deep/series_approximation.hpp"

#include "render/deep/series_steps.hpp"

namespace juliascope {
namespace {

/// Bounds the host's time for a view that lingers.
constexpr int mostPowerSteps = 2048;
constexpr int mostFormulaSteps = 512;

/// Up to this offset, a formula's colourings can take the reference's points for the pixel's own.
constexpr double log2EarlyReach = -7;
constexpr int mostReplayedSteps = 32;

/// `ratio` is the kernel's unit over that of the series.
kernel::Polynomial polynomialOf(const Series& series, const FloatExp& mirrored, double ratio) {
    const long exponent = std::max(series.exponent, mirrored.exponent());
    kernel::Polynomial result{.exponent = static_cast<int>(exponent),
                              .mirrored = splitIntoFloats(mirrored.value(exponent) * ratio).first};
    Complex scale = FloatExp(1.0, series.exponent).value(exponent);
    for (std::size_t term = 0; term < kernel::SERIES_TERMS; ++term) {
        scale *= ratio;
        result.terms[term] = splitIntoFloats(series.terms.at(term) * scale).first;
    }
    return result;
}

/// Whether plain floats can take over at that entry: their rounding in the steps until the view has
/// grown moves no point by more than a small part of a pixel.
bool bearsFloats(const Reference& reference, int index, double log2Reach, double log2Pixel) {
    const ReferenceOrbit& orbit = reference.view();
    constexpr int mostSteps = 64;
    constexpr double log2Rounding = -24;
    constexpr double bearableError = 1.0 / 32;
    double error = 0;
    for (int step = 0; step < mostSteps && error < bearableError; ++step, ++index) {
        const ReferenceOrbit::Entry& entry = orbit.entries[index];
        const double scale = std::max(entry.point.log2(), 0.0);
        error += std::exp2(log2Rounding + scale - log2Pixel);
        if (log2Pixel - scale > reference.grownExponent || index == orbit.last()) {
            return error < bearableError && orbit.complete;
        }
        if (entry.log2Clearance < log2Reach || orbit.stepsAfter(index) > 1) {
            return false;
        }
        log2Reach += entry.log2Slope;
        log2Pixel += entry.log2Slope;
    }
    return false;
}

FloatExp valueOf(const kernel::Coefficient& coefficient) {
    return FloatExp({coefficient.mantissa.x, coefficient.mantissa.y}, coefficient.exponent);
}

/// Takes a power's view through the same BLAs that its farthest pixel would take.
ReferenceOrbit::Shortcut alongBlas(const ReferenceOrbit& orbit, const Recipe& recipe,
                                   int log2Radius) {
    const BlaTree::Tables& blas = orbit.blas;
    ReferenceOrbit::Shortcut way = orbit.shortcuts.front();
    FloatExp& image = way.image.now.straight;
    const long seedExponent = FloatExp(recipe.isOfSeeds() ? 1.0 : 0.0, log2Radius).exponent();
    for (int length = 1; length > 0; way.index += length) {
        const long exponent = image.exponent() + log2Radius;
        const kernel::Coefficient& point = blas.nodes[way.index].point;
        if (way.index == orbit.last() || exponent > point.radius) {
            break;
        }
        FloatExp a = recipe.family.power.value().slope(valueOf(point));
        FloatExp b(recipe.isOfSeeds() ? 1.0 : 0.0);
        length = orbit.stepsAfter(way.index + 1) == 1 ? 1 : 0;
        for (int next = 2; way.index % next == 0 && way.index + next <= orbit.last(); next *= 2) {
            const int node = way.index + next / 2 - 1;
            if (exponent > blas.nodes[node].a.radius ||
                (recipe.isOfSeeds() && seedExponent > blas.b[node].radius)) {
                break;
            }
            length = next;
            a = valueOf(blas.nodes[node].a);
            b = recipe.isOfSeeds() ? valueOf(blas.b[node]) : b;
        }
        if (length > 0) {
            image = image * a + b;
            way.log2Slope += a.log2();
        }
    }
    return way;
}

}  // namespace

kernel::SeriesApproximation approximateSeries(const Reference& reference,
                                              const SeriesDomain& domain,
                                              Approximation approximation) {
    const ReferenceOrbit& orbit = reference.view();
    const Recipe& recipe = reference.recipe;
    const bool isPower = recipe.family.power.has_value();
    const ReferenceOrbit::Shortcut shortcut = approximation == Approximation::None
                                                  ? orbit.shortcuts.front()
                                              : isPower ? alongBlas(orbit, recipe, domain.log2Unit)
                                                        : orbit.longestShortcut(domain.log2Radius);
    // With no series, the first term must not round: it may start a float-float.
    const double log2Radius =
        isPower || approximation == Approximation::None ? domain.log2Unit : domain.log2Radius;
    const FloatExp radius = FloatExp::fromPolar(log2Radius, 0);
    const Tangent& image = shortcut.image;
    Series now = Series::linear(image.now.straight * radius);
    Series before = Series::linear(image.before.straight * radius);
    double log2Slope = shortcut.log2Slope;
    int index = shortcut.index;

    const bool goesOn = !recipe.mirrors() && (approximation == Approximation::Series ||
                                              (approximation == Approximation::Early && !isPower));
    const int end = std::min(index + (isPower ? mostPowerSteps : mostFormulaSteps), orbit.last());
    SeriesSteps steps(reference, recipe.isOfSeeds() ? radius : FloatExp());
    for (; goesOn && index < end && orbit.stepsAfter(index + 1) == 1; ++index) {
        const std::optional<Series> next = steps.after(index, now, before);
        if (!next ||
            (approximation == Approximation::Early && next->log2Reach() > log2EarlyReach)) {
            break;
        }
        before = std::exchange(now, *next);
        log2Slope += orbit.entries[index].log2Slope;
    }

    const ReferenceOrbit::Entry& entry = orbit.entries[index];
    const double ratio = std::exp2(domain.log2Unit - log2Radius);
    int replayed = 0;
    while (replayed < std::min({mostReplayedSteps, index, entry.count - 1}) &&
           orbit.stepsAfter(index - replayed - 1) == 1) {
        ++replayed;
    }
    const double log2Pixel = now.log2Reach() + domain.log2Pixel - log2Radius;
    const bool mayHaveGrown =
        goesOn && !isPower && approximation == Approximation::Series && entry.count >= 0;
    return {.count = entry.count,
            .index = index,
            .slope_exponent = static_cast<int>(std::clamp(2 * log2Slope, -0x1p28, 0x1p28)),
            .replayed = replayed,
            .has_grown = static_cast<int>(
                mayHaveGrown && !recipe.form()->remembers() && !recipe.form()->bringsInfinityBack &&
                bearsFloats(reference, index, now.log2Reach(), log2Pixel)),
            .lowest_level = entry.lowestLevel,
            .offset = polynomialOf(now, image.now.mirrored * radius, ratio),
            .previous =
                polynomialOf(entry.count > 0 ? before : Series::linear({}),
                             entry.count > 0 ? image.before.mirrored * radius : FloatExp(), ratio)};
}

}  // namespace juliascope
