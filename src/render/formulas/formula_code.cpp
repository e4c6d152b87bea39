#include "render/formulas/formula_code.hpp"

#include <bit>
#include <map>

#include <fmt/format.h>

#include "base/errors.hpp"
#include "base/resources.hpp"
#include "compute/kernel_source.hpp"
#include "render/formulas/formula_names.hpp"
#include "render/scene_limits.hpp"

namespace juliascope {
namespace {

/// `text` is that of `source`, whose first file is `name`.
std::shared_ptr<const FormulaCode> endFormula(const std::string& text, const KernelSource& source,
                                              const std::string& name) {
    KernelSource end;
    end.addEmbedded("formula_end.cl");
    return std::make_shared<const FormulaCode>(
        FormulaCode{text + end.text() + source.asEndOf(name, "END_OF_FORMULA")});
}

std::map<std::string, std::shared_ptr<const FormulaCode>> readBuiltIns() {
    std::map<std::string, std::shared_ptr<const FormulaCode>> all;
    for (const std::string& name : resourceStems("assets/formulas")) {
        const std::string file = fmt::format("assets/formulas/{}.cl", name);
        KernelSource source;
        source.addEmbedded(file);
        all[name] = endFormula(source.text(), source, file);
    }
    return all;
}

}  // namespace

std::shared_ptr<const FormulaCode> FormulaCode::builtIn(std::string_view name) {
    static const auto all = readBuiltIns();
    return all.at(std::string(name));
}

std::shared_ptr<const FormulaCode> FormulaCode::read(const fs::path& path) {
    KernelSource source;
    source.assumeEmbedded("complex.cl");
    source.addFile(path);
    return endFormula(withOwnNames(source.text()), source, path.string());
}

std::shared_ptr<const FormulaCode> formulaFor(const Scene& scene,
                                              std::shared_ptr<const FormulaCode> fromFile) {
    if (!scene.formula.isUsersFile()) {
        return FormulaCode::builtIn(scene.formula.name());
    }
    if (!fromFile) {
        throw InputError(missingFormulaMessage(scene));
    }
    return fromFile;
}

kernel::WidePair toWide(Complex value) {
    const auto words =
        std::bit_cast<std::array<unsigned, 4>>(std::array{value.real(), value.imag()});
    return {words[0],
            words[1],
            words[2],
            words[3],
            {static_cast<float>(value.real()), static_cast<float>(value.imag())}};
}

}  // namespace juliascope
