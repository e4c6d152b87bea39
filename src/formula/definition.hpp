#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "formula/critical_points.hpp"
#include "formula/ending.hpp"
#include "formula/first_look.hpp"
#include "formula/offset_form.hpp"
#include "formula/power.hpp"
#include "formula/symmetry.hpp"
#include "formula/variable.hpp"

namespace juliascope {

/// A formula, typed or in Fractint's language, and all that follows from its text. It never
/// changes, so threads can share it.
class Definition {
public:
    /// In the step and the test together. More would keep a compiler busy for a minute.
    static constexpr std::size_t mostOperations = 400;
    /// Of the uniform values that a kernel is given.
    static constexpr std::size_t mostNumbers = 1024;
    /// Fractint's formulas are longer, and their accidents take many operations that cost little.
    static constexpr std::size_t mostFractintOperations = 8000;
    static constexpr std::size_t mostVariables = 100;

    /// `usual` has defaults for parameters, in place of those that their places give them. Throws
    /// FormulaError.
    explicit Definition(std::string_view written, const ParameterValues& usual = {});

    std::string text;
    Graph graph;
    std::vector<FormulaParameter> parameters;  ///< In the order in which the text names them.
    NodeId step = 0;
    Ending ending;
    /// It has Fractint's rules: its start is not tested, and its counts stay below the limit.
    bool isFractints = false;
    int uncountedSteps = 0;  ///< Only for those.
    /// The same: what each of fn1 to fn4 stands for, by its index, if the formula uses it.
    std::map<std::size_t, std::string> chosenFunctions;
    std::vector<Variable> variables;  ///< See fractint/translation.hpp.

    /// Where orbits start in the parameter plane. If there is a correction, that is only a guess,
    /// and each pixel takes the correction off it until it stays.
    NodeId start = 0;
    std::optional<NodeId> startCorrection;
    std::string startText;  ///< As it follows `from`, or would.

    /// How a neighbouring orbit's offset changes in a step, if its seed is the same,
    NodeId juliaOffset = 0;
    NodeId parameterOffset = 0;  ///< and if its seed has an offset too.

    /// If its step, its start and its test are those of a power, which has kernels of its own.
    std::optional<Power> power;
    /// Even if z and -z have the same orbit from the first step on, and odd if they have opposite
    /// orbits. Either way both end alike.
    Parity symmetry = Parity::Neither;
    /// Its basins lie where a power has its interior. A rich interior then takes their place, since
    /// basins that are slow to attract come out nearly black.
    bool basinsAreInterior = false;

    [[nodiscard]] bool usesSeed() const;
    /// Whether that parameter does no more than start the orbits of the parameter plane.
    [[nodiscard]] bool onlyStartsFrom(std::string_view parameter) const;
    /// Whether its author meant its parameter plane. A typed formula leaves that open.
    [[nodiscard]] bool isOfParameterPlane() const {
        return isFractints && (usesSeed() || graph[start].op != Op::C);
    }
    /// Whether orbits that come to rest have the colours of their basins.
    [[nodiscard]] bool showsBasins() const {
        return (ending.settles && !basinsAreInterior) || ending.arrivalLevel;
    }
    [[nodiscard]] bool usesPrevious() const { return graph[step].uses(Op::Previous); }
    /// That of its step, by which escapes are smoothed; 0 unless its ending has a radius.
    [[nodiscard]] double degree(const ParameterValues& given) const;

    /// Whether its step is a complex-differentiable function of z and c alone.
    [[nodiscard]] bool isAnalytic() const;

    /// These three are worked out when they are first wanted.
    [[nodiscard]] const std::vector<CriticalPoint>& criticalPoints() const;
    [[nodiscard]] const FirstLook& firstLook() const;
    /// For the parameter plane if the `seedVaries`. Null if it has none.
    [[nodiscard]] const OffsetForm* offsetForm(bool seedVaries) const;
    /// Why that is, as a part of a sentence.
    [[nodiscard]] std::string whyNoOffsetForm() const;
    /// What that is made from, unless it has variables.
    std::optional<OffsetForm::Source> smooth;

    /// Its text, with this after `from`.
    [[nodiscard]] std::string startingFrom(std::string_view point) const;

private:
    void analyse(const ParameterValues& usual);
    void translate();
    void deriveOffsets(NodeId ofStep);
    void chooseStart(const ParsedFormula& parsed, std::vector<std::string>& names);
    void requireRoom() const;

    TextSpan fromPlace_;
    std::string whyNotDeep_;
    mutable std::once_flag searchedCriticalPoints_;
    mutable std::vector<CriticalPoint> criticalPoints_;
    mutable std::once_flag searchedFirstLook_;
    mutable FirstLook firstLook_;
    mutable std::once_flag madeOffsetForms_;
    mutable std::vector<OffsetForm> offsetForms_;
};

}  // namespace juliascope
