#include "render/formulas/files/formula_code.hpp"

#include "base/digest.hpp"
#include "base/text.hpp"
#include "compute/kernel_source.hpp"
#include "render/formulas/files/formula_inputs.hpp"

namespace juliascope {
namespace {

/// Those directives name the folders that the files are in.
std::string withoutLineDirectives(std::string_view text) {
    std::string code;
    for (const std::string_view line : split(text, '\n')) {
        if (!line.starts_with("#line ")) {
            code.append(line).push_back('\n');
        }
    }
    return code;
}

/// `name` is the first file of `source`.
FormulaCode endFormula(const KernelSource& source, const std::string& name) {
    FormulaInputs inputs = FormulaInputs::of(source.text(), name);
    KernelSource end;
    end.addEmbedded("formulas/files/formula_end.cl");
    return {withOwnNames(inputs.text) + end.text() + source.asEndOf(name, "END_OF_FORMULA"),
            std::move(inputs.parameters), inputs.usesPrevious,
            source.text().find("ESCAPE_LEVEL") != std::string::npos};
}

}  // namespace

std::shared_ptr<const FormulaCode> FormulaCode::read(const fs::path& path) {
    KernelSource source;
    source.assumeEmbedded("complex.cl");
    source.addFile(path);
    FormulaCode code = endFormula(source, path.string());
    code.path = path;
    code.source = withoutLineDirectives(source.text());
    // Each of those two steps adds a line end. A file of just this source must give it again.
    code.source.resize(std::max<std::size_t>(code.source.size(), 2) - 2);
    code.version = digestOf(code.source);
    return std::make_shared<const FormulaCode>(std::move(code));
}

Scene FormulaCode::pin(Scene scene) const {
    scene.formula = {scene.formula.name(), version};
    scene.parameters = valuesFor(parameters, scene.parameters);
    return scene;
}

std::string FormulaCode::programDigest() const {
    return digestOf(withoutLineDirectives(text));
}

DeclaredParameters declaredParameters(const Scene& scene, const FormulaCode* file) {
    if (const Definition* formula = scene.formula.definition()) {
        return formula->parameters;
    }
    return file != nullptr ? DeclaredParameters(file->parameters) : std::nullopt;
}

}  // namespace juliascope
