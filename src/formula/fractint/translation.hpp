#pragma once

#include "formula/fractint/source.hpp"
#include "formula/fractint/syntax.hpp"
#include "formula/offset_form.hpp"
#include "formula/variable.hpp"

namespace juliascope::fractint {

/// A Fractint formula as a graph. The pixel is the seed c, so this is its parameter plane. In its
/// Julia form, z starts at the pixel instead, and all else is as for the seed.
///
/// Most formulas carry only z from one step to the next, and are then like typed ones. The rest
/// have variables, of which the first holds the latest test: 1 in its real part once the orbit
/// has ended, and the test's gauge in its imaginary part.
struct Translation {
    Graph graph;
    std::vector<FormulaParameter> parameters;
    NodeId start = 0;
    NodeId step = 0;
    NodeId test = 0;
    std::optional<NodeId> escapeLevel;
    std::vector<Variable> variables;

    /// The same with Fidelity::Smooth, unless it has variables.
    std::optional<OffsetForm::Source> smooth;
    /// Why a deep view has no rules for it, as a part of a sentence; or else empty.
    std::string whyNotDeep;

    /// Each pixel starts with fresh variables. Throws InputError if the graph has no room.
    static Translation of(const Source& source, const Syntax& syntax);

    /// As Fractint runs it: the starts are made from the values that the pixel before has left in
    /// the inputs. `juliaStart` is what a variable holds before the first pixel.
    static Translation remembering(const Source& source, const Syntax& syntax);
};

}  // namespace juliascope::fractint
