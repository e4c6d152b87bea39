#pragma once

#include <map>
#include <string>
#include <vector>

#include "scene/palette.hpp"

namespace juliascope {

// The syntax of Fractint's parameter files.

struct ParEntry {
    std::string name;
    int line = 0;
    bool closed = false;                        ///< It has its closing brace.
    std::map<std::string, std::string> values;  ///< By key, in lower case.

    /// In lower case. Fractint's default is the Mandelbrot set.
    [[nodiscard]] std::string type() const;
};

/// Formula and comment blocks are left out, as is any text between the entries.
std::vector<ParEntry> parseParEntries(std::string_view text);

/// The inline form of `colors=`. Throws InputError.
std::vector<Color> parseParColors(std::string_view text);

}  // namespace juliascope
