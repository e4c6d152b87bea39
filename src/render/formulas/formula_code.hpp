#pragma once

#include <memory>

#include <functional>
#include <string>

#include "kernels/params.h"
#include "platform/files.hpp"
#include "render/formulas/formula_inputs.hpp"
#include "scene/film.hpp"
#include "scene/scene.hpp"

namespace juliascope {

/// The OpenCL C of one step from z and c, with its includes in place. It ends a program.
struct FormulaCode {
    std::string text;
    std::vector<FormulaParameter> parameters;
    bool usesPrevious = false;
    bool hasEscapeLevel = false;

    static std::shared_ptr<const FormulaCode> builtIn(std::string_view name);
    /// Throws InputError if a file cannot be read, or is beyond a limit of KernelSource.
    static std::shared_ptr<const FormulaCode> read(const fs::path& path);

    /// Those that it declares: as given, or else their defaults.
    [[nodiscard]] ParameterValues valuesFrom(const ParameterValues& given) const;
    [[nodiscard]] kernel::Parameters argumentsFrom(const ParameterValues& given) const;

    /// Tells programs with different formulas apart.
    [[nodiscard]] std::size_t hash() const { return std::hash<std::string>()(text); }
};

/// The formula that draws `scene`: the built-in one that it names, or else `fromFile`. Throws
/// InputError if it needs a file and there is none.
std::shared_ptr<const FormulaCode> formulaFor(const Scene& scene,
                                              std::shared_ptr<const FormulaCode> fromFile);

/// Gives every keyframe the parameters that any other of its formula sets, so that they can move.
/// `codeOf` gives null for a formula that is not there yet.
void completeParameters(
    Film& film, const std::function<std::shared_ptr<const FormulaCode>(const Scene&)>& codeOf);

kernel::WidePair toWide(Complex value);

}  // namespace juliascope
