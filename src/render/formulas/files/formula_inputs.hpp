#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formula/parameters.hpp"

namespace juliascope {

/// A formula's text, without its PARAMETER and PREVIOUS lines.
///
/// OpenCL C 1.2 has no variables outside functions, and a constant would need a build for each
/// value. So every function of the formula gets the inputs as two more arguments, and names them at
/// its start. Every line keeps its number.
struct FormulaInputs {
    std::string text;
    std::vector<FormulaParameter> parameters;
    bool usesPrevious = false;

    /// Throws InputError, which names `file` and the line.
    static FormulaInputs of(std::string_view source, const std::string& file);
};

/// A user's OpenCL C, changed so that none of its names collides with one of the kernels that it
/// follows in a program. Every line keeps its number.
///
/// A name of the kernels gets `ownNameMark` wherever the user writes it. A name of the library
/// means the library's function, until the user declares one of their own.
std::string withOwnNames(std::string_view source);

}  // namespace juliascope
