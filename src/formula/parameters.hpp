#pragma once

#include <map>
#include <string>
#include <vector>

#include "numbers/point.hpp"

namespace juliascope {

using ParameterValues = std::map<std::string, Complex>;

struct FormulaParameter {
    std::string name;
    Complex usual;
};

/// The value of each of `parameters`, in their order: as it is given, or else its usual one.
inline std::vector<Complex> argumentsFor(const std::vector<FormulaParameter>& parameters,
                                         const ParameterValues& given = {}) {
    std::vector<Complex> values;
    values.reserve(parameters.size());
    for (const auto& [name, usual] : parameters) {
        values.push_back(given.contains(name) ? given.at(name) : usual);
    }
    return values;
}

/// The same by their names.
inline ParameterValues valuesFor(const std::vector<FormulaParameter>& parameters,
                                 const ParameterValues& given = {}) {
    ParameterValues values;
    for (const auto& [name, usual] : parameters) {
        values[name] = given.contains(name) ? given.at(name) : usual;
    }
    return values;
}

}  // namespace juliascope
