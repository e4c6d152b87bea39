#pragma once

#include <vector>

#include "platform/files.hpp"
#include "scene/palette.hpp"

namespace juliascope {

/// Those of a file of palettes, or the one of a scene or a photograph. Throws InputError.
std::vector<Palette> readPalettes(const fs::path& path);
/// The palette named `entry`, which may be empty if the file has only one.
Palette readPalette(const fs::path& path, const std::string& entry);
/// The same among palettes that have been read from `origin`.
Palette chosenPalette(const std::vector<Palette>& palettes, const fs::path& origin,
                      const std::string& entry);

/// The main colours of a PNG or a JPEG. Throws InputError.
Palette readPhotoPalette(const fs::path& path);

/// A Fractint `.map` file: one line of red, green and blue for each colour. Throws InputError.
Palette parseMapPalette(std::string_view text, const fs::path& origin);

/// A GIMP `.gpl` file, which has such lines below a heading. Throws InputError.
Palette parseGimpPalette(std::string_view text, const fs::path& origin);

/// A `.ggr` file, laid over black where it is not opaque. Throws InputError.
Palette parseGimpGradient(std::string_view text, const fs::path& origin);

/// The gradients of an Ultra Fractal `.ugr` or `.gradient` file; at least one. Throws InputError.
std::vector<Palette> parseUltraGradients(std::string_view text, const fs::path& origin);

}  // namespace juliascope
