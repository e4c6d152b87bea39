#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/open.hpp"

namespace juliascope {

/// A scene being made from another program's file. Its values pass the same checks as flags.
class Import {
public:
    /// Takes the size and the style of `base`.
    explicit Import(const Scene& base);

    /// Throws InputError, naming the setting.
    void set(std::string_view setting, const std::string& value);
    /// Notes something that cannot be carried over.
    void drop(const std::string& what);
    [[nodiscard]] Opened finish(const std::string& origin) const;

    Scene scene;

private:
    std::vector<std::string> dropped_;
};

/// As readText. These files are often copied from web pages, whose no-break spaces become plain.
std::string readImportedText(const fs::path& path);

/// From `least` to `most` exact numbers. Throws InputError, naming `key`.
std::vector<Decimal> importNumbers(std::string_view key, std::span<const std::string_view> words,
                                   std::size_t least, std::size_t most);

}  // namespace juliascope
