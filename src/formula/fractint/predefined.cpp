#include "formula/fractint/predefined.hpp"

#include <algorithm>

namespace juliascope::fractint {
namespace {

/// Those that describe the view are parameters too, so that a zoom leaves the fractal as it is.
constexpr auto pictureValues = std::to_array<std::pair<std::string_view, Complex>>({
    {"p1", 0},
    {"p2", 0},
    {"p3", 0},
    {"p4", 0},
    {"p5", 0},
    {"maxit", 150},
    {"center", 0},
    {"magxmag", {2.0 / 3, 1}},
    {"rotskew", 0},
});

}  // namespace

bool Predefined::isOfPixel(std::string_view name) {
    return name == "pixel" || name == "scrnpix" || name == "whitesq" || name == "rand";
}

Expression Predefined::valueOf(const std::string& name, Expression place) {
    for (const auto& [known, usual] : pictureValues) {
        if (name == known) {
            return parameter(
                name, source_.usual.contains(name) ? source_.usual.at(name) : Point::of(usual));
        }
    }
    if (name == "pixel") {
        return pixelAt(place);
    }
    const Expression screen = math_.leaf(Op::ScreenPixel);
    if (name == "whitesq") {
        const Expression half = (screen.then(Op::Re) + screen.then(Op::Im)) * screen.number(0.5);
        return half.then(Op::Floor).then(Op::Less, half);
    }
    if (name == "rand") {
        return nextRandom(nextRandom(nextRandom(screen * screen.number(std::numbers::phi / 1024))));
    }
    const std::map<std::string, Expression> plain{
        {"scrnpix", screen},
        {"scrnmax", math_.leaf(Op::ScreenSize)},
        {"pi", math_.leaf(Op::Pi)},
        {"e", math_.number(1).then(Op::Exp)},
        {"ismand", math_.number(source_.isMandelbrot ? 1 : 0)}};
    return plain.contains(name) ? plain.at(name) : math_.number(0);
}

/// It stretches and turns the unit square, and wraps it round, which soon mixes it evenly.
Expression Predefined::nextRandom(Expression random) const {
    return fractionOf(random * math_.number({97.3171, 61.7359}) + math_.number({0.2113, 0.5773}));
}

Expression Predefined::fractionOf(Expression value) const {
    return value - math_.eachPart(Op::Floor, value);
}

Expression Predefined::parameter(const std::string& name, const Point& usual) {
    const auto index =
        std::ranges::find(parameters_, name, &FormulaParameter::name) - parameters_.begin();
    if (index == std::ssize(parameters_)) {
        parameters_.push_back({name, usual});
    }
    return math_.leaf(Op::Parameter, static_cast<int>(index));
}

Expression Predefined::pixelAt(Expression place) {
    place = mirrored(mirrored(place, Op::Im, source_.mirrors.xAxis), Op::Re, source_.mirrors.yAxis);
    if (!source_.inversion) {
        return place;
    }
    const Expression center = parameter("invcenter", source_.inversion->center);
    const Expression size = parameter("invsize", {source_.inversion->radiusSquared, {}});
    return center + size / (place - center).then(Op::Conjugate);
}

Expression Predefined::mirrored(Expression place, Op part, const Decimal& reach) const {
    if (reach.isZero()) {
        return place;
    }
    const Expression share = place.then(part) / math_.number(Point{reach, {}});
    const Expression isCopy = math_.binary("&&", math_.binary(">", share, math_.number(0)),
                                           math_.binary("<=", share, math_.number(1)));
    const Expression acrossRealAxis =
        source_.mirrors.isHalfTurn ? -place : place.then(Op::Conjugate);
    return math_.select(isCopy, part == Op::Im ? acrossRealAxis : -place.then(Op::Conjugate),
                        place);
}

}  // namespace juliascope::fractint
