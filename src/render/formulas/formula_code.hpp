#pragma once

#include <memory>

#include <string>

#include "kernels/params.h"
#include "platform/files.hpp"
#include "scene/scene.hpp"

namespace juliascope {

/// The OpenCL C of one step from z and c, with its includes in place. It ends a program.
struct FormulaCode {
    std::string text;

    static std::shared_ptr<const FormulaCode> builtIn(std::string_view name);
    /// Throws InputError if a file cannot be read, or is beyond a limit of KernelSource.
    static std::shared_ptr<const FormulaCode> read(const fs::path& path);

    /// Tells programs with different formulas apart.
    [[nodiscard]] std::size_t hash() const { return std::hash<std::string>()(text); }
};

/// The formula that draws `scene`: the built-in one that it names, or else `fromFile`. Throws
/// InputError if it needs a file and there is none.
std::shared_ptr<const FormulaCode> formulaFor(const Scene& scene,
                                              std::shared_ptr<const FormulaCode> fromFile);

kernel::WidePair toWide(Complex value);

}  // namespace juliascope
