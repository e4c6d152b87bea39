#pragma once

#include "formats/import.hpp"

namespace juliascope {

/// A view of the parameter plane, as programs for deep zooms give it.
struct DeepPlace {
    std::string formula;
    Point center;
    Decimal zoom;  ///< The span is 4 / zoom.
    double rotation = 0;
    bool mirrored = false;  ///< After the rotation, the picture is turned upside down.

    /// The marker goes to the centre.
    void setIn(Import& import) const;
};

/// The built-in formula for z^power + c. Throws InputError if there is none.
std::string formulaOfPower(std::string_view power);

/// One exact number, whatever blanks and line breaks are in it. Throws InputError, naming `key`.
Decimal importLongNumber(std::string_view key, std::string text);

}  // namespace juliascope
