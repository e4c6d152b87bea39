#pragma once

#include "numbers/numeral_scanner.hpp"
#include "numbers/point.hpp"

namespace juliascope {

/// A fraction whose decimals never end gets at least this many significant digits.
constexpr int fractionDigits = 50;

// The number that makes up all the rest of `text`, with any name and brackets around it.

std::optional<Point> scanPoint(NumeralScanner text);
std::optional<Decimal> scanReal(NumeralScanner text);

}  // namespace juliascope
