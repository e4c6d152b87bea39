#include "viewer/state/palettes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "scene/harmony.hpp"

namespace juliascope {

void Palettes::keepIfRare(const Palette& palette, const std::vector<Look>& usersLooks) {
    const auto offers = [&](const std::vector<Palette>& palettes) {
        return std::ranges::count(palettes, palette.stops, &Palette::stops) > 0;
    };
    const auto uses = [&](const Look& look) {
        return std::ranges::count(look.layers, palette, &Layer::palette) > 0;
    };
    if (generatedPalette(palette.name) == palette || offers(inTurn()) || offers(ofFile) ||
        std::ranges::any_of(builtInLooks(), uses) || std::ranges::any_of(readyLayers(), uses) ||
        std::ranges::any_of(usersLooks, uses)) {
        return;
    }
    const Palette kept{library().freeName(palette.name), palette.stops};
    edit([kept](PaletteLibrary& library) { library.keep(kept); });
    sayOnceSaved(fmt::format("The palette that you left is kept as {}. The key A lists them all.",
                             excerpt(kept.name)));
}

Palette Palettes::after(const Palette& current, int places, bool browsing) const {
    const bool inFile = browsing && std::ranges::count(ofFile, current) > 0;
    const std::vector<Palette> all = inFile ? ofFile : inTurn();
    const auto count = std::ssize(all);
    auto index = std::ranges::find(all, current) - all.begin();
    if (index == count) {
        index = std::ranges::find(all, current.stops, &Palette::stops) - all.begin();
    }
    // One that is not among them is about to become the last.
    if (index == count) {
        return places > 0 ? all.front() : all.back();
    }
    return all[(index + places + count) % count];
}

std::vector<Palette> Palettes::inTurn() const {
    std::vector<Palette> all;
    for (const BuiltInPalette& entry : builtInPalettes()) {
        all.push_back(entry.palette);
    }
    all.insert(all.end(), library().all().begin(), library().all().end());
    return all;
}

}  // namespace juliascope
