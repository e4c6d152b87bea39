#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "formats/open.hpp"

namespace juliascope {

/// A key of another program's file that needs no warning: it is carried over, or changes nothing.
struct HarmlessKey {
    std::string_view key;
    std::vector<std::string_view> values;  ///< In lower case. Empty if any value is harmless.
};

/// A scene being made from another program's file. Its values pass the same checks as flags.
class Import {
public:
    /// Takes the size and the style of `base`, but for its mapping, which belongs to one picture.
    explicit Import(const Scene& base);

    /// Throws InputError, naming the setting.
    void set(std::string_view setting, const std::string& value);
    /// Notes something that cannot be carried over.
    void drop(const std::string& what);
    /// Drops every key that is not known to be harmless, with `prefix` before its name.
    void dropAllBut(const std::vector<HarmlessKey>& harmless,
                    const std::map<std::string, std::string>& values, std::string_view prefix = "");
    [[nodiscard]] Opened finish(const std::string& origin) const;

    Scene scene;

private:
    std::vector<std::string> dropped_;
};

/// Finishes what `make` returns. Its warning, or its InputError, starts with `origin`.
Opened importNamed(const std::string& origin, const std::function<Import()>& make);

/// As readText. These files are often copied from web pages, whose no-break spaces become plain.
std::string readImportedText(const fs::path& path);

/// From `least` to `most` exact numbers. Throws InputError, naming `key`.
std::vector<Decimal> importNumbers(std::string_view key, std::span<const std::string_view> words,
                                   std::size_t least, std::size_t most);

}  // namespace juliascope
