#include "render/formulas/formula_program.hpp"

#include <fmt/format.h>

#include "formula/evaluator.hpp"
#include "render/formulas/assembler.hpp"
#include "render/formulas/offset_writer.hpp"
#include "render/formulas/opencl_writer.hpp"

namespace juliascope {
namespace {

int stepCostOf(const Definition& formula) {
    constexpr int bookkeeping = 12;
    return Routine(formula.graph, formula.step, nodesOf(formula.variables, &Variable::next)).cost +
           Routine(formula.graph, formula.ending.test).cost +
           (formula.ending.settles ? 4 : 1) * bookkeeping;
}

}  // namespace

FormulaProgram FormulaProgram::of(const Request& request) {
    constexpr int costOfSine = 128;  // A file may well call that.
    const Definition* formula = request.scene.formula.definition();
    if (formula == nullptr) {
        return {BackEnd::UsersFile, "", request.requireFile(), costOfSine};
    }
    return {BackEnd::Compiled, openClOf(*formula, request.scene.plane), nullptr,
            stepCostOf(*formula), static_cast<int>(formula->variables.size())};
}

FormulaProgram FormulaProgram::deep(const Request& request) {
    const Scene& scene = request.scene;
    const OffsetForm& form = *scene.formula.definition()->offsetForm(scene.isParameterPlane());
    FormulaProgram program = of(request);
    program.offsetMacros = offsetMacrosOf(form);
    program.offsetRoutines = offsetRoutinesOf(form);
    return program;
}

std::optional<FormulaProgram> FormulaProgram::interpreted(const Scene& scene) {
    constexpr int costOfInstruction = 30;
    const Definition* formula = scene.formula.definition();
    const auto code = formula != nullptr && !formula->isFractints
                          ? Bytecode::of(formula->graph, KernelRoutines(*formula, scene.plane))
                          : std::nullopt;
    if (!code) {
        return std::nullopt;
    }
    const int instructions = code->listings.at(kernel::TEST_ROUTINE).end;
    return FormulaProgram{.backEnd = BackEnd::Interpreted,
                          .cost = stepCostOf(*formula) + costOfInstruction * instructions};
}

std::string FormulaProgram::key() const {
    return fmt::format(
        "{}:{}", static_cast<int>(backEnd),
        std::hash<std::string>()(file ? file->text : compiled + offsetMacros + offsetRoutines));
}

void FormulaProgram::addStartTo(KernelSource& source) const {
    switch (backEnd) {
        case BackEnd::Compiled:
            source.addEmbedded("formulas/typed.cl");
            source.append(compiled + offsetMacros);
            if (variables > 0) {
                source.addEmbedded("formulas/differences.cl");
            }
            if (!offsetRoutines.empty()) {
                source.addEmbedded("deep/formulas/rules.cl");
            }
            return source.append(offsetRoutines);
        case BackEnd::Interpreted:
            for (std::size_t op = 0; op < operations.size(); ++op) {
                source.define(fmt::format("OP_{}", operations.at(op).name), static_cast<int>(op));
            }
            return source.addEmbedded("formulas/interpreter.cl");
        case BackEnd::UsersFile:
            source.define("USES_PREVIOUS", static_cast<int>(file->usesPrevious));
            return source.addEmbedded("formulas/files/opaque.cl");
    }
}

void FormulaProgram::addEndTo(KernelSource& source) const {
    if (file) {
        source.append(file->text);
    }
}

}  // namespace juliascope
