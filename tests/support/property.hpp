#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace juliascope {

/// Checks a RapidCheck property on the same `cases` inputs in every run.
template <typename Property>
void checkProperty(int cases, Property property) {
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
    std::ostringstream message;
    printResultMessage(result, message);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

/// Any value from `least` up to but excluding `end`, however small the case.
inline int anyInt(int least, int end) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, end));
}

inline double anyReal(double least, double most) {
    return least + (most - least) * anyInt(0, 1'000'003) / 1'000'003;
}

}  // namespace juliascope
