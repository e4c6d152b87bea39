#pragma once

#include <string>

#include "base/geometry.hpp"

namespace juliascope {

/// What the X server shows of a window of this `size`, as RGB rows from the top. It is read from
/// the screen, so it is what a person sees. Parts beyond the screen are black.
std::string screenPixels(unsigned long window, Size size);

/// Where the window's top left pixel is on the screen, and its size.
Rect screenArea(unsigned long window);

Size screenSize();

/// Drops a file on the window as a file manager does, by the XDND protocol.
void dropOnWindow(unsigned long window, const std::string& path);

}  // namespace juliascope
