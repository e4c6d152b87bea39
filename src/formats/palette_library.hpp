#pragma once

#include <vector>

#include "platform/files.hpp"
#include "scene/palette.hpp"

namespace juliascope {

/// The palettes that the user keeps, in the user's order. No two have the same name.
class PaletteLibrary {
public:
    static constexpr std::size_t mostPalettes = 1000;

    static fs::path usualFile();
    /// A missing file is an empty library. Throws InputError for a damaged one.
    static PaletteLibrary read(const fs::path& file);
    void write(const fs::path& file) const;

    [[nodiscard]] const std::vector<Palette>& all() const { return palettes_; }
    /// In either case. Null if there is none.
    [[nodiscard]] const Palette* find(std::string_view name) const;
    /// `wanted`, or that with a number if a palette of the user's or a built-in one has it.
    [[nodiscard]] std::string freeName(std::string_view wanted) const;

    /// Under a free name, unless it is there already. Throws InputError if the library is full.
    void keep(Palette palette);
    // These do nothing if there is no palette of that name.
    void rename(const std::string& name, const std::string& wanted);
    void remove(const std::string& name);
    void move(const std::string& name, int places);

private:
    std::vector<Palette> palettes_;
};

}  // namespace juliascope
