#pragma once

#include <memory>

#include <string>

#include "base/files.hpp"
#include "kernels/params.h"
#include "scene/scene.hpp"

namespace juliascope {

/// The OpenCL C of one step from z and c, with its includes in place. It ends a program.
struct Formula {
    std::string text;

    static std::shared_ptr<const Formula> builtIn(std::string_view name);
    /// Throws InputError if a file cannot be read, or is beyond a limit of KernelSource.
    static std::shared_ptr<const Formula> read(const fs::path& path);

    /// Tells programs with different formulas apart.
    [[nodiscard]] std::size_t hash() const { return std::hash<std::string>()(text); }
};

/// The formula that draws `scene`: the built-in one that it names, or else `fromFile`. Throws
/// InputError if it needs a file and there is none.
std::shared_ptr<const Formula> formulaFor(const Scene& scene,
                                          std::shared_ptr<const Formula> fromFile);

kernel::WidePair toWide(Complex value);

}  // namespace juliascope
