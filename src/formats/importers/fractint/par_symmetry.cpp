#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/importers/fractint/par_file.hpp"
#include "formats/importers/fractint/screen.hpp"
#include "formula/formula_orbit.hpp"

namespace juliascope {
namespace {

/// Some claims hold only while parts of all parameters are 0.
bool meetsCondition(std::string_view claim, const ParEntry& entry) {
    const std::vector<Decimal> params =
        entry.values.contains("params") ? entry.numbers("params", 1, 16) : std::vector<Decimal>();
    for (std::size_t index = 0; index < params.size(); ++index) {
        const bool counts =
            claim.ends_with("_noparm") || claim.ends_with(index % 2 == 0 ? "_noreal" : "_noimag");
        if (counts && !params[index].isZero()) {
            return false;
        }
    }
    return true;
}

bool showsLastPoint(const EntryRules& rules) {
    return rules.outside.rule != OutsideRule::Count && rules.outside.rule != OutsideRule::Entry;
}

/// The one by which Fractint would copy pixels, without any condition; or else empty.
std::string actingSymmetry(const ParEntry& entry, const std::string& claimed, const Scene& scene) {
    const EntryRules& rules = scene.style.entries;
    const Complex center = inversionOf(entry, scene).value_or(fractint::Inversion()).center.value();
    if (!ParScreen::of(scene).isUpright() || rules.decomposition > 0 || center.imag() != 0 ||
        entry.word("potential").ends_with("16bit")) {
        return "";
    }
    if (entry.values.contains("symmetry")) {
        return entry.word("symmetry");
    }
    if (showsLastPoint(rules) || rules.inside.rule == InsideRule::Closeness ||
        (center.real() != 0 && !claimed.starts_with("xaxis")) || !meetsCondition(claimed, entry)) {
        return "";
    }
    return claimed.substr(0, claimed.find('_'));
}

/// Whether nearly all pixels have the count of the one that `twinOf` gives.
bool holdsFor(const Scene& scene, Complex (*twinOf)(Complex)) {
    constexpr int tried = 100;
    FormulaOrbit<double> orbit(*scene.formula.definition(), scene.parameters);
    const int limit = std::min(scene.iterations.value(), 1 + 200'000 / (orbit.cost() + 10));
    const auto countAt = [&](Complex pixel) {
        orbit.startAtPixel(pixel, scene.commonSeed());
        const OrbitFate fate = orbit.follow(limit, 0);
        return fate.kind == OrbitFate::Kind::Escaped ? fate.steps : limit;
    };
    const auto differs = [&](Complex pixel) { return countAt(pixel) != countAt(twinOf(pixel)); };
    return 20 * std::ranges::count_if(ParScreen::of(scene).scatteredPixels(tried), differs) <=
           tried;
}

/// How far the copies reach beyond an axis, from a side of the screen at `first` to the opposite
/// one at `last`. 0 if the axis is not between them.
double reachOfCopies(double first, double last) {
    if (first * last >= 0) {
        return 0;
    }
    // A centred picture should have no seam when a wider frame shows more of it.
    const bool isCentred = std::abs(first + last) < 0.02 * std::abs(first - last);
    return std::copysign(isCentred ? maxCenter : std::min(std::abs(first), std::abs(last)), last);
}

}  // namespace

std::string parMirrorKeys(const ParEntry& entry, const std::string& claimed, const Scene& scene) {
    const std::string symmetry = actingSymmetry(entry, claimed, scene);
    const ParScreen screen = ParScreen::of(scene);
    const Complex topLeft = screen.center + (screen.up - screen.right) / 2.0;
    const Complex bottomRight = screen.center + (screen.right - screen.up) / 2.0;
    const double down = reachOfCopies(topLeft.imag(), bottomRight.imag());
    const double across = reachOfCopies(topLeft.real(), bottomRight.real());
    std::string keys;
    const auto addIfFalse = [&](std::string_view key, double reach, Complex (*twinOf)(Complex)) {
        if (reach != 0 && (showsLastPoint(scene.style.entries) || !holdsFor(scene, twinOf))) {
            keys += fmt::format(" {}={}", key, reach);
        }
    };
    if (symmetry == "xaxis" || symmetry == "xyaxis") {
        addIfFalse("xaxis", down, [](Complex z) { return std::conj(z); });
    }
    if (symmetry == "yaxis" || symmetry == "xyaxis") {
        addIfFalse("yaxis", across, [](Complex z) { return -std::conj(z); });
    }
    if (symmetry == "origin" && across != 0) {
        addIfFalse("origin", down, [](Complex z) { return -z; });
    }
    if (symmetry == "pi" && std::abs(screen.right) > std::numbers::pi &&
        !holdsFor(scene, [](Complex z) { return z + std::numbers::pi; })) {
        throw InputError(
            "Fractint repeats it after every pi, which is no period of its formula; "
            "juliascope cannot draw that, so add symmetry=none to open it");
    }
    return keys;
}

}  // namespace juliascope
