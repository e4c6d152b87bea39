#include "render/deep/deep_tables.hpp"

#include <fmt/format.h>

#include <bit>
#include <limits>

#include "numbers/big.hpp"
#include "render/scene_limits.hpp"

namespace juliascope {
namespace {

Approximation approximationFor(const Request& request, const Recipe& recipe) {
    const Measures measures = request.measures();
    const bool isPower = recipe.family.power.has_value();
    if (measures.everyPoint || (isPower && recipe.mirrors()) ||
        recipe.fineness.needsFloatFloatStart) {
        return Approximation::None;
    }
    const bool looksInside = isPower ? request.tracesInside() : measures.rich;
    return measures.accumulators() > 0 || looksInside ? Approximation::Early
                                                      : Approximation::Series;
}

/// Beyond a radius r with r² - |c| >= r, every step leads further out, so a block of steps cannot
/// hide an escape.
bool escapeIsFinal(Complex seed, double bailout) {
    return bailout - std::abs(seed) >= std::sqrt(bailout);
}

kernel::OrbitRange rangeOf(const ReferenceOrbit& orbit, int first) {
    return {first, first + orbit.last(), static_cast<int>(orbit.isCutShort),
            exponentWithin(orbit.fineTrap ? orbit.fineTrap->log2Radius : noRadius)};
}

}  // namespace

bool DeepTables::prepare(const Request& request, Seconds patience) {
    reference_ = references_->find(request, memory_, patience);
    return reference_ != nullptr;
}

int DeepTables::stepsToGrow(const View& view) const {
    return reference_->view().stepsToGrow(reference_->recipe, view.circumscribed().span.log2());
}

int DeepTables::longestPeriod(const View& view) const {
    if (reference_->recipe.isOfSeeds()) {
        return stepsToGrow(view);
    }
    int period = 1;
    for (const auto& orbit : reference_->orbits) {
        period = std::max(period, orbit->fineTrap ? orbit->fineTrap->period : 1);
    }
    return period;
}

int DeepTables::highestExactLimit() const {
    const Reference& reference = *reference_;
    // A pixel of another formula finds out for itself whether it can go on without an orbit.
    if (reference.view().complete &&
        (!reference.recipe.family.power || reference.critical().complete)) {
        return maxIterations;
    }
    // To stop at the end of these would pass off as inside what has only not escaped yet. Their
    // points must run on, and be found to outlast the reference.
    const bool endsTooEarly = reference.view().isCutShort || reference.criticalEscape > 0;
    return endsTooEarly ? maxIterations : reference.recipe.steps;
}

std::string DeepTables::whyUnknown() const {
    const bool isPower = reference_->recipe.family.power.has_value();
    for (const auto& orbit : reference_->orbits) {
        if (orbit->isCutShort) {
            return fmt::format(
                "it needs a reference orbit of more than {0} steps, which is the longest that "
                "there is room for. An iteration limit of up to {0} is drawn exactly",
                orbit->steps());
        }
        if (orbit->needsWalking && !isPower) {
            return "it needs more single steps of its reference orbit than there is room for";
        }
    }
    return lostDigitsMessage(*reference_->recipe.form());
}

bool DeepTables::needsWalking() const {
    return reference_->recipe.family.power &&
           (reference_->view().needsWalking || reference_->critical().needsWalking);
}

void DeepTables::load(const Request& request, const PixelSteps& steps, kernel::FrameParams& frame) {
    const Reference& reference = *reference_;
    if (uploaded_ != reference.orbits.front()) {
        upload(reference);
    }
    const Scene& scene = request.scene;
    const double rows = std::max(scene.equivalentRows(), 2160.0);
    const ViewOffsets::Key key{scene.view.circumscribed(), cornerDistance(scene.size), rows,
                               approximationFor(request, reference.recipe)};
    if (!offsets_ || offsets_->key != key) {
        offsets_ = place(reference, key);
    }
    const ViewOffsets& offsets = *offsets_;
    frame.exponent = offsets.log2Radius;
    kernel::DeepParams& deep = frame.deep;
    std::tie(frame.center, deep.center_low) = splitIntoFloats(offsets.offset.value(frame.exponent));
    std::tie(frame.right, deep.right_low) = splitIntoFloats(steps.right.value(frame.exponent));
    std::tie(frame.up, deep.up_low) = splitIntoFloats(steps.up.value(frame.exponent));
    deep.tables = blaLayout_;
    deep.series = offsets.series;
    deep.pixel_exponent = static_cast<int>(std::floor(
        key.view.span.log2() - std::log2(rows * frame.nominal_pixel) - steps.right.log2()));
    deep.spare_exponent = static_cast<int>(std::log2(rows / scene.equivalentRows()));
    deep.grown_exponent = reference.grownExponent;
    if (reference.recipe.family.power) {
        describePower(scene, frame);
    }
}

void DeepTables::describePower(const Scene& scene, kernel::FrameParams& frame) const {
    const Reference& reference = *reference_;
    const ViewOffsets& offsets = offsets_.value();
    kernel::DeepParams& deep = frame.deep;
    deep.view_orbit = rangeOf(reference.view(), 0);
    deep.critical_orbit =
        rangeOf(reference.critical(), reference.orbits.size() > 1 ? deep.view_orbit.last + 1 : 0);
    deep.restart = deep.critical_orbit.first + 1 - reference.critical().entries.front().count;
    deep.tiny_exponent = tinyExponent(reference.recipe.family.power.value(), frame.exponent);
    deep.tiny_again_norm = std::ldexp(1.0F, 2 * (deep.tiny_exponent - 4));
    // Leaps rely on no point being further from the reference than 0 is.
    deep.rebasing_ratio =
        reference.view().hasFreeLeaps || reference.critical().hasFreeLeaps ? 4 : 1;
    deep.float_float = static_cast<int>(reference.arithmetic.floatFloat);
    std::tie(frame.seed, deep.seed_low) = offsets.seed;
    const double grown = reference.arithmetic.grownSpan(scene.equivalentRows()) * offsets.farthest;
    deep.grown_norm = static_cast<float>(grown * grown);
    if (!offsets.mayGoAlone) {
        deep.grown_norm = std::numeric_limits<float>::infinity();
    } else if (offsets.startsAlone || (scene.isParameterPlane() && !isDeepView(scene) &&
                                       !reference.arithmetic.floatFloat)) {
        deep.grown_norm = -1;
    }
}

DeepTables::ViewOffsets DeepTables::place(const Reference& reference, const ViewOffsets::Key& key) {
    const FloatExp offset = difference(key.view.center, reference.recipe.start);
    const double farthest = std::abs((offset / key.view.extent()).value()) + key.cornerDistance;
    // Points up to a span outside the frame are served too.
    const double log2Radius = key.view.span.log2() + std::log2(farthest + 1);
    const SeriesDomain domain{log2Radius, static_cast<int>(std::ceil(log2Radius)),
                              key.view.span.log2() - std::log2(key.rows)};
    const Complex seed = reference.recipe.seed.value();
    // An orbit of the parameter plane whose seed is beyond 2 leads outwards from its first step.
    const Complex worstSeed = reference.recipe.isOfSeeds() ? 2 : seed;
    return {.key = key,
            .offset = offset,
            .farthest = farthest,
            .log2Radius = domain.log2Unit,
            .series = approximateSeries(reference, domain, key.approximation),
            .seed = splitIntoFloats(seed),
            .mayGoAlone = escapeIsFinal(worstSeed, reference.recipe.bailout),
            .startsAlone = reference.arithmetic.bears(seed, key.view)};
}

void DeepTables::upload(const Reference& reference) {
    // Short orbits change often, and get room to grow.
    const auto withRoom = [](std::size_t bytes) {
        return bytes < (std::size_t{4} << 20) ? std::bit_ceil(bytes) : bytes;
    };
    points_.reserve(withRoom(reference.points.size() * sizeof(kernel::OrbitPoint)));
    points_.write(0, reference.points);

    // Each table holds all the orbits, one after another.
    std::vector<std::span<const std::byte>> pieces;
    std::size_t bytes = 0;
    const auto nextEntry = [&] { return static_cast<int>(bytes / kernel::BLA_ENTRY_BYTES); };
    const auto append = [&](const auto& items) {
        bytes += pieces.emplace_back(std::as_bytes(std::span(items))).size();
    };
    const auto appendTable = [&](auto BlaTree::Tables::*table) {
        const int first = nextEntry();
        for (const auto& orbit : reference.orbits) {
            append(orbit->blas.*table);
        }
        return first;
    };
    appendTable(&BlaTree::Tables::nodes);
    blaLayout_ = {appendTable(&BlaTree::Tables::lengths), appendTable(&BlaTree::Tables::b),
                  appendTable(&BlaTree::Tables::mirroredA),
                  appendTable(&BlaTree::Tables::mirroredB), nextEntry()};
    for (const auto& orbit : reference.orbits) {
        append(orbit->records);
    }
    blaLayout_.first_constant = nextEntry();
    append(reference.constants);
    blaEntries_.reserve(withRoom(bytes));
    for (std::size_t written = 0; const std::span<const std::byte> piece : pieces) {
        written += blaEntries_.write(written, piece);
    }
    uploaded_ = reference.orbits.front();
    offsets_.reset();
}

}  // namespace juliascope
