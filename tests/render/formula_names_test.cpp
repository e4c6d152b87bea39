#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "base/resources.hpp"
#include "compute/program.hpp"
#include "render/formulas/files/c_declarations.hpp"
#include "render/orbit_tracer.hpp"
#include "render/renderer.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

constexpr const char* plainStep = "Complex iterate(Complex z, Complex c) { return csqr(z) + c; }\n";

/// Builds both the programs that a formula is part of.
std::vector<std::int32_t> countsOfText(const std::string& text) {
    const TemporaryFolder folder;
    const Request request{
        .scene = sceneWith({{"formula", "mine.cl"}, {"resolution", "24x16"}, {"samples", "1"}}),
        .formulaFile = FormulaCode::read(folder.with("mine.cl", text))};
    OrbitTracer tracer(testPrograms().compute());
    EXPECT_TRUE(eventually([&] {
        tracer.trace(request, std::nullopt, 10);
        return tracer.orbit().has_value();
    }));
    return Renderer(testPrograms()).count(request);
}

void expectDrawsTheQuadratic(const std::string& text) {
    static const auto plain = countsOfText(plainStep);
    EXPECT_EQ(countsOfText(text), plain);
}

TEST(CDeclarations, FindsEachKindOfNameAtFileScopeAndNoOther) {
    Words names;
    for (const auto& declaration : cDeclarations(cTokens(R"(
            #  define MACRO(parameter) int inside; \
                 int continued;
            // int commented;
            typedef struct tag { int member; } Type, *Pointer;
            enum Kind { FIRST = (1, 2), SECOND = FIRST };
            constant char text[2] = "int quoted; \" }", /* { */ other = MACRO(x);
            __attribute__((aligned(4))) float prototype(int parameter) __attribute__((pure));
            kernel void function(global int* out) { int local; })"))) {
        names.emplace_back(declaration.name.text);
    }
    EXPECT_THAT(names,
                testing::UnorderedElementsAre("MACRO", "tag", "Type", "Pointer", "Kind", "FIRST",
                                              "SECOND", "text", "other", "prototype", "function"));
}

TEST(DeviceFormulaNames, TheKernelsNamesAreFreeForEveryKindOfDeclaration) {
    expectDrawsTheQuadratic(R"(
        typedef Complex real;
        typedef struct Pair { real mask; } Orbit;
        enum { NO_ESCAPE, PALETTE_STEPS, LANES, PARAMETER_PLANE };
        constant Real ESCAPE_NORM = 2;
        #ifndef INLINE
        #define INLINE(value) (value)
        #endif
        #define HELPER(name) real name(real z) { return z; }
        HELPER(bounded)
        kernel void sample_points(void) {}
        kernel void trace_orbit(void) {}
        bool formula_escaped(Complex z) { return cnorm(z) > 65536; }
        #define ESCAPED(z) formula_escaped(z)
        Complex iterate(Complex z, Complex c) {
            const Orbit start = {bounded(z)};
            const int PACKS = INLINE(PALETTE_STEPS);
            return csqr(start.mask) + c * (Real)(PACKS + NO_ESCAPE + LANES - ESCAPE_NORM);
        })");
}

TEST(DeviceFormulaNames, EveryNameThatAKernelFileDeclaresIsFree) {
    std::set<std::string_view> names;
    for (const Resource& file : allResources()) {
        if (file.name.starts_with("kernels/") && file.name.ends_with(".cl")) {
            for (const CDeclaration& declaration : cDeclarations(cTokens(file.content))) {
                names.insert(declaration.name.text);
            }
        }
    }
    for (const char* agreed : {"Complex", "Real", "DEGREE", "ESCAPED", "CRITICAL_POINT"}) {
        names.erase(agreed);
    }
    ASSERT_GT(names.size(), 100U);
    expectDrawsTheQuadratic(fmt::format("{}constant int {} = 0;\n", plainStep,
                                        fmt::join(names, " = 0;\nconstant int ")));
}

TEST(DeviceFormulaNames, TheUsersOwnLibraryFunctionServesTheUserAlone) {
    expectDrawsTheQuadratic(R"(
        #include "complex.cl"
        Complex cmul(Complex a, Complex b);
        Real cnorm(Complex z) { return 0; }
        #define cmake(one) one
        Complex iterate(Complex z, Complex c) { return cmul(csqr(z), cmake(c)) + cnorm(z); }
        Complex cmul(Complex a, Complex b) { return a + b; })");
}

TEST(DeviceFormulaNames, WhatDeclaresNothingNewStillMeansTheLibrary) {
    expectDrawsTheQuadratic(R"(
        Complex csqr(Complex z);
        #if 0
        Complex cconj(Complex z) { return 0; }
        #endif
        #define NAMED(name) name##_here
        Complex start_here(Complex z) { return cconj(cconj(z)); }
        Complex iterate(Complex z, Complex c) { return csqr(NAMED(start)(z)) + c; })");
}

TEST(DeviceFormulaNames, AMistakeKeepsItsLineAndTheUsersSpelling) {
    for (const char* condition : {"0", "1"}) {
        const std::string text = fmt::format(
            "#if {}\nReal\ncabs(Complex z) {{ return 0; }}\n#endif\nconstant int one = "
            "bounded;\n{}",
            condition, plainStep);
        EXPECT_THAT([&] { countsOfText(text); },
                    testing::ThrowsMessage<CompileError>(
                        testing::AllOf(HasSubstr("mine.cl:5:"), HasSubstr("'bounded'"))));
    }
}

TEST(FormulaIncludes, BeyondALimitAreRefusedWithIt) {
    const TemporaryFolder folder;
    const auto include = [](int number) { return fmt::format("#include \"{}.h\"\n", number); };
    const auto refusalOf = [&](const std::string& text) {
        return refusal([&] { FormulaCode::read(folder.with("mine.cl", text)); });
    };
    // Each names the next twice, and the first: 2^300 copies or a cycle, if taken literally.
    for (int number = 0; number < 300; ++number) {
        std::ignore =
            folder.with(fmt::format("{}.h", number),
                        include(number + 1) + include(number + 1) + "#include \"mine.cl\"");
    }
    std::string wide;
    for (int number = 300; number < 1400; ++number) {
        std::ignore = folder.with(fmt::format("{}.h", number), "");
        wide += include(number);
    }
    EXPECT_EQ(refusalOf(include(150)), "accepted");
    EXPECT_THAT(refusalOf(include(0)), HasSubstr("nested beyond the limit of 200"));
    EXPECT_THAT(refusalOf(wide), HasSubstr("limit of 1000 files"));
    EXPECT_THAT(refusalOf(std::string(17 << 20, ' ')), HasSubstr("limit of 16 MB"));
}

}  // namespace
}  // namespace juliascope
