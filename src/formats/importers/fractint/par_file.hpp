#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/importers/fractint/nearby_files.hpp"
#include "formats/importers/import.hpp"
#include "numbers/decimal.hpp"

namespace juliascope {

// An entry of Fractint's parameter files, and then the parts of importing one.

struct ParEntry {
    std::string name;
    std::map<std::string, std::string> values;  ///< By key, in lower case.

    static ParEntry of(const Block& block);

    /// In lower case. Fractint's default is the Mandelbrot set.
    [[nodiscard]] std::string type() const;
    /// That of Fractint which wrote it.
    [[nodiscard]] int release() const;
    /// A value in lower case, or empty if the key is absent.
    [[nodiscard]] std::string word(const std::string& key) const;
    /// From `least` to `most` numbers of a key that it has. Throws InputError.
    [[nodiscard]] std::vector<Decimal> numbers(const std::string& key, std::size_t least,
                                               std::size_t most) const;
};

// All of these may throw InputError.

/// Whether entries of that type can be opened.
bool isKnownParType(std::string_view type);

/// The whole picture. Its palette and its formula are looked for near `origin`.
Import importParEntry(const ParEntry& entry, const fs::path& origin, FormulaFinder& formulas,
                      const Scene& base);

/// What each of Fractint's keys would do to the entry's picture.
std::vector<KeyRule> parKeyRules(const ParEntry& entry, const Scene& scene);

/// Sets the view, so that a frame of the shape of Fractint's has the same corners. With
/// neither `corners` nor `center-mag`, it is the `usual` one.
void importParView(const ParEntry& entry, const Extent& usual, Import& import);

/// Carries over the rules for entries, apart from the log map. `bailout` is that of its type.
void importParRules(const ParEntry& entry, double bailout, Import& import);
/// The scene must be complete otherwise.
void importParLogMap(const ParEntry& entry, Import& import);

/// Gives the scene the entry's 256 colours: inline, from a `.map` file near `origin`, or else the
/// VGA's own.
void importParPalette(const ParEntry& entry, const fs::path& origin, Import& import);

/// The keys of a formula's head that copy pixels as Fractint would for the entry. They are empty
/// if it would copy none, or if the scene has that symmetry anyway. `claimed` is its formula's own.
std::string parMirrorKeys(const ParEntry& entry, const std::string& claimed, const Scene& scene);

}  // namespace juliascope
