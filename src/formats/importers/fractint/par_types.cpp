#include "formats/importers/fractint/par_types.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/importers/foreign_formula.hpp"

namespace juliascope {
namespace {

using Start = ParType::Start;

/// These test the point before the step, so they have a loop of their own.
constexpr std::string_view scaledFunction = "z = c*fn1(z)";

namespace types {

constexpr Extent usual{0, 3};
constexpr Extent ofSeeds{-0.5, 3};
constexpr Extent wide{0, 6};
constexpr Extent widest{0, 12};
constexpr double ofFunctions = 64;
constexpr std::string_view square = "z = z*z + c";
constexpr std::string_view fourth = "z = z*z\nif (|z| < limit)\nz = z*z + c\nendif";
constexpr std::string_view power = "z = z^p2 + c";
constexpr std::string_view logistic = "z = c*(z - z*z)";
constexpr std::string_view either = "if (|z| < p2)\nz = fn1(z) + c\nelse\nz = fn2(z) + c\nendif";
constexpr std::string_view eitherScaled = "if (|z| < p2)\nz = c*fn1(z)\nelse\nz = c*fn2(z)\nendif";
constexpr std::string_view plusSquare = "z = fn1(z) + z*z + c";
constexpr std::string_view plusExp = "z = fn1(z) + exp(z) + c";
constexpr std::string_view manOWar = "next = z*z + old + c, old = z, z = next";
constexpr std::string_view barnsley1 = "if (z >= 0)\nz = z*c - c\nelse\nz = z*c + c\nendif";
constexpr std::string_view barnsley2 = "if (imag(z*c) >= 0)\nz = z*c - c\nelse\nz = z*c + c\nendif";
constexpr std::string_view barnsley3 =
    "if (z > 0)\nz = z*z - 1\nelse\nz = z*z - 1 + c*real(z)\nendif";
constexpr std::string_view selfPower = "z = z^z + z^trunc(real(p2)) + c";
constexpr std::string_view marks = "z = k*z*z + c";
constexpr std::string_view powerOfZ = ", k = z^((p2 >= 2)*trunc(real(p2) - 1))";
constexpr std::string_view powerOfC = ", k = c^((p2 >= 2)*trunc(real(p2) - 1))";
constexpr std::string_view magnet1 = "z = sqr((z*z + c - 1)/(2*z + c - 2))";
constexpr std::string_view magnet2 =
    "k = (c - 1)*(c - 2)\nz = sqr((z*z*z + 3*(c - 1)*z + k)/(3*z*z + 3*(c - 2)*z + k + 1))";
constexpr std::string_view phoenix =
    "if (d >= 2)\nnext = z^(d - 1)*(z + real(c))\nelseif (d <= -3)\n"
    "next = z^(0 - d - 2)*(z*z + real(c))\nelse\nnext = z*z + real(c)\nendif\n"
    "next = next + imag(c)*old, old = z, z = next";
constexpr std::string_view ofPhoenix = ", old = 0, d = trunc(real(p2))";
/// The colouring rules see what Fractint has in hand when it tests, which is not the orbit's point.
constexpr std::string_view newton =
    "w = old^(d - 1), z = w*old, far = |z - 1| >= 0.3*pi/d\n"
    "if (far)\nz = ((d - 1)*z + 1)/d, old = z/w\nendif\nfar";
constexpr std::string_view ofNewton = ", old = z, d = (p1 < 2)*3 + (p1 >= 2)*floor(real(p1))";
constexpr std::string_view complexNewton =
    "w = z^(p1 - 1), z = w*z, far = |z - p2| >= 0.001\n"
    "if (far)\nz = ((p1 - 1)*z + p2)/(p1*w)\nendif\nfar";

const std::vector<ParType>& all() {
    using enum ParType::Start;
    using enum ParType::End;
    static const std::vector<ParType> table{
        {"mandel", Classic, square, {}, ofSeeds},
        {"julia", Julia, square, {0.3, 0.6}},
        {"mandel4", Classic, fourth},
        {"julia4", Julia, fourth, {0.6, 0.55}},
        {"manzpower", Mandelbrot, power, {0, 0, 2}},
        {"julzpower", Julia, power, {0.3, 0.6, 2}},
        {"manzzpwr", Mandelbrot, selfPower, {0, 0, 2}, ofSeeds},
        {"julzzpwr", Julia, selfPower, {-0.3, 0.3, 2}},
        {"mandellambda", Classic, logistic, {}, {1, 6}, 4, "", "0.5"},
        {"lambda", Julia, logistic, {0.85, 0.6}, {0.5, 3}},
        {"mandelfn", Mandelbrot, scaledFunction, {}, widest, ofFunctions},
        {"lambdafn", Julia, scaledFunction, {1, 0.4}, usual, ofFunctions},
        {"mandel(fn||fn)", Mandelbrot, either, {0, 0, 0.5}, wide, ofFunctions},
        {"julia(fn||fn)", Julia, either, {0, 0, 8}, wide, ofFunctions},
        {"manlam(fn||fn)", Mandelbrot, eitherScaled, {0, 0, 10}, wide, ofFunctions},
        {"lambda(fn||fn)", Julia, eitherScaled, {1, 0.1, 1}, wide, ofFunctions},
        {"manfn+zsqrd", Classic, plusSquare, {}, ofSeeds},
        {"julfn+zsqrd", Julia, plusSquare, {-0.5, 0.5}},
        {"manfn+exp", Mandelbrot, plusExp, {}, widest},
        {"julfn+exp", Julia, plusExp, {}, wide},
        {"fn(z)+fn(pix)", Mandelbrot, "z = fn1(z) + p2*fn2(c)", {0, 0, 1}, {0, 5.4}, ofFunctions},
        {"fn+fn", Julia, "z = c*fn1(z) + p2*fn2(z)", {1, 0, 1}, wide, ofFunctions},
        {"fn*z+z", Julia, "z = c*fn1(z)*z + p2*z", {1, 0, 1}, wide, ofFunctions},
        {"fn*fn", Julia, "z = fn1(z)*fn2(z)", {}, wide, ofFunctions},
        {"fn(z*z)", Julia, "z = fn1(z*z)", {}, wide},
        {"sqr(fn)", Julia, "z = sqr(fn1(z))", {}, wide, ofFunctions},
        {"sqr(1/fn)", Julia, "z = sqr(1/fn1(z))", {}, wide, ofFunctions},
        {"marksmandel", Mandelbrot, marks, {0, 0, 1}, usual, 4, powerOfZ},
        {"marksjulia", Julia, marks, {0.1, 0.9, 1}, usual, 4, powerOfC},
        {"cmplxmarksmand", Mandelbrot, marks, {0, 0, 1}, usual, 4, ", k = c^(p2 - 1)"},
        {"cmplxmarksjul", Julia, marks, {0.3, 0.6, 1}, usual, 4, ", k = c^(p2 - 1)"},
        {"marksmandelpwr", Classic, "z = k*fn1(z) + c", {}, ofSeeds, 4, ", k = z^(z - 1)"},
        {"tim's_error",
         Classic,
         "w = fn1(z), x = real(w*k)\nz = x + flip(x*imag(k) - imag(w)*real(k)) + c",
         {},
         {0.7, 5.4},
         4,
         ", k = z^(z - 1)"},
        {"manowar", Classic, manOWar, {}, ofSeeds, 4, ", old = c"},
        {"manowarj", Julia, manOWar, {}, ofSeeds, 4, ", old = z"},
        {"mandphoenix", Mandelbrot, phoenix, {}, ofSeeds, 4, ofPhoenix},
        {"phoenix", Julia, phoenix, {0.56667, -0.5}, usual, 4, ofPhoenix},
        {"magnet1m", Classic, magnet1, {}, wide, 100, "", "0", BailoutOrOne},
        {"magnet2m", Classic, magnet2, {}, {1.1, 3.9}, 100, "", "0", BailoutOrOne},
        {"newton", Julia, newton, {3}, usual, 4, ofNewton, "", Own},
        {"complexnewton", Julia, complexNewton, {3, 0, 1}, usual, 4, "", "", Own},
        {"spider", Classic, "z = z*z + c, c = c/2 + z", {}, ofSeeds},
        {"tetrate", Mandelbrot, "z = c^z"},
        {"barnsleym1", Mandelbrot, barnsley1},
        {"barnsleyj1", Julia, barnsley1, {0.6, 1.1}},
        {"barnsleym2", Mandelbrot, barnsley2},
        {"barnsleyj2", Julia, barnsley2, {0.6, 1.1}},
        {"barnsleym3", Mandelbrot, barnsley3},
        {"barnsleyj3", Julia, barnsley3, {0.6, 1.1}},
        {"sierpinski",
         Julia,
         "if (imag(z) > 0.5)\nz = 2*z - (0,1)\nelseif (z > 0.5)\nz = 2*z - 1\nelse\nz = 2*z\nendif",
         {},
         {{0.4, 0.4}, 2.6},
         127},
    };
    return table;
}

}  // namespace types

std::string_view bailoutTestOf(const ParEntry& entry) {
    static const std::map<std::string, std::string_view> tests{
        {"", "|z| < limit"},
        {"mod", "|z| < limit"},
        {"real", "|real(z)| < limit"},
        {"imag", "|imag(z)| < limit"},
        {"or", "|real(z)| < limit && |imag(z)| < limit"},
        {"and", "(|real(z)| < limit || (|imag(z)|) < limit)"},
        {"manh", "|abs(real(z)) + abs(imag(z))| < limit"},
        {"manr", "|real(z) + imag(z)| < limit"}};
    const std::string word = entry.word("bailoutest");
    if (!tests.contains(word)) {
        refuseKey("bailoutest", word, "is no test that Fractint has");
    }
    return tests.at(word);
}

/// A function of the sine's kind grows along one axis only, so the other is not tested.
std::string scaledFunctionLoop(const ParType& type, const ParEntry& entry) {
    const std::string functions = entry.word("function");
    const std::string_view name = functions.empty() ? "sin" : split(functions, '/').front();
    std::string test = "|real(z)| < limit && |imag(z)| < limit";
    if (name == "sin" || name == "cosxx" || (name == "cos" && type.start == Start::Julia)) {
        test = "|imag(z)| < limit";
    } else if (name == "sinh" || name == "cosh") {
        test = "|real(z)| < limit";
    } else if (name == "exp") {
        test = entry.release() > 2002 ? "abs(imag(z)) < 1000 && abs(real(z)) < 8"
                                      : "abs(imag(z)) < 1e8 && abs(real(z)) < 640";
        test += " && (z < limit || cos(imag(z)) < 0)";
    }
    return fmt::format("near = {}\nif (near)\n{}\nendif\nnear", test, type.loop);
}

std::string loopOf(const ParType& type, const ParEntry& entry, const EntryRules& rules) {
    if (type.loop == scaledFunction) {
        return scaledFunctionLoop(type, entry);
    }
    if (type.end == ParType::End::Own) {
        return std::string(type.loop);
    }
    if (type.end == ParType::End::Bailout) {
        return fmt::format("{}\n{}", type.loop, bailoutTestOf(entry));
    }
    // To these rules, an orbit that reaches 1 has not escaped, or has done so a step later.
    if (rules.outside.rule == OutsideRule::Entry || rules.outside.rule == OutsideRule::Way ||
        rules.outside.rule == OutsideRule::Closeness) {
        refuseKey("outside", entry.word("outside"), "treats the orbits that reach 1 apart");
    }
    if (rules.inside.rule == InsideRule::AxisCrossing) {
        refuseKey("inside", entry.word("inside"), "treats the orbits that reach 1 apart");
    }
    if (entry.word("finattract").starts_with('p')) {
        refuseKey("finattract", entry.word("finattract"), "colours orbits by their phase");
    }
    return fmt::format("{}\n{} && (|z - 1|) >= 1/32768", type.loop, bailoutTestOf(entry));
}

bool startsEarlier(const ParType& type, const ParEntry& entry) {
    return type.start == Start::Classic && entry.word("inside").starts_with("bof") &&
           !entry.word("nobof").starts_with('y');
}

std::string startOf(const ParType& type, const ParEntry& entry) {
    if (startsEarlier(type, entry)) {
        return "p1";
    }
    const std::string word = entry.word("initorbit");
    if (word.empty() || word == "pixel") {
        return fmt::format("{} + p1", word.empty() ? type.first : "c");
    }
    const std::vector<Decimal> parts = entry.numbers("initorbit", 2, 2);
    return fmt::format("({:.17f},{:.17f}) + p1", parts[0].value(), parts[1].value());
}

/// Fractint adds `shift` to the orbit's second point, which is the pixel, unless it starts earlier.
std::string withMovedStart(const Formula& formula, const Point& shift, bool isEarlier) {
    const std::string start = mathematicsOf(shift);
    return formula.definition()->startingFrom(
        isEarlier ? start : fmt::format("({})^(1/{})", start, formula.power().degree));
}

/// Whether the rules would show how its orbits start and end differently from a tuned formula's.
bool rulesTellApart(const ParType& type, const ParEntry& entry, const EntryRules& rules) {
    const IndexRules index = rules.indexRules(true).value_or(IndexRules());
    if (type.name == "mandel") {
        return startsEarlier(type, entry) && index.changeOutside();
    }
    // For the plainer rules, Fractint has quicker code that counts as the tuned formula does.
    if (type.name == "julia") {
        return index.changeOutside() &&
               (index.needEveryPoint() || rules.decomposition > 0 || rules.biomorph);
    }
    return index.changeOutside() || index.needEveryPoint();
}

}  // namespace

const ParType* findParType(std::string_view name) {
    const auto found = std::ranges::find(types::all(), name, &ParType::name);
    return found != types::all().end() ? &*found : nullptr;
}

TypeFormula TypeFormula::of(const ParType& type, const ParEntry& entry, const Scene& scene,
                            bool movesPixel) {
    const bool isJulia = type.start == Start::Julia;
    const bool takesSeed = isJulia && !movesPixel && type.loop.find('c') != std::string_view::npos;
    const std::string init = isJulia ? fmt::format("c = {}, z = pixel", takesSeed ? "pixel" : "p1")
                                     : "c = pixel, z = " + startOf(type, entry);
    const std::string loop = loopOf(type, entry, scene.style.entries);
    // Brackets in a formula's head would be taken for its symmetry.
    const std::string name = replaced(replaced(std::string(type.name), "(", "_"), ")", "");
    return {{.head = name,
             .body = fmt::format("\n{}{}, limit = {:.0f}:\n{}\n", init, type.moreInit,
                                 scene.style.entries.bailout, loop),
             .closed = true},
            type.name == "julia" || startsEarlier(type, entry) ? "countfirst=n" : "",
            takesSeed};
}

std::string tunedFormulaOf(const ParType& type, const ParEntry& entry, const Scene& scene,
                           const std::vector<Decimal>& params) {
    const std::map<std::string_view, double> degrees{
        {"mandel", 2},
        {"julia", 2},
        {"mandel4", 4},
        {"julia4", 4},
        {"manzpower", params[3].isZero() ? params[2].value() : 0},
        // With an exponent of 2, it counts one step more than julia does.
        {"julzpower", params[3].isZero() && params[2].value() != 2 ? params[2].value() : 0}};
    const bool isJulia = type.start == Start::Julia;
    const bool movesStart =
        !isJulia && !entry.word("initorbit").empty() && entry.word("initorbit") != "pixel";
    if (movesStart || bailoutTestOf(entry) != bailoutTestOf({}) ||
        rulesTellApart(type, entry, scene.style.entries)) {
        return "";
    }
    const double degree = degrees.contains(type.name) ? degrees.at(type.name) : 0;
    if (degree != 2 && degree != 3 && degree != 4 && degree != 5) {
        return type.name == "lambda" ? "lambda" : "";
    }
    const std::string name = formulaOfPower(fmt::format("{}", degree));
    const Point shift{params[0], params[1]};
    return isJulia || shift.isZero() ? name
                                     : withMovedStart(name, shift, startsEarlier(type, entry));
}

}  // namespace juliascope
