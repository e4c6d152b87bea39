#include "formats/importers/fractint/screen.hpp"

#include <numbers>

#include "base/text.hpp"

namespace juliascope {

ParScreen ParScreen::of(const Scene& scene) {
    const View& view = scene.view;
    return {view.center.value(), view.offsetAt(4.0 / 3).value(), view.offsetAt({0, 1}).value()};
}

bool ParScreen::isUpright() const {
    constexpr double roundingError = 1e-9;
    return std::abs(right.imag()) < roundingError * std::abs(right) &&
           std::abs(up.real()) < roundingError * std::abs(up);
}

std::vector<Complex> ParScreen::scatteredPixels(int count) const {
    std::vector<Complex> pixels;
    for (int index = 0; index < count; ++index) {
        const double across = (index + 0.5) / count;
        const double along = std::fmod((index + 0.5) * std::numbers::phi, 1.0);
        pixels.push_back(center + (across - 0.5) * right + (along - 0.5) * up);
    }
    return pixels;
}

ParameterValues ParScreen::predefinedValues() const {
    constexpr double degrees = 180 / std::numbers::pi;
    const double side = std::copysign(1, (up / right).imag());
    const Complex turn = side * right / std::abs(right);
    const Complex upright = up / turn;
    const auto point = [](double x, double y) {
        return std::isfinite(x + y) && std::abs(x) < maxParameter ? Point::of({x, y}) : Point();
    };
    return {
        {"center", Point::of(center)},
        {"magxmag", point(2 / upright.imag(), side * upright.imag() / (0.75 * std::abs(right)))},
        {"rotskew",
         point(-std::arg(turn) * degrees, std::atan(upright.real() / upright.imag()) * degrees)}};
}

std::optional<fractint::Inversion> inversionOf(const ParEntry& entry, const Scene& scene) {
    const std::string word = entry.word("invert");
    if (word.empty() || (entry.type() == "formula" && entry.release() < 1824)) {
        return std::nullopt;
    }
    // What is left out, or is `auto`, follows from the screen.
    const ParScreen screen = ParScreen::of(scene);
    const Complex diagonal = screen.up - screen.right;
    const auto middle = [](double at, double length) {
        return std::abs(at) < std::abs(length) / 100 ? 0 : at;
    };
    std::array numbers{Decimal(std::min(std::abs(diagonal.real()), std::abs(diagonal.imag())) / 6),
                       Decimal(middle(screen.center.real(), diagonal.real())),
                       Decimal(middle(screen.center.imag(), diagonal.imag()))};
    const std::vector<std::string_view> fields = split(word, '/');
    for (std::size_t index = 0; index < std::min(fields.size(), numbers.size()); ++index) {
        if (!fields[index].empty() && fields[index] != "auto") {
            numbers.at(index) = importNumber("invert", fields[index]);
        }
    }
    return numbers[0].isZero()
               ? std::nullopt
               : std::optional(fractint::Inversion{numbers[0], {numbers[1], numbers[2]}});
}

}  // namespace juliascope
