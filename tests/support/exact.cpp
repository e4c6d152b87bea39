#include "support/exact.hpp"

#include <random>
#include <set>
#include <utility>

#include "support/exact_steps.hpp"

namespace juliascope {
namespace {

void usePrecisionFor(const Decimal& span, int degree = 2) {
    mpfr::mpreal::set_default_prec(192 + 7L * degree / 2 * std::max(0, -span.exponent()));
}

mpfr::mpreal exactOf(const Decimal& number) {
    const std::string text = number.text();
    const std::size_t slash = text.find('/');
    return mpfr::mpreal(text.substr(0, slash)) /
           mpfr::mpreal(slash == std::string::npos ? "1" : text.substr(slash + 1));
}

Exact exactOf(const Point& point) {
    return {exactOf(point.re), exactOf(point.im)};
}

Point pointFrom(const Exact& z) {
    return {Decimal::parse(z.real().toString()).value(),
            Decimal::parse(z.imag().toString()).value()};
}

/// The offsets of a step of one pixel to the right, and of one up.
std::pair<Exact, Exact> pixelSteps(const Scene& scene) {
    const Distortion& distortion = scene.view.distortion;
    const mpfr::mpreal degree = mpfr::const_pi() / 180;
    const mpfr::mpreal angle = degree * scene.view.rotation;
    const Exact pixel =
        Exact(cos(angle), sin(angle)) * (exactOf(scene.view.span) / scene.size.height);
    const Exact right = pixel / mpfr::mpreal(distortion.stretch);
    return {right,
            pixel * Exact(0, distortion.mirror ? -1 : 1) - right * tan(degree * distortion.skew)};
}

}  // namespace

int exactCount(const Scene& scene, double x, double y) {
    const ExactSteps& formula = ExactSteps::of(scene.formula);
    usePrecisionFor(scene.view.span, formula.order);
    const auto [right, up] = pixelSteps(scene);
    const Exact pixel = exactOf(scene.view.center) +
                        right * mpfr::mpreal(x - scene.size.width / 2.0) +
                        up * mpfr::mpreal(scene.size.height / 2.0 - y);
    const Exact c = scene.isParameterPlane() ? pixel : exactOf(scene.seed);
    Exact z = scene.isParameterPlane() ? formula.start(c) : pixel;
    Exact before;
    for (int count = 0; count <= scene.iterations.value(); ++count) {
        if (formula.ends(z, before)) {
            return count;
        }
        before = std::exchange(z, formula.step(z, c, before));
    }
    return -1;
}

std::optional<int> stableCount(const Scene& scene, int x, int y) {
    const int count = exactCount(scene, x + 0.5, y + 0.5);
    for (const Complex way : {Complex(1, 0), Complex(-1, 0), Complex(0, 1), Complex(0, -1)}) {
        if (exactCount(scene, x + 0.5 + way.real() / 256, y + 0.5 + way.imag() / 256) != count) {
            return std::nullopt;
        }
    }
    return count;
}

std::size_t distinctCounts(const Scene& scene) {
    std::set<int> counts;
    for (int row = 0; row < 10; ++row) {
        for (int column = 0; column < 10; ++column) {
            counts.insert(exactCount(scene, (column + 0.5) * scene.size.width / 10,
                                     (row + 0.5) * scene.size.height / 10));
        }
    }
    return counts.size();
}

Point inverseIterate(const Point& seed, const Point& end, const Decimal& shrinking,
                     const Decimal& span, unsigned randomSeed) {
    usePrecisionFor(span);
    std::mt19937 random(randomSeed);
    const Exact c = exactOf(seed);
    Exact z = exactOf(end);
    for (double log2Size = 0; log2Size > shrinking.log2();) {
        z = std::sqrt(z - c) * mpfr::mpreal(random() % 2 == 0 ? 1 : -1);
        log2Size -= std::log2(2 * std::abs(z).toDouble());
    }
    return pointFrom(z);
}

Point exactFixedPoint(const Point& seed, int sign, int digits) {
    mpfr::mpreal::set_default_prec(4L * digits);
    return pointFrom(Exact(0.5) + std::sqrt(Exact(0.25) - exactOf(seed)) * mpfr::mpreal(sign));
}

Point misiurewiczSeed(int digits) {
    mpfr::mpreal::set_default_prec(4L * digits);
    mpfr::mpreal c = -1.5437;
    for (int round = 0; round < 16; ++round) {
        c -= (((c + 2) * c + 2) * c + 2) / ((3 * c + 4) * c + 2);
    }
    return pointFrom(Exact(c));
}

double log10Gap(const Point& seed, int first, int second) {
    mpfr::mpreal::set_default_prec(256 + 4L * seed.places());
    const Exact c = exactOf(seed);
    Exact z;
    Exact earlier;
    for (int step = 1; step <= second; ++step) {
        z = z * z + c;
        earlier = step == first ? z : earlier;
    }
    return log10(std::abs(z - earlier)).toDouble();
}

Complex exactPixelOf(const Scene& scene, const Point& point) {
    usePrecisionFor(scene.view.span);
    const auto [right, up] = pixelSteps(scene);
    const Exact offset = exactOf(point) - exactOf(scene.view.center);
    const auto cross = [](const Exact& a, const Exact& b) { return (std::conj(a) * b).imag(); };
    return {scene.size.width / 2.0 + (cross(offset, up) / cross(right, up)).toDouble(),
            scene.size.height / 2.0 - (cross(right, offset) / cross(right, up)).toDouble()};
}

}  // namespace juliascope
