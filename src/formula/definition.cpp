#include "formula/definition.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "formula/derivative.hpp"
#include "formula/evaluator.hpp"
#include "formula/fractint/arithmetic.hpp"
#include "formula/fractint/translation.hpp"
#include "formula/power_recognition.hpp"

namespace juliascope {
namespace {

/// By the order in which a text names them. Stored scenes rely on these. With 1, the first two are
/// the corners of a triangle, which suits roots.
constexpr std::array<Complex, maxParameters> usualParameters{{{-0.5, 0.87},
                                                              {-0.5, -0.87},
                                                              {0.3, 0.4},
                                                              {-1.2, 0.1},
                                                              {0.6, -0.9},
                                                              {0.7, 1.1},
                                                              {-0.2, -0.3},
                                                              {1.5, 0.4}}};
constexpr double usualExponent = 3;

bool isExponent(const Graph& graph, std::size_t parameter) {
    for (NodeId id = 0; id < graph.size(); ++id) {
        const Node& exponent = graph[graph[id].second];
        if (graph[id].op == Op::Power && exponent.op == Op::Parameter &&
            exponent.detail == static_cast<int>(parameter)) {
            return true;
        }
    }
    return false;
}

Parity symmetryOf(const Definition& formula) {
    const Graph& graph = formula.graph;
    const Ending& ending = formula.ending;
    const Parity parity = parityOf(graph, formula.step);
    const bool remembers = formula.usesPrevious() || graph[ending.test].uses(Op::Previous);
    const bool endsAlike =
        !ending.settles && !ending.arrivalLevel && parityOf(graph, ending.test) == Parity::Even;
    return endsAlike && !(remembers && parity == Parity::Even) ? parity : Parity::Neither;
}

}  // namespace

Definition::Definition(std::string_view written, const ParameterValues& usual)
    : text(trimmed(written)) {
    try {
        if (fractint::isSource(text)) {
            translate();
        } else {
            analyse(usual);
        }
    } catch (const FormulaError&) {
        throw;
    } catch (const InputError& error) {
        throw FormulaError(text, {0, text.size()}, error.what());
    }
}

void Definition::analyse(const ParameterValues& usual) {
    std::vector<std::string> names;
    const ParsedFormula parsed = parseFormula(text, graph, names);
    for (const std::string& name : names) {
        const std::size_t index = parameters.size();
        const Complex byPlace =
            isExponent(graph, index) ? usualExponent : usualParameters.at(index);
        parameters.push_back({name, usual.contains(name) ? usual.at(name) : Point::of(byPlace)});
    }
    step = ending.test = parsed.step.id;
    fromPlace_ = parsed.fromPlace;
    requireRoom();

    const std::vector<Complex> values = argumentsFor(parameters);
    const Growth growth = Growth::of(graph, step, values);
    const auto hasRoot = [&] {
        return std::ranges::any_of(criticalPoints(), &CriticalPoint::isRoot);
    };
    ending =
        Ending::of(parsed.until ? *parsed.until : usualTestFor(parsed, growth, values, hasRoot),
                   parsed.step, growth);
    basinsAreInterior = ending.settles && ending.radius && !hasRoot();
    symmetry = symmetryOf(*this);

    if (ending.radius == usualEscapeRadius && !ending.settles && !ending.arrivalLevel &&
        parameters.empty() && graph[ending.test].op == Op::Less &&
        (!parsed.from || graph.isZero(parsed.from->point.id))) {
        power = powerOf(graph, step);
    }
    chooseStart(parsed, names);

    smooth = {
        .step = step, .test = ending.test, .start = start, .startCorrection = startCorrection};
    deriveOffsets(step);
    requireRoom();
}

void Definition::translate() {
    const auto source = fractint::Source::of(text);
    const auto syntax = fractint::Syntax::of(text, source.body);
    auto translation = fractint::Translation::of(source, syntax);
    for (const std::string& name : syntax.read) {
        if (const std::optional<std::size_t> index = fractint::chosenFunction(name)) {
            chosenFunctions[*index] = source.functions.at(*index);
        }
    }
    isFractints = true;
    uncountedSteps = source.uncountedSteps;
    graph = std::move(translation.graph);
    parameters = std::move(translation.parameters);
    variables = std::move(translation.variables);
    start = translation.start;
    step = translation.step;
    ending = {.test = translation.test, .escapeLevel = translation.escapeLevel};
    smooth = translation.smooth;
    whyNotDeep_ = translation.whyNotDeep;
    if (variables.size() > mostVariables) {
        throw InputError(
            fmt::format("a step hands at most {} variables to the next", mostVariables));
    }
    // The kernels estimate the derivative of a step that has variables.
    deriveOffsets(smooth ? smooth->step : graph.add(Op::Z));
    requireRoom();
}

void Definition::deriveOffsets(NodeId ofStep) {
    const Expression value{&graph, ofStep};
    const Expression z = value.input(Op::ZOffset);
    const Expression previous = z.input(Op::PreviousOffset);
    juliaOffset = changeOf(value, {z, previous, z.number(0)}).id;
    parameterOffset = changeOf(value, {z, previous, z.input(Op::COffset)}).id;
}

void Definition::chooseStart(const ParsedFormula& parsed, std::vector<std::string>& names) {
    if (parsed.from) {
        const std::string clause(fromPlace_.in(text));
        startText = trimmed(clause.substr(lowercase(clause).find("from") + 4));
    } else if (!power && !criticalPoints().empty()) {
        startText = criticalPoints().front().text;
    } else {
        // As for exp z, which never takes the value 0, and for folds, which meet there.
        Evaluator<double> values(graph, argumentsFor(parameters));
        values[Op::C] = ordinarySeed;
        startText = isFinite(values.run(Routine(graph, step))) ? "0" : "1";
    }
    const FromClause from = parsed.from ? *parsed.from : parseStart(startText, graph, names);
    start = from.point.id;
    if (from.isGuess) {
        if (!juliascope::isAnalytic(parsed.step)) {
            throw FormulaError(
                text, fromPlace_,
                "near needs a step with a derivative, so no conj, abs, re, im or arg");
        }
        startCorrection = criticalCorrection(parsed.step).id;
    }
}

void Definition::requireRoom() const {
    const std::size_t most = isFractints ? mostFractintOperations : mostOperations;
    std::size_t operationCount =
        Routine(graph, step, nodesOf(variables, &Variable::next)).steps.size();
    operationCount += ending.test != step ? Routine(graph, ending.test).steps.size() : 0;
    if (operationCount + Routine(graph, start, nodesOf(variables, &Variable::start)).steps.size() >
        most) {
        throw InputError(fmt::format("a formula has at most {} operations", most));
    }
    // The host works out those that only other uniform nodes read.
    std::set<NodeId> numbers;
    for (NodeId id = inputCount; id < graph.size(); ++id) {
        for (const NodeId operand : {graph[id].first, graph[id].second}) {
            if (graph[operand].isUniform() && !graph[id].isUniform()) {
                numbers.insert(operand);
            }
        }
    }
    constexpr std::size_t results = 8;
    if (numbers.size() + results + 2 * variables.size() > mostNumbers) {
        throw InputError(
            fmt::format("a formula and its derivatives have at most {} constants", mostNumbers));
    }
}

bool Definition::usesSeed() const {
    return graph[step].uses(Op::C) || graph[ending.test].uses(Op::C) ||
           std::ranges::any_of(variables, [&](const Variable& variable) {
               return graph[variable.next].uses(Op::C) || graph[variable.juliaStart].uses(Op::C);
           });
}

bool Definition::onlyStartsFrom(std::string_view parameter) const {
    std::vector<NodeId> results{step, ending.test};
    for (const Variable& variable : variables) {
        results.insert(results.end(), {variable.next, variable.juliaStart});
    }
    return std::ranges::none_of(graph.partsOf(results), [&](NodeId id) {
        return graph[id].op == Op::Parameter && parameters.at(graph[id].detail).name == parameter;
    });
}

double Definition::degree(const ParameterValues& given) const {
    return ending.radius ? Growth::of(graph, step, argumentsFor(parameters, given)).degree : 0;
}

const std::vector<CriticalPoint>& Definition::criticalPoints() const {
    std::call_once(searchedCriticalPoints_, [&] {
        try {
            if (!isFractints) {
                criticalPoints_ = criticalPointsOf(graph, step, parameters);
            }
        } catch (const InputError&) {
            criticalPoints_.clear();  // Its second derivative is too large to search.
        }
    });
    return criticalPoints_;
}

const FirstLook& Definition::firstLook() const {
    std::call_once(searchedFirstLook_, [&] { firstLook_ = FirstLook::of(*this); });
    return firstLook_;
}

const OffsetForm* Definition::offsetForm(bool seedVaries) const {
    std::call_once(madeOffsetForms_, [&] {
        if (!whyNotDeep_.empty()) {
            return;
        }
        OffsetForm::Source source = smooth.value();
        const Growth growth = Growth::of(graph, source.step, argumentsFor(parameters));
        source.bringsInfinityBack = growth.degree <= 0 && growth.exponentials.empty();
        try {
            OffsetForm ofSeeds(graph, source);
            source.start = source.startCorrection = std::nullopt;
            if (ofSeeds.operationCount() <= OffsetForm::mostOperations) {
                offsetForms_ = {OffsetForm(graph, source), std::move(ofSeeds)};
            }
        } catch (const InputError&) {
            offsetForms_.clear();  // Its graph has no room.
        }
    });
    return offsetForms_.empty() ? nullptr : &offsetForms_.at(seedVaries ? 1 : 0);
}

std::string Definition::whyNoOffsetForm() const {
    return !whyNotDeep_.empty()
               ? whyNotDeep_
               : fmt::format("a deep view of it would take more than {} operations a step",
                             OffsetForm::mostOperations);
}

bool Definition::isAnalytic() const {
    const OffsetForm* form = offsetForm(true);
    return form != nullptr && form->isAnalytic && !form->remembers();
}

std::string Definition::startingFrom(std::string_view point) const {
    return fmt::format("{} from {}{}", text.substr(0, fromPlace_.begin), point,
                       text.substr(fromPlace_.end));
}

}  // namespace juliascope
