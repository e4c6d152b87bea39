#pragma once

#include <functional>
#include <map>
#include <memory>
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

    // The next three are empty for a built-in formula.
    fs::path path;
    std::string source;   ///< As the user wrote it, but in one piece that needs no other file.
    std::string version;  ///< The digest of that source.

    static std::shared_ptr<const FormulaCode> builtIn(std::string_view name);
    /// Throws InputError if a file cannot be read, or is beyond a limit of KernelSource.
    static std::shared_ptr<const FormulaCode> read(const fs::path& path);

    /// Those that it declares: as given, or else their defaults.
    [[nodiscard]] ParameterValues valuesFrom(const ParameterValues& given) const;
    [[nodiscard]] kernel::Parameters argumentsFrom(const ParameterValues& given) const;

    /// `scene` as it is saved: with this version of its file, and with the value of each parameter.
    [[nodiscard]] Scene pin(Scene scene) const;

    /// The digest of `text`, which is the same in any folder. A PNG carries it, and for a picture
    /// of release 1.1 it stands in for the version.
    [[nodiscard]] std::string programDigest() const;

    /// Tells programs with different formulas apart.
    [[nodiscard]] std::size_t hash() const { return std::hash<std::string>()(text); }
};

/// The user's formula files, by the names and versions that scenes know them by.
using FormulaCodes = std::map<Formula, std::shared_ptr<const FormulaCode>>;

/// The formula that draws `scene`: the built-in one that it names, or else `fromFile`. Throws
/// InputError if it needs a file and there is none.
std::shared_ptr<const FormulaCode> formulaFor(const Scene& scene,
                                              std::shared_ptr<const FormulaCode> fromFile);

std::string unknownParameterMessage(const Scene& scene, const std::string& name,
                                    const ParameterValues& known);

/// Throws InputError if a scene with a built-in formula leaves one of its parameters unset, and
/// sets a name that the formula lacks. That name is misspelled, and the default would be drawn.
void requireSpelledParameters(const Scene& scene);

/// Gives every keyframe the parameters that any other of its formula sets, so that they can move.
/// `codeOf` gives null for a formula that is not there yet.
void completeParameters(
    Film& film, const std::function<std::shared_ptr<const FormulaCode>(const Scene&)>& codeOf);

kernel::DoublePair toDoublePair(Complex value);

}  // namespace juliascope
