#include "render/scene_tables.hpp"

#include <bit>
#include <numeric>
#include <tuple>

namespace juliascope {
namespace {

/// A preview may run to this many times the automatic limit.
constexpr int previewLimitFactor = 8;

void setLayout(const Request& request, const Variant& variant, kernel::FrameParams& frame) {
    const Scene& scene = request.scene;
    const Rect tile = request.area();
    frame.frame_width = scene.size.width;
    frame.frame_height = scene.size.height;
    frame.tile_x = tile.x;
    frame.tile_y = tile.y;
    frame.tile_width = tile.size.width;
    frame.tile_height = tile.size.height;
    frame.stride = request.stride;
    // z and -z have the same orbit from the first step on, but face the light differently.
    frame.mirror = static_cast<int>(scene.view.center.isZero() && tile.size == scene.size &&
                                    request.stride == 1 && variant.coloring != Coloring::Relief &&
                                    variant.iteration != Iteration::Textbook &&
                                    scene.formula.isEven() && !request.seedMap);

    const int samples = request.stride == 1 ? scene.samples : 1;
    frame.sample_rows = static_cast<int>(std::sqrt(samples));
    frame.sample_columns = samples / frame.sample_rows;
    frame.keep_colors = static_cast<int>(samples > 1);
    frame.keep_counts = static_cast<int>(request.keepCounts);
}

void setPlane(const Scene& scene, const Scaled& step, kernel::FrameParams& frame) {
    const Complex center = scene.view.center.value();
    frame.wide_seed = toWide(scene.seed.value());
    frame.wide_center = toWide(center);
    frame.wide_step = toWide(step.value());
    frame.seed = frame.wide_seed.rounded;
    frame.center = frame.wide_center.rounded;
    frame.step = frame.wide_step.rounded;
}

/// See count_position in kernels/shading.cl.
void setColors(const Scene& scene, kernel::FrameParams& frame) {
    constexpr double stepsInTurn = 128;
    const Style& style = scene.style;
    const double depth = std::clamp((-scene.view.span.log2() - 3) / 24, 0.0, 1.0);
    const double rate = style.density * depth * depth * (3 - 2 * depth) / stepsInTurn;
    frame.density = static_cast<float>(style.density);
    // The whole turns keep every position above zero.
    frame.offset =
        static_cast<float>(style.offset - std::floor(style.offset) + std::ceil(style.density));
    frame.last_rated_step = static_cast<int>(
        std::bit_ceil(static_cast<unsigned>(std::max(-256 * scene.view.span.log2(), 16384.0))));
    frame.step_rate = static_cast<float>(rate);
    frame.step_rate_fixed = static_cast<unsigned>(std::llround(std::ldexp(rate, 32)));
}

/// A deep view first takes some steps to grow as large as the whole set, and is then like it.
int limitFor(const Request& request, const CriticalFate& fate, const DeepTables* reference) {
    int automatic = wholeSetLimit(fate);
    if (request.seedMap || !request.scene.formula.has(Ability::OwnKernels)) {
        automatic = 300 + static_cast<int>(100 * std::max(0.0, -request.scene.view.span.log2()));
    }
    if (reference != nullptr) {
        automatic += 2 * reference->stepsToGrow(request.scene.view);
    }
    int limit = request.scene.iterations.value_or(automatic);
    if (!request.scene.iterations && reference != nullptr) {
        limit = std::min(limit, reference->highestExactLimit());
    }
    return request.capLimit ? std::min(limit, previewLimitFactor * automatic) : limit;
}

/// Whether an orbit that stays in the discs could still bail out.
bool anyReaches(const std::vector<Disc>& discs, double bailout) {
    return std::ranges::any_of(discs, [&](const Disc& disc) {
        return std::abs(disc.center) + disc.radius >= std::sqrt(bailout);
    });
}

}  // namespace

std::vector<std::array<float, 4>> paletteTable(const Palette& palette, double (*encode)(double)) {
    std::vector<std::array<float, 4>> table(kernel::PALETTE_STEPS + 1);
    for (std::size_t entry = 0; entry < table.size(); ++entry) {
        const Light light = palette.at(static_cast<double>(entry) / +kernel::PALETTE_STEPS);
        std::ranges::transform(light, table[entry].begin(),
                               [&](double level) { return static_cast<float>(encode(level)); });
    }
    return table;
}

SceneTables::SceneTables(const Compute& compute)
    : paletteBuffer_(compute), discBuffer_(compute), deep_(compute) {}

std::optional<kernel::FrameParams> SceneTables::load(const Request& request, const Variant& variant,
                                                     Seconds patience) {
    const DeepTables* reference = variant.iteration == Iteration::Deep ? &deep_ : nullptr;
    if (reference != nullptr && !deep_.prepare(request, patience)) {
        return std::nullopt;
    }
    const Scaled step =
        request.scene.view.extent() / Scaled(static_cast<double>(request.scene.size.height));
    kernel::FrameParams frame{};
    setLayout(request, variant, frame);
    setPlane(request.scene, step, frame);
    setColors(request.scene, frame);
    loadPalette(request.scene.style.palette);
    loadTrap(request, variant, frame);
    frame.limit = limitFor(request, fate_, reference);
    if (variant.entries) {
        loadEntries(request.scene, frame);
    }
    if (reference != nullptr) {
        deep_.load(request, step, frame);
    }
    return frame;
}

void SceneTables::loadPalette(const Palette& palette) {
    if (palette_ == palette) {
        return;
    }
    auto tables = paletteTable(palette, linearToSrgb);
    const auto linear = paletteTable(palette, [](double light) { return light; });
    tables.insert(tables.end(), linear.begin(), linear.end());
    tables.resize(tables.size() + paletteEntries / 4);  // Room for a log map.
    paletteBuffer_.assign(tables);
    palette_ = palette;
    logMapAndLimit_.reset();
}

/// See kernels/entries.cl.
void SceneTables::loadEntries(const Scene& scene, kernel::FrameParams& frame) {
    static_assert(paletteEntries == kernel::PALETTE_ENTRIES);
    const auto& [logMap, inside, bailout] = scene.style.entries;
    // A preview that stops early still has the colours of the finished picture.
    const int limit = scene.iterations.value_or(frame.limit);
    frame.bailout = static_cast<float>(bailout);
    frame.has_log_map = static_cast<int>(logMap.curve != LogMap::Curve::Off);
    frame.inside_entry =
        inside.rule == Inside::Rule::Limit ? logMap.entryOf(limit, limit) : inside.entry;
    frame.inside_by_step = static_cast<int>(inside.rule == Inside::Rule::NearestStep);
    if (frame.has_log_map != 0 && logMapAndLimit_ != std::pair(logMap, limit)) {
        constexpr std::size_t wordsOfColors = std::size_t{2} * 4 * (kernel::PALETTE_STEPS + 1);
        const auto firsts = logMap.firstCounts(limit);
        paletteBuffer_.write(wordsOfColors, std::vector(firsts.begin(), firsts.end()));
        logMapAndLimit_ = {logMap, limit};
    }
}

void SceneTables::loadTrap(const Request& request, const Variant& variant,
                           kernel::FrameParams& frame) {
    const Point& seed = request.scene.seed;
    if (seed_ != seed.value()) {
        seed_ = seed.value();
        fate_ = criticalFate(*seed_);
        trapUse_.reset();
    }
    const TrapUse use{variant.shadeInterior, variant.tracesNearest, bailoutOf(request)};
    if (trapUse_ != use) {
        trapUse_ = use;
        discs_ = variant.shadeInterior ? trapDiscs(fate_, shadingDiscRadius) : trapDiscs(fate_);
        if (use.wholeOrbits || (use.bailout && anyReaches(discs_, *use.bailout))) {
            discs_.clear();
        }
        std::vector<kernel::TrapDisc> table(kernel::BLOCK_STEPS);
        for (std::size_t index = 0; index < std::min(table.size(), discs_.size()); ++index) {
            table[index] = {splitIntoFloats(discs_[index].center).first,
                            static_cast<float>(std::pow(discs_[index].radius, 2))};
        }
        discBuffer_.assign(table);
    }
    // Looking every BLOCK_STEPS steps, a kernel sees only every gcd-th point of the cycle, so it
    // needs that many discs in a row. With a short cycle, having them all saves whole blocks.
    const auto period = static_cast<int>(discs_.size());
    frame.disc_count = period <= 4 ? period : std::gcd(period, +kernel::BLOCK_STEPS);
    frame.period = std::max(period, 1);
    const double shrinking = std::max(std::abs(fate_.multiplier), shadingDiscRadius);
    frame.settle_rate = static_cast<float>(-1 / std::log2(shrinking));
}

}  // namespace juliascope
