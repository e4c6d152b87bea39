#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scene/film.hpp"

namespace juliascope {

struct BuiltInPalette {
    Palette palette;
    bool colorBlindSafe = false;
};

/// From assets/palettes.toml, the default first.
std::span<const BuiltInPalette> builtInPalettes();
std::vector<std::string> paletteNames();
/// A built-in one, or a generated one.
std::optional<Palette> findPalette(std::string_view name);

/// From assets/looks.toml.
std::span<const Look> builtInLooks();
std::vector<std::string> lookNames();
std::optional<Look> findLook(std::string_view name);
/// From assets/layers.toml: layers that are made to lie on others, each as a look of its own.
std::span<const Look> readyLayers();

/// From assets/surprises.toml: the looks that suit any find, in any palette.
std::span<const Look> surpriseLooks();

/// From assets/presets/. An unknown name throws InputError with the known ones.
std::vector<std::string> presetNames();
Scene presetScene(std::string_view name);

/// From assets/gallery.toml: the presets that the gallery shows, in its order.
struct Exhibit {
    std::string preset;
    std::string title;
    std::string group;
};
std::vector<Exhibit> exhibits();

/// From assets/tours/: captioned films for a newcomer, in the order in which to see them.
struct Lesson {
    std::string title;  ///< Its first caption.
    Film film;
};
std::span<const Lesson> lessons();

/// The built-in ones, z² + c first. Each of the others has a preset of the same name.
std::vector<std::string> formulaNames();
/// `scene` with another formula, and the seed, view and limit that show that one off.
Scene withFormula(Scene scene, const Formula& formula);
/// The view that shows all of a formula's set in that plane.
View wholeView(const Formula& formula, Plane plane);

/// These have the first built-in palette.
Layer defaultLayer();
Scene defaultScene();

}  // namespace juliascope
