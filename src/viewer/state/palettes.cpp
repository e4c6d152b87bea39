#include "viewer/state/palettes.hpp"

#include <algorithm>

#include "formats/catalog.hpp"

namespace juliascope {

namespace {

bool isOfBuiltInLook(const Palette& palette) {
    const auto uses = [&](const Look& look) {
        return std::ranges::count(look.layers, palette, &Layer::palette) > 0;
    };
    return std::ranges::any_of(builtInLooks(), uses) || std::ranges::any_of(readyLayers(), uses);
}

}  // namespace

std::string Palettes::choose(Palette& current, Palette next) {
    const auto offers = [&](const std::vector<Palette>& palettes) {
        return std::ranges::count(palettes, current.stops, &Palette::stops) > 0;
    };
    std::string name;
    if (!offers(inTurn()) && !offers(ofFile) && !isOfBuiltInLook(current)) {
        name = library().freeName(current.name);
        edit(
            [kept = Palette{name, current.stops}](PaletteLibrary& library) { library.keep(kept); });
    }
    current = std::move(next);
    return name;
}

Palette Palettes::after(const Palette& current, int places) const {
    const std::vector<Palette> all = inTurn();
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
