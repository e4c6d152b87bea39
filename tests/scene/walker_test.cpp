#include "dynamics/power_walker.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

/// With thousands of bits, the squares are split and shared among threads.
TEST(PowerWalker, ItsFixedPointAgreesWithMpcAtEverySize) {
    const Point seed = *Point::parse("-0.3905408702184-0.586787907346969i");
    for (const char* start : {"-0.37-0.34i", "0", "1e-30i"}) {
        for (const int depth : {60, 3400, 9000}) {
            PowerWalker walker({}, seed, *Point::parse(start), -depth, -depth);
            const BigComplex c = toBig(seed, depth + 256);
            BigComplex z = toBig(*Point::parse(start), depth + 256);
            for (int step = 0; step < 400; ++step) {
                walker.step();
                z = square(z) + c;
            }
            EXPECT_LT((walker.exact() - z).toFloatExp().log2(), walker.log2Radius() - 48) << depth;
            EXPECT_LT(std::abs(walker.point().value() - z.value()), 1e-15) << depth;
        }
    }
}

TEST(PowerWalker, GoesOnBeyondTheRangeOfItsFixedPoint) {
    PowerWalker walker({}, Point(), *Point::parse("2"), -60);
    for (int step = 0; step < 12; ++step) {
        walker.step();
    }
    EXPECT_EQ(walker.point().log2(), 4096);
}

}  // namespace
}  // namespace juliascope
