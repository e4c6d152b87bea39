#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "numbers/decimal.hpp"

namespace juliascope {

/// How the digits of a number are punctuated.
struct Notation {
    char decimalMark;
    std::string_view thousandsMarks;
};

/// One number without a sign, such as "12", "0.743 643" or "1.5x10^-3".
struct Numeral {
    Decimal value;
    bool whole = false;  ///< It is written with no decimal mark and no exponent.
};

/// A place in a plain spelling, which takes words and numerals from it. What it cannot take, it
/// leaves in place. A copy remembers the place.
class NumeralScanner {
public:
    /// Sets `tooLong` on meeting more than `Decimal::maxDigits` digits.
    NumeralScanner(std::string_view text, Notation notation, bool& tooLong)
        : rest_(text), notation_(notation), tooLong_(&tooLong) {}

    // These skip blanks first.
    bool take(std::string_view mark);
    /// One of `words`, if no letter follows it.
    bool takeWord(std::span<const std::string_view> words);
    std::optional<Numeral> takeNumeral();

    /// Returns those that it skips.
    std::string_view skipBlanks();
    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] const Notation& notation() const { return notation_; }

private:
    bool takeAdjacent(std::string_view mark);
    std::string_view takeDigits();
    std::string takeWholePart();
    std::string takePlaces();
    std::optional<std::string> takeExponent();
    std::optional<std::string> takePower();
    std::optional<std::string> takeSignedDigits();

    std::string_view rest_;
    Notation notation_;
    bool* tooLong_;
};

}  // namespace juliascope
