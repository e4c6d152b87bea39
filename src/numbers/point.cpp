#include "numbers/point.hpp"

#include "numbers/number_reader.hpp"

namespace juliascope {

std::optional<Point> Point::parse(std::string_view text) {
    return readPoint(text).value;
}

std::string Point::text() const {
    return re.text() + (im.isNegative() ? "" : "+") + im.text() + "i";
}

}  // namespace juliascope
