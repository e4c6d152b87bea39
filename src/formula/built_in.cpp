#include "formula/built_in.hpp"

#include <algorithm>
#include <mutex>

namespace juliascope {

std::span<const BuiltInFormula> builtInFormulas() {
    static const std::vector<BuiltInFormula> table{
        {"quadratic", "z^2 + c", Extent{-0.65, 2.4}},
        {"cubic", "z^3 + c"},
        {"quartic", "z^4 + c"},
        {"quintic", "z^5 + c"},
        {"tricorn", "conj(z)^2 + c"},
        {"burning-ship", "(|re(z)| + i |im(z)|)^2 + c"},
        {"lambda", "c z (1 - z)", Extent{1, 4.4}, {}, true},
        {"phoenix", "z^2 + c + p prev", Extent{-0.6, 2.4}, {{"p", Point::of(-0.5)}}, true},
        {"mcmullen",
         "z^2 + c + p/z^2 until |z| > 256 or settled",
         Extent{-0.6, 2.6},
         {{"p", Point::of(0.001)}},
         true},
        {"magnet", "((z^2 + c - 1)/(2z + c - 2))^2 from 0", Extent{1.3, 4.6}, {}, true},
        {"newton", "newton(z^3 - 1) + c", Extent{-0.45, 2.2}, {}, true},
        {"sine", "c sin(z)", std::nullopt, {}, true},
        {"exponential", "c exp(z)", std::nullopt, {}, true},
        {"roots", "newton((z - 1)(z - a)(z - b))"},
        {"halley", "z (2z^5 + 3)/(3z^5 + 2) + c", Extent{-0.08, 1.15}},
        {"sierpinski", "z^3 + c/z^3", Extent{0, 0.66}},
        {"trefoil", "z^2 + c/z", Extent{-0.17, 1}},
        {"bicritical", "z^3 - 3a^2 z + c", std::nullopt, {{"a", Point::of({-0.15, 0.26})}}},
        {"herman",
         "c z^2 (z - a)/(1 - conj(a) z) until |z| > 256",
         Extent{0, 4},
         {{"a", Point::of(4)}}},
        {"joukowski", "c (z + 1/z)", Extent{0, 2.8}},
        {"glynn", "z^1.5 + c", Extent{-0.07, 1.55}},
        {"celtic", "|re(z^2)| + i im(z^2) + c", Extent{-0.7, 3.4}},
        {"buffalo", "|re(z^2)| + i |im(z^2)| + c", Extent{{-0.7, -0.6}, 2.6}},
        {"cactus", "z^3 + (c - 1) z - c", Extent{0, 2.4}},
        {"cosine", "c cos(z)", Extent{0, 6}},
        {"tangent", "c tan(z) + z^2", Extent{0.5, 3.5}},
    };
    return table;
}

const BuiltInFormula* findBuiltInFormula(std::string_view name) {
    const auto found = std::ranges::find(builtInFormulas(), name, &BuiltInFormula::name);
    return found != builtInFormulas().end() ? &*found : nullptr;
}

std::shared_ptr<const Definition> definitionOf(const BuiltInFormula& formula) {
    struct Slot {
        std::once_flag made;
        std::shared_ptr<const Definition> definition;
    };
    static std::vector<Slot> slots(builtInFormulas().size());
    Slot& slot = slots.at(&formula - builtInFormulas().data());
    std::call_once(slot.made, [&] {
        slot.definition = std::make_shared<const Definition>(formula.text, formula.usual);
    });
    return slot.definition;
}

}  // namespace juliascope
