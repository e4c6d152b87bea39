#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/importers/fractint/frm_import.hpp"
#include "formats/importers/fractint/par_types.hpp"
#include "formats/importers/fractint/screen.hpp"

namespace juliascope {
namespace {

constexpr std::size_t mostParams = 10;

std::vector<Decimal> paramsOf(const ParEntry& entry, const std::array<double, 4>& usual) {
    std::vector<Decimal> params(usual.begin(), usual.end());
    if (entry.values.contains("params")) {
        params = entry.numbers("params", 1, mostParams);
    }
    params.resize(mostParams);
    if (entry.type() == "marksjulia" && entry.release() < 1825) {
        // Its exponent was given as one less, or as 0 for 2.
        params[2] = Decimal(params[2].isZero() ? 2 : params[2].value() + 1);
    }
    return params;
}

/// All of the entry that a formula's meaning depends on.
std::string formulaKeysOf(const ParEntry& entry, const Scene& scene, std::string keys) {
    for (const char* key : {"function", "ismand"}) {
        const std::string word = entry.word(key);
        if (word.find_first_of("[]{}") != std::string::npos) {
            refuseKey(key, word, "is damaged");
        }
        keys += word.empty() ? "" : fmt::format(" {}={}", key, word);
    }
    if (entry.type() == "formula" && entry.release() <= 1920) {
        keys += fmt::format(" reset={}", entry.release());
    }
    if (const auto inversion = inversionOf(entry, scene)) {
        keys += fmt::format(" invert={}/{}/{}", inversion->radiusSquared.text(),
                            inversion->center.re.text(), inversion->center.im.text());
    }
    return std::string(trimmed(keys));
}

/// The seed marks the middle, if that can be a seed.
void setPlane(Plane plane, Scene& scene) {
    scene.plane = plane;
    if (scene.isParameterPlane() && std::abs(scene.view.center.value()) <= maxSeed) {
        scene.seed = scene.view.center;
    }
}

/// Gives the scene that formula, in its own plane, and the values of all that it reads.
void setFormula(const FormulaBlock& found, const std::string& keys,
                const std::vector<Decimal>& params, Import& import) {
    Scene& scene = import.scene;
    scene.formula = formulaOfBlock(found, keys);
    const Definition& formula = *scene.formula.definition();
    setPlane(formula.isOfParameterPlane() ? Plane::Parameter : Plane::Julia, scene);
    ParameterValues known = ParScreen::of(scene).predefinedValues();
    known["maxit"] = Point::of(scene.iterations.value());
    for (std::size_t index = 0; index < mostParams / 2; ++index) {
        known[fmt::format("p{}", index + 1)] = {params[2 * index], params[2 * index + 1]};
    }
    scene.parameters.clear();
    for (const auto& [name, value] : valuesFor(formula.parameters, known)) {
        import.set("param", fmt::format("{}={}", name, value.text()));
    }
}

void importOwnFormula(const ParEntry& entry, FormulaFinder& formulas, Import& import) {
    if (entry.word("formulaname").empty()) {
        throw InputError("it has no formulaname");
    }
    const FormulaBlock found = formulas.find(
        entry.values.at("formulaname"),
        entry.word("formulafile").empty() ? "fractint.frm" : entry.values.at("formulafile"));
    const std::vector<Decimal> params = paramsOf(entry, {});
    setFormula(found, formulaKeysOf(entry, import.scene, ""), params, import);
    requireSeparatePixels(import.scene);
    const std::string mirrors = parMirrorKeys(entry, claimedSymmetryOf(found.block), import.scene);
    if (!mirrors.empty()) {
        setFormula(found, formulaKeysOf(entry, import.scene, mirrors), params, import);
    }
}

void importType(const ParType& type, const ParEntry& entry, const std::string& mirrors,
                Import& import) {
    Scene& scene = import.scene;
    const std::vector<Decimal> params = paramsOf(entry, type.params);
    const bool movesPixel = !mirrors.empty() || inversionOf(entry, scene);
    bool takesSeed = type.start == ParType::Start::Julia;
    if (const std::string tuned = tunedFormulaOf(type, entry, scene, params);
        !movesPixel && !tuned.empty()) {
        import.set("formula", tuned);
        setPlane(Plane::Parameter, scene);
    } else {
        const TypeFormula formula = TypeFormula::of(type, entry, scene, movesPixel);
        setFormula({"", formula.block}, formulaKeysOf(entry, scene, formula.keys + mirrors), params,
                   import);
        takesSeed = formula.takesSeed;
    }
    if (takesSeed) {
        scene.plane = Plane::Julia;
        import.set("seed", Point{params[0], params[1]}.text());
    }
}

}  // namespace

bool isKnownParType(std::string_view type) {
    return type == "formula" || findParType(type) != nullptr;
}

Import importParEntry(const ParEntry& entry, const fs::path& origin, FormulaFinder& formulas,
                      const Scene& base) {
    if (!isKnownParType(entry.type())) {
        throw InputError(
            fmt::format("its type is {}, which juliascope does not draw", excerpt(entry.type())));
    }
    const ParType* type = findParType(entry.type());
    const ParType usual = type != nullptr ? *type : ParType();
    Import import(base);
    import.scene.style = {.mapping = Mapping::Entries};
    importParView(entry, usual.view, import);
    import.set("iterations", entry.values.contains("maxiter") ? entry.values.at("maxiter") : "150");
    importParRules(entry, usual.bailout, import);
    if (type == nullptr) {
        importOwnFormula(entry, formulas, import);
    } else {
        importType(*type, entry, "", import);
        if (const std::string mirrors = parMirrorKeys(entry, "", import.scene); !mirrors.empty()) {
            importType(*type, entry, mirrors, import);
        }
    }
    import.vet(entry.values, parKeyRules(entry, import.scene));
    importParPalette(entry, origin, import);
    importParLogMap(entry, import);
    return import;
}

}  // namespace juliascope
