#include "render/entry_params.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace juliascope {
namespace {

static_assert(paletteEntries == kernel::PALETTE_ENTRIES);
static_assert(2 * Ranges::most <= paletteEntries);
// The least room for a kernel's arguments that OpenCL promises.
static_assert(sizeof(kernel::FrameParams) <= 1024);

constexpr int endless = std::numeric_limits<int>::max();

/// Fractint halves the angle as often as the number asks, from quarters up to 128 parts. Only 256
/// itself gives more, and only 2 fewer.
void setSectors(const IndexRules& rules, kernel::IndexRules& params) {
    const int wanted = rules.decomposition;
    const bool isBinary = wanted == 2;
    const auto rounded = static_cast<int>(std::bit_floor<unsigned>(std::clamp(wanted, 4, 128)));
    params.sectors = isBinary && rules.release >= 1827 ? 2
                     : wanted == paletteEntries        ? wanted
                                                       : rounded;
    params.sector_bits = isBinary ? 1 : params.sectors - 1;
    params.first_sector = wanted < paletteEntries ? 1 : 0;
}

}  // namespace

kernel::IndexRules indexParamsOf(const IndexRules& rules, const Scene& scene, int limit) {
    const bool isFractints = scene.formula.isFractints();
    kernel::IndexRules params{
        .outside = static_cast<int>(rules.outside.rule),
        .inside = static_cast<int>(rules.inside),
        .limit = limit,
        .uncounted_steps = scene.uncountedSteps(),
        // Fractint's own Mandelbrot sets start at the pixel, which is the first step here.
        .first_step = !isFractints && (scene.isParameterPlane() ||
                                       (rules.outside.rule == Outside::Rule::Way &&
                                        scene.formula.has(Ability::Power)))
                          ? 2
                          : 1,
        .last_nearest_step = rules.release < 1826 ? 1 : endless,
        .nearest_step_shift = isFractints ? 1 - scene.uncountedSteps() : 0,
        .needs_last_point = static_cast<int>(rules.needLastPoint()),
        .stray_index = rules.release < 1961 ? 0 : 1,
        .outside_entry = rules.outside.entry,
        .biomorph_index = rules.biomorph.value_or(-1),
        .biomorph_width = static_cast<float>(std::sqrt(scene.style.entries.bailout)),
        .proximity = static_cast<float>(rules.proximity),
        .half_turn = rules.release > 2002 ? 256.0F : 180.0F,
        .potential_top = static_cast<float>(rules.potential.top),
        .potential_slope = static_cast<float>(rules.potential.slope)};
    if (rules.decomposition > 0) {
        setSectors(rules, params);
    }
    return params;
}

kernel::EntryMap entryMapOf(const EntryRules& rules, const Measures& measures, int uncountedSteps,
                            int lastCount) {
    const std::optional<IndexRules> wanted = rules.indexRules(true);
    const bool hasIndex = wanted && measures.index;
    const bool hasLogMap = rules.logMap.curve != LogMap::Curve::Off;
    return {
        .uncounted_steps = uncountedSteps,
        .outside_has_index = static_cast<int>(hasIndex && wanted->changeOutside()),
        .inside_has_index = static_cast<int>(hasIndex && wanted->inside != Inside::Rule::Entry &&
                                             measures.index->inside == wanted->inside),
        .inside_entry = rules.insideEntry(lastCount),
        .table = !rules.ranges.list.empty() ? kernel::RANGES
                 : hasLogMap                ? kernel::FIRST_INDICES
                                            : kernel::NO_TABLE,
        .last_index = hasIndex ? lastCount : endless,
        .last_entry = rules.entryOf(lastCount, lastCount)};
}

std::vector<int> entryTableOf(const EntryRules& rules, int lastCount) {
    std::vector<int> table;
    for (const Ranges::Range& range : rules.ranges.list) {
        table.insert(table.end(),
                     {&range == &rules.ranges.list.back() ? endless : range.last, range.stripe});
    }
    if (table.empty() && rules.logMap.curve != LogMap::Curve::Off) {
        const auto firsts = rules.logMap.firstCounts(lastCount, rules.release);
        table.assign(firsts.begin(), firsts.end());
    }
    return table;
}

}  // namespace juliascope
