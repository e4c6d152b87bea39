#pragma once

#include <toml++/toml.h>

#include "formats/open.hpp"

namespace juliascope {

// One for each program whose places open here. Each throws InputError.

/// An entry of a Fractint `.par` file. The files that it names are looked for near `origin`.
Opened importFractint(std::string_view text, const fs::path& origin, const OpenOptions& options);
Collection collectParEntries(std::string_view text, const fs::path& origin);

/// A formula of a Fractint `.frm` file, in a first picture.
Opened importFractintFormula(std::string_view text, const fs::path& origin,
                             const OpenOptions& options);
Collection collectFormulas(std::string_view text, const fs::path& origin);
/// The same with no picture. `entry` may be empty if the file has only one.
Formula readFractintFormula(const fs::path& path, const std::string& entry);

/// A XaoS `.xpf` position, framed as XaoS would frame it at the base scene's size.
Opened importXaos(std::string_view text, const fs::path& origin, const OpenOptions& options);

/// A `.kfr` file of Kalles Fraktaler.
Opened importKalles(std::string_view text, const fs::path& origin, const OpenOptions& options);

/// Whether it has keys that only Fraktaler 3 writes.
bool isFraktalerFile(const toml::table& file);

Opened importFraktaler(std::string_view text, const fs::path& origin, const OpenOptions& options);

}  // namespace juliascope
