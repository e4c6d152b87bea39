#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "numbers/point.hpp"

namespace juliascope {

/// They are exact, as the seed is, since a deep view depends on all their digits.
using ParameterValues = std::map<std::string, Point>;

struct FormulaParameter {
    std::string name;
    Point usual;

    [[nodiscard]] const Point& valueIn(const ParameterValues& given) const {
        return given.contains(name) ? given.at(name) : usual;
    }
};

/// The value of each of `parameters`, in their order: as it is given, or else its usual one.
inline std::vector<Complex> argumentsFor(const std::vector<FormulaParameter>& parameters,
                                         const ParameterValues& given = {}) {
    std::vector<Complex> values(parameters.size());
    std::ranges::transform(parameters, values.begin(), [&](const FormulaParameter& parameter) {
        return parameter.valueIn(given).value();
    });
    return values;
}

/// The same by their names, and exact.
inline ParameterValues valuesFor(const std::vector<FormulaParameter>& parameters,
                                 const ParameterValues& given = {}) {
    ParameterValues values;
    for (const FormulaParameter& parameter : parameters) {
        values[parameter.name] = parameter.valueIn(given);
    }
    return values;
}

}  // namespace juliascope
