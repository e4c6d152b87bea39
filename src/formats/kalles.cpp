#include "formats/kalles.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/deep_place.hpp"

namespace juliascope {
namespace {

/// By keys as the program writes them, since `Re` and `real` are two.
class KallesKeys {
public:
    explicit KallesKeys(std::string_view text) {
        std::string* open = nullptr;
        for (const std::string_view line : split(text, '\n')) {
            const std::size_t colon = line.find(':');
            const std::string_view rest = trimmed(line);
            if (colon != std::string_view::npos) {
                open = &values_[std::string(trimmed(line.substr(0, colon)))];
                *open = trimmed(line.substr(colon + 1));
            } else if (open != nullptr && !rest.empty() &&
                       rest.find_first_not_of("0123456789 .,+-eE") == std::string_view::npos) {
                *open += rest;  // A forum or a mail has broken a long number.
            } else if (!rest.empty()) {
                open = nullptr;
            }
        }
    }

    [[nodiscard]] bool has(const std::string& key) const {
        return values_.contains(key) && !values_.at(key).empty();
    }
    [[nodiscard]] std::string text(const std::string& key, const char* usual) const {
        return has(key) ? values_.at(key) : usual;
    }
    [[nodiscard]] Decimal number(const std::string& key, const char* usual = "0") const {
        return importLongNumber(key, text(key, usual));
    }

private:
    std::map<std::string, std::string> values_;
};

std::string formulaOf(const KallesKeys& keys) {
    const std::string type = keys.text("FractalType", "0");
    const std::string power = keys.text("Power", "2");
    if (type == "0") {
        return formulaOfPower(power);
    }
    if ((type != "1" && type != "4") || power != "2") {
        throw InputError(fmt::format(
            "its FractalType is {} with Power {}; only 0 (Mandelbrot), and with Power 2 also 1 "
            "(burning ship) and 4 (tricorn), can be opened",
            excerpt(type), excerpt(power)));
    }
    return type == "1" ? "burning-ship" : "tricorn";
}

/// Blue, green and red, again and again.
void importColors(const std::string& list, const fs::path& origin, Import& import) {
    std::vector<std::uint8_t> levels;
    for (const std::string_view word : split(list, ',')) {
        if (const auto level = parseNumber<std::uint8_t>(trimmed(word))) {
            levels.push_back(*level);
        } else if (!trimmed(word).empty()) {
            return import.drop("Colors, which has " + excerpt(trimmed(word)));
        }
    }
    std::vector<Color> colors;
    for (std::size_t first = 0; first + 2 < levels.size(); first += 3) {
        colors.push_back({levels[first + 2], levels[first + 1], levels[first]});
    }
    if (colors.empty() || colors.size() > Palette::maxStops) {
        return import.drop("Colors");
    }
    import.scene.style.bottom().palette = Palette::evenlySpaced(origin.stem().string(), colors);
}

/// Those that change the picture unless they have this value.
void dropOtherKeys(const KallesKeys& keys, Import& import) {
    const std::initializer_list<std::pair<const char*, const char*>> usual{
        {"StretchAmount", "0"},  {"Ratio", "360"},     {"SeedR", "0"},
        {"SeedI", "0"},          {"FactorAR", "1"},    {"FactorAI", "0"},
        {"ExponentialMap", "0"}, {"Slopes", "0"},      {"MultiColor", "0"},
        {"ColorMethod", "0"},    {"ColorOffset", "0"}, {"IterDiv", "1"},
        {"TextureEnabled", "0"}, {"UseOpenGL", "0"},   {"TriangleInequalityAverage", "0"}};
    for (const auto& [key, value] : usual) {
        if (Decimal::parse(keys.text(key, value)) != Decimal::parse(value)) {
            import.drop(key);
        }
    }
    if (!keys.has("RotateAngle") && Decimal::parse(keys.text("Rotate", "0")) != Decimal()) {
        import.drop("Rotate");
    }
}

Import importKeys(const KallesKeys& keys, const fs::path& origin, const Scene& base) {
    for (const char* key : {"Re", "Im", "Zoom"}) {
        if (!keys.has(key)) {
            throw InputError(fmt::format("it has no line such as \"{}: 1\"", key));
        }
    }
    if (keys.text("UseHybridFormula", "0") != "0") {
        throw InputError("it uses a hybrid formula, which cannot be opened");
    }
    Import import(base);
    const DeepPlace place{.formula = formulaOf(keys),
                          .center = {keys.number("Re"), keys.number("Im")},
                          .zoom = keys.number("Zoom"),
                          .rotation = -keys.number("RotateAngle").value(),
                          .mirrored = keys.number("ImagPointsUp").isZero()};
    place.setIn(import);
    import.set("iterations", keys.text("Iterations", "auto"));
    if (keys.has("Colors")) {
        importColors(keys.text("Colors", ""), origin, import);
    }
    dropOtherKeys(keys, import);
    return import;
}

}  // namespace

Opened importKalles(std::string_view text, const fs::path& origin, const Scene& base) {
    return importNamed(origin.string(), [&] { return importKeys(KallesKeys(text), origin, base); });
}

}  // namespace juliascope
