#pragma once

#include <map>
#include <memory>
#include <string>

#include "platform/files.hpp"
#include "render/formulas/files/formula_inputs.hpp"
#include "scene/parameters.hpp"

namespace juliascope {

/// A user's OpenCL C for one step from z and c, with its includes in place. It ends a program.
struct FormulaCode {
    std::string text;
    std::vector<FormulaParameter> parameters;
    bool usesPrevious = false;
    bool hasEscapeLevel = false;

    fs::path path;
    std::string source;   ///< As the user wrote it, but in one piece that needs no other file.
    std::string version;  ///< The digest of that source.

    /// Throws InputError if a file cannot be read, or is beyond a limit of KernelSource.
    static std::shared_ptr<const FormulaCode> read(const fs::path& path);

    /// `scene` as it is saved: with this version of its file, and with the value of each parameter.
    [[nodiscard]] Scene pin(Scene scene) const;

    /// The digest of `text`, which is the same in any folder. A PNG carries it, and for a picture
    /// of release 1.1 it stands in for the version.
    [[nodiscard]] std::string programDigest() const;
};

/// The user's formula files, by the names and versions that scenes know them by.
using FormulaCodes = std::map<Formula, std::shared_ptr<const FormulaCode>>;

/// Those of a typed formula, or else those of its `file`, which may be null.
DeclaredParameters declaredParameters(const Scene& scene, const FormulaCode* file);

}  // namespace juliascope
