#include "scene/point.hpp"

#include "base/text.hpp"

namespace juliascope {
namespace {

/// Spaces may follow the sign, but never split the digits.
std::optional<Decimal> parseTerm(std::string_view text, bool unitIfBare = false) {
    text = trimmed(text);
    std::string sign;
    if (text.starts_with('-') || text.starts_with('+')) {
        sign = text.substr(0, 1);
        text = trimmed(text.substr(1));
    }
    return Decimal::parse(sign.append(text.empty() && unitIfBare ? "1" : text));
}

std::optional<Point> pointOf(const std::optional<Decimal>& re, const std::optional<Decimal>& im) {
    return re && im ? std::optional(Point{*re, *im}) : std::nullopt;
}

/// Where the last term of a sum starts: at the last sign that is not an exponent's.
std::size_t lastTerm(std::string_view text) {
    for (std::size_t at = text.size(); at-- > 1;) {
        if ((text[at] == '+' || text[at] == '-') && text[at - 1] != 'e') {
            return at;
        }
    }
    return 0;
}

}  // namespace

std::string withPlainSigns(std::string_view text) {
    return replaced(replaced(std::string(text), "\u2212", "-"), "\u00A0", " ");
}

std::optional<Point> Point::parse(std::string_view text) {
    const std::string plain = lowercase(withPlainSigns(text));
    text = trimmed(plain);
    if (text.starts_with('(') && text.ends_with(')')) {
        text = trimmed(text.substr(1, text.size() - 2));
    }
    if (const auto comma = text.find(','); comma != std::string_view::npos) {
        return pointOf(parseTerm(text.substr(0, comma)), parseTerm(text.substr(comma + 1)));
    }
    if (!text.ends_with('i') && !text.ends_with('j')) {
        return pointOf(parseTerm(text), Decimal());
    }
    text.remove_suffix(1);
    const std::size_t imaginary = lastTerm(text);
    return pointOf(imaginary == 0 ? Decimal() : parseTerm(text.substr(0, imaginary)),
                   parseTerm(text.substr(imaginary), true));
}

std::string Point::text() const {
    return re.text() + (im.isNegative() ? "" : "+") + im.text() + "i";
}

}  // namespace juliascope
