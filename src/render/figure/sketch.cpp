#include "render/figure/sketch.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "base/text.hpp"

namespace juliascope {
namespace {

/// The part of a segment that is within `reach` of the middle in both directions.
std::optional<std::pair<Complex, Complex>> clippedTo(Complex reach, Complex from, Complex to) {
    const Complex way = to - from;
    double first = 0;
    double last = 1;
    for (const auto& [start, change, half] : {std::array{from.real(), way.real(), reach.real()},
                                              std::array{from.imag(), way.imag(), reach.imag()}}) {
        if (change == 0 && std::abs(start) > half) {
            return std::nullopt;
        }
        if (change != 0) {
            first = std::max(first, (-std::copysign(half, change) - start) / change);
            last = std::min(last, (std::copysign(half, change) - start) / change);
        }
    }
    if (!(first <= last)) {
        return std::nullopt;
    }
    return std::pair(from + first * way, last == 1 ? to : from + last * way);
}

}  // namespace

bool Sketch::contains(Complex spot, double margin) const {
    return std::abs(spot.real()) <= corner_.real() - margin &&
           std::abs(spot.imag()) <= corner_.imag() - margin;
}

void Sketch::addLine(const std::vector<Complex>& spots, Color color, double width) {
    constexpr double shortest = 4e-4;
    const Complex reach = corner_ + Complex(0.05, 0.05);
    bool goesOn = false;
    for (std::size_t index = spots.size() > 1 ? 1 : 0; index < spots.size(); ++index) {
        const auto part = clippedTo(reach, spots[index > 0 ? index - 1 : 0], spots[index]);
        if (part && !goesOn) {
            lines_.push_back({{part->first}, color, width});
        }
        goesOn = part && part->second == spots[index];
        if (part && std::abs(part->second - lines_.back().spots.back()) > shortest) {
            lines_.back().spots.push_back(part->second);
        }
    }
}

std::vector<Sketch::Stroke> Sketch::strokes() const {
    constexpr double edge = 0.003;
    std::vector<Stroke> all;
    for (const Stroke& line : lines_) {
        all.push_back({line.spots, {}, line.width + edge, 0.7});
        all.push_back(line);
    }
    return all;
}

bool Sketch::hasRoomFor(const Label& label) const {
    const auto overlaps = [&](const Label& other) {
        const Complex gap = other.corner - label.corner;
        const double apart = Label::padding * (label.height + other.height);
        return gap.real() < label.width + apart && -gap.real() < other.width + apart &&
               -gap.imag() < label.height && gap.imag() < other.height;
    };
    const double margin = Label::padding * label.height;
    return contains(label.corner, margin) &&
           contains(label.corner + Complex(label.width, -label.height), margin) &&
           std::ranges::none_of(labels_, overlaps);
}

bool Sketch::addLabel(Complex spot, const std::string& text, Color color) {
    constexpr double gap = 0.016;
    constexpr double rise = 0.006;
    Label label{text, color, {}, labelHeight * typeface_.widthOf(text), labelHeight};
    for (const double up : {rise + labelHeight, -rise}) {
        for (const double right : {gap, -gap - label.width}) {
            label.corner = spot + Complex(right, up);
            if (hasRoomFor(label)) {
                labels_.push_back(label);
                return true;
            }
        }
    }
    return false;
}

void Sketch::addCaption(const std::string& text) {
    constexpr double height = 0.044;
    const double room = std::min(2 * corner_.real() - 0.08, 1.4) / height;
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(text, '\n')) {
        bool startsLine = true;
        for (const std::string_view word : wordsOf(paragraph)) {
            if (std::exchange(startsLine, false) ||
                typeface_.widthOf(lines.back() + ' ' + std::string(word)) > room) {
                lines.emplace_back(word);
            } else {
                lines.back().append(" ").append(word);
            }
        }
    }
    double top = 0.03 - corner_.imag() + height * static_cast<double>(lines.size());
    for (const std::string& line : lines) {
        const double width = height * typeface_.widthOf(line);
        labels_.push_back({line, {255, 255, 255}, {-width / 2, top}, width, height});
        top -= height;
    }
}

}  // namespace juliascope
