#pragma once

#include <functional>
#include <utility>

#include "formats/library.hpp"

namespace juliascope {

/// The palettes that the window offers: the built-in ones, the user's, and those of a file.
class Palettes {
public:
    using Edit = std::function<void(PaletteLibrary&)>;

    bool shown = false;
    std::string filter;
    std::string nextName;  ///< For the next one to be kept.
    std::string fileName;
    std::vector<Palette> ofFile;

    [[nodiscard]] const PaletteLibrary& library() const { return library_; }

    /// It shows at once. The file gets it later, on top of what other windows have done to that.
    void edit(const Edit& change);
    std::vector<Edit> takeEdits() { return std::exchange(edits_, {}); }
    /// What the file holds now.
    void update(PaletteLibrary saved);

    /// Replaces `current`, after keeping it if it is on offer nowhere. Returns the name under which
    /// it was kept, or nothing.
    std::string choose(Palette& current, Palette next);
    /// The one so many places on, among the built-in ones and the user's.
    [[nodiscard]] Palette after(const Palette& current, int places) const;

private:
    [[nodiscard]] std::vector<Palette> inTurn() const;

    PaletteLibrary library_;
    std::vector<Edit> edits_;
};

}  // namespace juliascope
