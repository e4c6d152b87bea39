#pragma once

#include "base/text.hpp"
#include "support/support.hpp"

namespace juliascope {

inline fs::path fixture(const std::string& name) {
    return fs::path(__FILE__).parent_path() / "../fixtures" / name;
}

/// A test of the files in tests/fixtures, which earlier releases wrote, on PoCL. It is skipped
/// where the source tree is not there.
class FixtureTest : public testing::Test {
protected:
    void SetUp() override {
        if (!fs::exists(fixture(""))) {
            GTEST_SKIP() << "the source tree is not here";
        }
    }

    /// A newer version may add keys, but must say all that the `released` text did, in its order.
    static void expectEveryLineIn(const std::string& saved, const std::string& released) {
        std::size_t at = 0;
        for (const std::string_view line : split(released, '\n')) {
            if (!line.empty() && !line.starts_with("version = ")) {
                at = saved.find(std::string(line) + '\n', at);
                ASSERT_NE(at, std::string::npos) << line;
            }
        }
    }

    /// Drivers round differently, which moves a level by one or two, and can move a pixel on the
    /// set's edge to its other side. So 99% of the levels must be within 2, and the mean difference
    /// below 0.5.
    static void expectSamePicture(const std::string& now, const std::string& released) {
        ASSERT_EQ(now.size(), released.size());
        std::size_t far = 0;
        for (std::size_t at = 0; at < now.size(); ++at) {
            far += largestDifference({&now[at], 1}, {&released[at], 1}) > 2 ? 1 : 0;
        }
        EXPECT_LE(far, now.size() / 100);
        EXPECT_LT(meanDifference(now, released), 0.5);
    }
};

}  // namespace juliascope
