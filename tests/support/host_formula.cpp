#include "support/host_formula.hpp"

#include <map>
#include <utility>

namespace juliascope {

HostFormula HostFormula::named(const std::string& name) {
    using C = Complex;
    static const std::map<std::string, HostFormula> all{
        {"quadratic", {[](C z, C c, C) { return z * z + c; }}},
        {"cubic", {[](C z, C c, C) { return z * z * z + c; }, 3}},
        {"quartic", {[](C z, C c, C) { return z * z * z * z + c; }, 4}},
        {"quintic", {[](C z, C c, C) { return z * z * z * z * z + c; }, 5}},
        {"burning-ship",
         {[](C z, C c, C) { return std::pow(C(std::abs(z.real()), std::abs(z.imag())), 2) + c; }}},
        {"tricorn", {[](C z, C c, C) { return std::conj(z * z) + c; }}},
        {"sine",
         {[](C z, C c, C) { return c * std::sin(z); }, 0, std::acos(0),
          [](C z) { return std::abs(z.imag()) > 50; }}},
        {"exponential",
         {[](C z, C c, C) { return c * std::exp(z); }, 0, 0, [](C z) { return z.real() > 50; }}},
        {"newton",
         {[](C z, C c, C) { return z - (z * z * z - 1.0) / (3.0 * z * z) + c; }, 0, 1,
          [](C) { return false; }}},
        {"lambda", {[](C z, C c, C) { return c * z * (1.0 - z); }, 2, 0.5}},
        {"phoenix", {[](C z, C c, C before) { return z * z + c - 0.5 * before; }}},
        {"magnet",
         {[](C z, C c, C) { return std::pow((z * z + c - 1.0) / (2.0 * z + c - 2.0), 2); }}},
        {"mcmullen",
         {[](C z, C c, C) { return z * z + c + 0.001 / (z * z); }, 2, std::pow(0.001, 0.25)}}};
    return all.at(name);
}

int HostFormula::count(Complex z, Complex c, int limit) const {
    Complex before;
    for (int steps = 0; steps <= limit; ++steps) {
        if (escaped(z)) {
            return steps;
        }
        before = std::exchange(z, step(z, c, before));
    }
    return -1;
}

}  // namespace juliascope
