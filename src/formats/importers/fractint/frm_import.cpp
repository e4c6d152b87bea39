#include "formats/importers/fractint/frm_import.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/importers/fractint/screen.hpp"
#include "formula/formula_orbit.hpp"
#include "formula/fractint/trials.hpp"

namespace juliascope {
namespace {

constexpr int usualLimit = 500;

/// The share of neighbouring cells in a small picture whose counts differ. Noise counts for little.
double varietyOf(const Scene& scene) {
    constexpr int columns = 16;
    constexpr int rows = 12;
    const ParScreen screen = ParScreen::of(scene);
    FormulaOrbit<double> orbit(*scene.formula.definition(), scene.parameters);
    const int limit = std::clamp(20'000 / (orbit.cost() + 10), 8, 60);
    int changes = 0;
    for (int cell = 0, before = 0; cell < columns * rows; ++cell) {
        const auto [row, column] = std::div(cell, columns);
        orbit.startAtCriticalPoint(screen.center +
                                   ((column + 0.47) / columns - 0.5) * screen.right +
                                   ((row + 0.56) / rows - 0.5) * screen.up);
        const int count = orbit.follow(limit, 0).steps;
        changes += std::exchange(before, count) != count && column > 0 ? 1 : 0;
    }
    const double share = static_cast<double>(changes) / (columns * rows);
    return std::min(share, 1 - share);
}

/// With all parameters at 0, many formulas draw nothing, and their authors left the rest to a
/// `.par` file. These suit a seed, a factor, an exponent or a bailout.
void chooseParameters(Scene& scene) {
    constexpr double enough = 0.15;
    constexpr auto guesses = std::to_array<std::array<Complex, 5>>({
        {{{-0.75, 0.16}, 4, 0, 0, 0}},
        {{2, 2, 2, 2, 2}},
        {{{1, 2}, {0.2, -2}, 0, 0, 0}},
        {{{0.3, 0.5}, {1, 0.2}, {2, 0.1}, {0.5, 1}, {4, 1}}},
        {{1, 1, 1, 1, 1}},
        {{{3, 1}, {16, 0}, {0.1, 0.1}, {8, 30}, 1}},
        {{{0.05, 0.3}, {8, 30}, 100, 1, 1}},
    });
    const auto isOpen = [](const auto& parameter) { return parameter.first.size() == 2; };
    if (std::ranges::none_of(scene.parameters, isOpen)) {
        return;
    }
    double best = varietyOf(scene);
    Scene tried = scene;
    for (const auto* guess = guesses.begin(); guess != guesses.end() && best < enough; ++guess) {
        for (auto& parameter : tried.parameters) {
            parameter.second = isOpen(parameter) ? Point::of(guess->at(parameter.first[1] - '1'))
                                                 : parameter.second;
        }
        if (const double variety = varietyOf(tried); variety > best) {
            best = variety;
            scene = tried;
        }
    }
}

}  // namespace

Formula formulaOfBlock(const FormulaBlock& found, const std::optional<std::string>& keys) {
    const Block& block = found.block;
    const std::string name = block.formulaName();
    const auto place = [&](std::ptrdiff_t lines) {
        return found.file.empty() ? std::string()
                                  : fmt::format("{}:{}: the formula {}: ", found.file.string(),
                                                block.line + lines, name);
    };
    if (!block.closed) {
        throw InputError(place(0) + "no } closes it");
    }
    const std::string own =
        block.head.substr(block.isMarkedFormula() ? fractint::prefix.size() : 0);
    const std::string head = !keys           ? own
                             : keys->empty() ? name
                                             : fmt::format("{}[{}]", name, *keys);
    const std::string text = fmt::format("{}{} {{{}}}", fractint::prefix, head, block.body);
    try {
        return text;
    } catch (const FormulaError& error) {
        throw InputError(place(std::ranges::count(text.substr(0, error.place.begin), '\n')) +
                         error.reason);
    }
}

std::string claimedSymmetryOf(const Block& block) {
    const std::size_t begin = std::min(block.head.find('('), block.head.size() - 1) + 1;
    return lowercase(trimmed(block.head.substr(begin, block.head.find(')', begin) - begin)));
}

void requireSeparatePixels(const Scene& scene) {
    const ParScreen screen = ParScreen::of(scene);
    if (fractint::dependsOnPixelBefore(*scene.formula.definition(), scene.parameters,
                                       {screen.scatteredPixels(64), screen.right / 640.0,
                                        scene.iterations.value_or(usualLimit)})) {
        throw InputError(
            fmt::format("the formula {} reads what the pixel before has left in a variable; "
                        "juliascope draws all pixels at once, so it cannot draw that",
                        scene.formula.title()));
    }
}

Import importFormula(const FormulaBlock& found, const Scene& base) {
    Import import(base);
    Scene& scene = import.scene;
    scene = withFormula(scene, formulaOfBlock(found));
    const ParEntry defaults{.values = fractint::Source::of(scene.formula.text()).keys};
    importParView(defaults, {0, 3}, import);
    import.set("iterations", defaults.values.contains("maxiter") ? defaults.word("maxiter")
                                                                 : std::to_string(usualLimit));
    if (scene.parameters.contains("maxit")) {
        scene.parameters["maxit"] = Point::of(scene.iterations.value());
    }
    if (!defaults.values.contains("params")) {
        chooseParameters(scene);
    }
    try {
        requireSeparatePixels(scene);
    } catch (const InputError& error) {
        throw InputError(
            fmt::format("{}:{}: {}", found.file.string(), found.block.line, error.what()));
    }
    return import;
}

}  // namespace juliascope
