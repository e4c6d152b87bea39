#pragma once

#include <stdexcept>

namespace juliascope {

constexpr int badInputStatus = 2;

/// A bad flag or input file. The program exits with `badInputStatus`; any other error gives 1.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Unwinds work that the user or a newer request has called off.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("cancelled") {}
};

}  // namespace juliascope
