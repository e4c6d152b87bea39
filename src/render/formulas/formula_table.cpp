#include "render/formulas/formula_table.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "formula/evaluator.hpp"
#include "render/formulas/assembler.hpp"

namespace juliascope {
namespace {

static_assert(Definition::mostNumbers <= kernel::MOST_NUMBERS);
static_assert(maxParameters == kernel::MOST_PARAMETERS);

void describeTyped(const Scene& scene, kernel::FormulaTable& table) {
    const Definition& formula = *scene.formula.definition();
    const KernelRoutines routines(formula, scene.plane);
    const Evaluator<double> values(formula.graph,
                                   argumentsFor(formula.parameters, scene.parameters));
    std::ranges::transform(routines.numbers, std::begin(table.numbers),
                           [&](NodeId id) { return toDoublePair(values.at(id)); });
    table.degree = static_cast<float>(formula.degree(scene.parameters));
    table.log2_escape_norm = static_cast<float>(2 * std::log2(formula.ending.radius.value_or(1)));
    table.traits = routines.traits;
    if (const auto code =
            formula.isFractints ? std::nullopt : Bytecode::of(formula.graph, routines)) {
        std::ranges::copy(code->listings, std::begin(table.listings));
        std::ranges::copy(code->instructions, std::begin(table.instructions));
    }
}

void describeFile(const Request& request, kernel::FormulaTable& table) {
    std::ranges::transform(
        argumentsFor(request.requireFile()->parameters, request.scene.parameters),
        std::begin(table.numbers), toDoublePair);
    table.log2_escape_norm = static_cast<float>(2 * std::log2(usualEscapeRadius));
}

}  // namespace

void FormulaBuffer::load(const Request& request) {
    const Scene& scene = request.scene;
    if (scene.formula.has(Ability::Power)) {
        return;
    }
    const Key key(scene.formula, request.formulaFile, scene.parameters, scene.plane);
    if (loaded_ == key) {
        return;
    }
    std::vector<kernel::FormulaTable> table(1);
    if (scene.formula.isUsersFile()) {
        describeFile(request, table.front());
    } else {
        describeTyped(scene, table.front());
    }
    buffer_.assign(table);
    loaded_ = key;
}

kernel::DoublePair toDoublePair(Complex value) {
    const auto words =
        std::bit_cast<std::array<unsigned, 4>>(std::array{value.real(), value.imag()});
    return {words[0],
            words[1],
            words[2],
            words[3],
            {static_cast<float>(value.real()), static_cast<float>(value.imag())}};
}

}  // namespace juliascope
