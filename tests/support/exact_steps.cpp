#include "support/exact_steps.hpp"

#include <map>

namespace juliascope {
namespace {

using mpfr::mpreal;

Exact number(const char* re, const char* im = "0") {
    return {mpreal(re), mpreal(im)};
}

Exact square(const Exact& z) {
    return {(z.real() + z.imag()) * (z.real() - z.imag()), 2 * z.real() * z.imag()};
}

Exact cube(const Exact& z) {
    return square(z) * z;
}

Exact over(const Exact& a, const Exact& b) {
    return a * conj(b) / (b.real() * b.real() + b.imag() * b.imag());
}

Exact exponential(const Exact& z) {
    return Exact(cos(z.imag()), sin(z.imag())) * exp(z.real());
}

Exact logarithm(const Exact& z) {
    return {log(hypot(z.real(), z.imag())), atan2(z.imag(), z.real())};
}

Exact power(const Exact& z, const char* exponent) {
    return z == Exact() ? z : exponential(logarithm(z) * mpreal(exponent));
}

Exact sine(const Exact& z) {
    return {sin(z.real()) * cosh(z.imag()), cos(z.real()) * sinh(z.imag())};
}

bool isWithin(const Exact& z, double radius) {
    return z.real() * z.real() + z.imag() * z.imag() < radius * radius;
}

bool escapes(const Exact& z, const Exact& /*before*/) {
    return std::hypot(z.real().toDouble(), z.imag().toDouble()) > 256;
}

template <typename Step>
ExactSteps formula(Step step, decltype(ExactSteps::ends) ends = escapes, int order = 2,
                   decltype(ExactSteps::start) start = nullptr) {
    return {[step](const Exact& z, const Exact& c, const Exact&) { return step(z, c); },
            std::move(ends), start ? std::move(start) : [](const Exact&) { return Exact(); },
            order};
}

std::map<std::string, ExactSteps> powers() {
    const auto fold = [](const Exact& z) { return Exact(abs(z.real()), abs(z.imag())); };
    return {
        {"z^2 + c", formula([](auto z, auto c) { return square(z) + c; })},
        {"z^3 + c", formula([](auto z, auto c) { return cube(z) + c; }, escapes, 5)},
        {"z^4 + c", formula([](auto z, auto c) { return square(square(z)) + c; }, escapes, 5)},
        {"z^5 + c", formula([](auto z, auto c) { return square(z) * cube(z) + c; }, escapes, 5)},
        {"conj(z)^2 + c", formula([](auto z, auto c) { return conj(square(z)) + c; })},
        {"(|re(z)| + i |im(z)|)^2 + c",
         formula([fold](auto z, auto c) { return square(fold(z)) + c; })}};
}

std::map<std::string, ExactSteps> others() {
    const auto halfPi = [](const Exact&) { return Exact(mpfr::const_pi() / 2); };
    const auto isHigh = [](auto z, auto) { return abs(z.imag()) > 50; };
    const auto newton = [](auto z, auto c) {
        return z - over(cube(z) - number("1"), square(z) * mpreal(3)) + c;
    };
    return {
        {"c z (1 - z)", formula([](auto z, auto c) { return c * z * (number("1") - z); }, escapes,
                                2, [](auto) { return number("0.5"); })},
        {"z^3 + c/z^3", formula([](auto z, auto c) { return cube(z) + over(c, cube(z)); }, escapes,
                                3, [](auto c) { return exponential(logarithm(c) / mpreal(6)); })},
        {"c sin(z)", formula([](auto z, auto c) { return c * sine(z); }, isHigh, 2, halfPi)},
        {"c exp(z)", formula([](auto z, auto c) { return c * exponential(z); },
                             [](auto z, auto) { return z.real() > 50; })},
        {"z^1.5 + c", formula([](auto z, auto c) { return power(z, "1.5") + c; })},
        {"|re(z^2)| + i im(z^2) + c", formula([](auto z, auto c) {
             return Exact(abs(square(z).real()), square(z).imag()) + c;
         })},
        {"z^2 + c + p prev",
         {[](auto z, auto c, auto before) { return square(z) + c - before / mpreal(2); }, escapes,
          [](auto) { return Exact(); }}},
        // Its parameter is 0.1 + 0.3i, which no double is.
        {"z^3 - 3a^2 z + c from a",
         formula([](auto z,
                    auto c) { return cube(z) - square(number("0.1", "0.3")) * z * mpreal(3) + c; },
                 escapes, 2, [](auto) { return number("0.1", "0.3"); })},
        // A critical point of order 3, at which the terms cancel.
        {"z^3 - 3z^2 + 3z + c from 1",
         formula([](auto z, auto c) { return cube(z - number("1")) + number("1") + c; }, escapes, 3,
                 [](auto) { return number("1"); })},
        {"z^3/(1 + 3z) + c from 0 until |z| > 1000",
         formula([](auto z, auto c) { return over(cube(z), number("1") + z * mpreal(3)) + c; },
                 [](auto z, auto) { return !isWithin(z, 1000); }, 3)},
        {"z - (z^3 - 1)/(3z^2) + c from 1 until |z - prev| < 0.0001",
         formula(
             newton, [](auto z, auto before) { return isWithin(z - before, 0.0001); }, 3,
             [](auto) { return number("1"); })},
        {"z - (z^3 - 1)/(3z^2) until |z^3 - 1| < 0.001",
         formula(
             newton, [](auto z, auto) { return isWithin(cube(z) - number("1"), 0.001); }, 3)},
        {"z^2 + c/(z - 1)^2 until |z| > 2",
         formula([](auto z, auto c) { return square(z) + over(c, square(z - number("1"))); },
                 [](auto z, auto) { return !isWithin(z, 2); })},
        // Its pole is thrown to infinity, and from there to c.
        {"c + 1/z^2 from c until |z - 1.2| < 0.5",
         formula([](auto z, auto c) { return c + over(number("1"), square(z)); },
                 [](auto z, auto) { return isWithin(z - number("1.2"), 0.5); }, 4,
                 [](auto c) { return c; })},
        // Both sides of its cut are in the Julia set.
        {"z^2 + c + log(z)^2/8",
         formula([](auto z, auto c) { return square(z) + c + square(logarithm(z)) / mpreal(8); })},
        {"z^2 + c tan(z) from 0 until |z| > 256", formula([](auto z, auto c) {
             return square(z) + c * over(sine(z), sine(z + Exact(mpfr::const_pi() / 2)));
         })},
        {"z^2 + conj(z)/5 + c from 0",
         formula([](auto z, auto c) { return square(z) + conj(z) / mpreal(5) + c; })},
        {"z^2 sqrt(|z|) + c",
         formula([](auto z, auto c) { return square(z) * sqrt(hypot(z.real(), z.imag())) + c; },
                 escapes, 3)},
    };
}

}  // namespace

const ExactSteps& ExactSteps::of(const Formula& formula) {
    static const std::map<std::string, ExactSteps> known = [] {
        std::map<std::string, ExactSteps> all = powers();
        all.merge(others());
        return all;
    }();
    return known.at(formula.text());
}

}  // namespace juliascope
