#pragma once

#include <gtest/gtest.h>

#include <random>

namespace juliascope {

/// The source of a property's inputs, which `checkProperty` seeds for each case.
inline std::mt19937_64& chance() {
    static std::mt19937_64 engine;  // NOLINT(cert-msc51-cpp)
    return engine;
}

/// Checks a property on the same `cases` inputs in every run, up to the first that fails.
template <typename Property>
void checkProperty(int cases, Property property) {
    for (int number = 0; number < cases && !testing::Test::HasFailure(); ++number) {
        SCOPED_TRACE("case " + std::to_string(number));
        chance().seed(number);
        property();
    }
}

/// Any value from `least` up to but excluding `end`.
inline int anyInt(int least, int end) {
    return least + static_cast<int>(chance()() % (end - least));
}

inline double anyReal(double least, double most) {
    return least + (most - least) * anyInt(0, 1'000'003) / 1'000'003;
}

}  // namespace juliascope
