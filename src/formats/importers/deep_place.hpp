#pragma once

#include "formats/importers/import.hpp"

namespace juliascope {

/// A view of the parameter plane, as programs for deep zooms give it.
struct DeepPlace {
    std::string formula;
    Point center;
    Decimal zoom;
    /// The steps in the plane for one frame height to the right and up, in units of 4 / zoom.
    Complex right{1, 0};
    Complex up{0, 1};

    Point start;  ///< Of its orbits.

    // Each of these moves the points that the frame shows, about its centre.

    /// Anticlockwise.
    void turn(double degrees);
    /// By 2^doublings along the direction of `degrees`, and by its inverse across that.
    void stretch(double doublings, double degrees);
    /// In the real axis.
    void reflect();

    /// The marker goes to the centre.
    void setIn(Import& import) const;
};

/// One exact number, whatever blanks and line breaks are in it. Throws InputError, naming `key`.
Decimal importLongNumber(std::string_view key, std::string text);

}  // namespace juliascope
