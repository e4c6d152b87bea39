#pragma once

#include "formats/importers/fractint/nearby_files.hpp"
#include "formats/importers/import.hpp"

namespace juliascope {

/// With those `keys` in its head, in place of its own. Throws InputError with the file and the
/// line.
Formula formulaOfBlock(const FormulaBlock& found, const std::optional<std::string>& keys = {});

/// The symmetry that its head claims, in lower case.
std::string claimedSymmetryOf(const Block& block);

/// Throws InputError if Fractint would draw the scene's formula differently, because it lets one
/// pixel's variables linger for the next.
void requireSeparatePixels(const Scene& scene);

/// A first picture of a formula that comes with none, in the colours of `base`.
Import importFormula(const FormulaBlock& found, const Scene& base);

}  // namespace juliascope
