#pragma once

#include "formats/importers/fractint/par_file.hpp"

namespace juliascope {

/// Fractint's screen for a scene, in doubles.
struct ParScreen {
    Complex center;
    Complex right;  ///< Along its bottom edge.
    Complex up;     ///< Along its left edge.

    static ParScreen of(const Scene& scene);

    /// Whether its edges follow the axes.
    [[nodiscard]] bool isUpright() const;
    /// So many places, which cover it evenly.
    [[nodiscard]] std::vector<Complex> scatteredPixels(int count) const;
    /// Those of the formula language that describe it: `center`, `magxmag` and `rotskew`.
    [[nodiscard]] ParameterValues predefinedValues() const;
};

/// What the entry's `invert` asks for. The scene must have its view. Throws InputError.
std::optional<fractint::Inversion> inversionOf(const ParEntry& entry, const Scene& scene);

}  // namespace juliascope
