#pragma once

#include "viewer/state/shelf.hpp"

namespace juliascope {

/// The palettes that the window offers: the built-in ones, the user's, and those of a file.
class Palettes : public Shelf<Palette> {
public:
    std::string filter;
    std::string fileName;
    std::vector<Palette> ofFile;

    /// Replaces `current`, after keeping it if it is on offer nowhere. Returns the name under which
    /// it was kept, or nothing.
    std::string choose(Palette& current, Palette next);
    /// The one so many places on, among the built-in ones and the user's.
    [[nodiscard]] Palette after(const Palette& current, int places) const;

private:
    [[nodiscard]] std::vector<Palette> inTurn() const;
};

}  // namespace juliascope
