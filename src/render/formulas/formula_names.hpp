#pragma once

#include <string>
#include <string_view>

namespace juliascope {

/// A user's OpenCL C, changed so that none of its names collides with one of the kernels that it
/// follows in a program. Every line keeps its number.
///
/// A name of the kernels gets `ownNameMark` wherever the user writes it. A name of the library
/// means the library's function, until the user declares one of their own.
std::string withOwnNames(std::string_view source);

}  // namespace juliascope
