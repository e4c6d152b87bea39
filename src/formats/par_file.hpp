#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace juliascope {

// The syntax of Fractint's parameter files.

struct ParEntry {
    std::string name;
    int line = 0;
    bool closed = false;                        ///< It has its closing brace.
    std::map<std::string, std::string> values;  ///< By key, in lower case.

    /// In lower case. Fractint's default is the Mandelbrot set.
    [[nodiscard]] std::string type() const;
    /// A value in lower case, or empty if the key is absent.
    [[nodiscard]] std::string word(const std::string& key) const;
};

/// Formula and comment blocks are left out, as is any text between the entries.
std::vector<ParEntry> parseParEntries(std::string_view text);

}  // namespace juliascope
