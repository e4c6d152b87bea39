#include "scene/view.hpp"

#include <fmt/format.h>

#include <numbers>

#include "numbers/big.hpp"

namespace juliascope {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

Complex middleOf(Size frame) {
    return {frame.width / 2.0, frame.height / 2.0};
}

}  // namespace

View View::about(Point center, const Scaled& extent) {
    return {std::move(center), spanFromLog2(extent.log2()), toDegrees(extent.angle())};
}

Scaled View::extent() const {
    const Scaled size = BigComplex{toBig(span, 64), 0}.scaled();
    return size * Scaled(std::polar(1.0, std::fmod(rotation, 360) * radiansPerDegree));
}

int View::places() const {
    return std::max(0, -span.exponent()) + 10;
}

Point View::pointAt(Complex spot) const {
    return shifted(center, extent() * Scaled(spot), places());
}

Point View::roundPointAt(Complex spot) const {
    const int fewer = places() - 5;
    return roundToPlaces(toBig(pointAt(spot), bitsForPlaces(fewer)), fewer);
}

Complex View::spotOf(const Point& point) const {
    return (difference(point, center) / extent()).value();
}

Complex View::nearbySpot(const Scaled& offset) const {
    const Scaled spot = offset / extent();
    return spot.exponent() > 6 ? spot.mantissa() * 64.0 : spot.value();
}

bool View::isWithin(const Point& point, double spots) const {
    return difference(point, center).log2() < span.log2() + std::log2(spots);
}

View View::panned(Complex shift) const {
    return {pointAt(-shift), span, rotation};
}

View View::zoomed(Complex spot, double doublings) const {
    View view{center, spanFromLog2(span.log2() - doublings), rotation};
    const Scaled shift = extent() * Scaled(spot) + view.extent() * Scaled(-spot);
    view.center = shifted(center, shift, std::max(places(), view.places()));
    return view;
}

View View::turned(double degrees) const {
    return {center, span, std::remainder(rotation + degrees, 360)};
}

View View::placed(const Point& point, Complex spot) const {
    return View{point, span, rotation}.panned(spot);
}

Decimal spanFromLog2(double log2Span) {
    const double log10Span =
        std::clamp<double>(log2Span * std::log10(2.0), minSpanExponent, maxSpanExponent);
    const double whole = std::floor(log10Span);
    return Decimal::parse(fmt::format("{:.9f}e{}", std::pow(10, log10Span - whole), whole)).value();
}

double toDegrees(double radians) {
    return radians / radiansPerDegree;
}

Complex spotAtPixel(Complex pixel, Size frame) {
    return std::conj(pixel - middleOf(frame)) / static_cast<double>(frame.height);
}

Complex pixelAtSpot(Complex spot, Size frame) {
    return std::conj(spot) * static_cast<double>(frame.height) + middleOf(frame);
}

}  // namespace juliascope
