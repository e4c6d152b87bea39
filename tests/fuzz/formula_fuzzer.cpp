// For libFuzzer; see scripts/check. Any text must be a formula, or a mistake with a place in it.
// One that starts with frm: is in Fractint's language.

#include <cstdint>
#include <cstdlib>

#include "base/text.hpp"
#include "formula/formula_orbit.hpp"
#include "formula/fractint/trials.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace juliascope;
    const std::string_view text = trimmed({reinterpret_cast<const char*>(bytes), size});
    try {
        const Definition formula(text);
        FormulaOrbit<double> orbit(formula, {});
        orbit.startAtCriticalPoint(ordinarySeed);
        orbit.follow(8);
        if (formula.isFractints) {
            fractint::dependsOnPixelBefore(formula, {}, {{ordinarySeed}, 0.01, 4});
        }
    } catch (const FormulaError& error) {
        if (error.place.begin > error.place.end || error.place.end > text.size()) {
            std::abort();
        }
    }
    return 0;
}
