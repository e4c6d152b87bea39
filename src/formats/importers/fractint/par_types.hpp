#pragma once

#include "formats/importers/fractint/par_file.hpp"

namespace juliascope {

/// One of Fractint's built-in types of fractal.
struct ParType {
    enum class Start {
        Julia,       ///< z starts at the pixel, and c is the first parameter.
        Mandelbrot,  ///< c is the pixel, and z starts at that plus the first parameter.
        Classic,     ///< The same, but `bof60` and `bof61` start it at that parameter alone.
    };

    enum class End {
        Bailout,       ///< The entry's bailout test ends an orbit.
        BailoutOrOne,  ///< So does coming close to the point 1, which attracts.
        Own,           ///< The loop ends with a test of its own.
    };

    std::string_view name;
    Start start = Start::Julia;
    /// In the formula language, without the bailout test.
    std::string_view loop;
    std::array<double, 4> params{};  ///< Its usual ones.
    Extent view{0, 3};
    double bailout = 4;
    std::string_view moreInit;
    std::string_view first = "c";  ///< What z starts at in a Mandelbrot set, less the parameter.
    End end = End::Bailout;
};

/// Null if there is none of that name.
const ParType* findParType(std::string_view name);

/// An entry's type as a formula of Fractint's language. The scene has the entry's rules.
struct TypeFormula {
    Block block;
    std::string keys;
    bool takesSeed = false;  ///< It is drawn in its Julia form, with the first parameter as seed.

    /// `movesPixel` says that keys are to come which only act on a formula's own plane.
    static TypeFormula of(const ParType& type, const ParEntry& entry, const Scene& scene,
                          bool movesPixel);
};

/// The same as a built-in or a typed formula, whose kernels are quicker. It is empty if none would
/// give the same picture.
std::string tunedFormulaOf(const ParType& type, const ParEntry& entry, const Scene& scene,
                           const std::vector<Decimal>& params);

}  // namespace juliascope
