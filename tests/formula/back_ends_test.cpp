#include <fmt/format.h>

#include "compute/program.hpp"
#include "formula/evaluator.hpp"
#include "render/formulas/formula_table.hpp"
#include "render/formulas/opencl_writer.hpp"
#include "render/variant.hpp"
#include "support/exact_formula.hpp"
#include "support/property.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

constexpr int probeCount = 32;

struct Probe {
    ExactFormula::Inputs inputs;
    ExactFormula::Inputs offsets;
};

/// Each is exact in float.
std::vector<Probe> anyProbes() {
    const auto anyPoint = [] {
        const double re = anyInt(-2000, 2000) / 1024.0;
        return Complex(re, anyInt(-2000, 2000) / 1024.0);
    };
    std::vector<Probe> probes(probeCount);
    for (Probe& probe : probes) {
        std::ranges::generate(probe.inputs, anyPoint);
        std::ranges::generate(probe.offsets, anyPoint);
    }
    return probes;
}

std::vector<ExactFormula> formulasToTry(int randomOnes) {
    std::vector<ExactFormula> all = ExactFormula::everyOperation();
    checkProperty(randomOnes, [&] { all.push_back(ExactFormula::random(anyInt(2, 6))); });
    return all;
}

/// With a test of its own, so that the program need not choose one. Empty if z cancels out.
std::optional<Scene> sceneOf(const ExactFormula& exact) try {
    return Scene{.formula = exact.text + " from 1 until |z| > 9",
                 .plane = Plane::Parameter,
                 .parameters = {{"p", Point::of(ExactFormula::parameter)}}};
} catch (const FormulaError& error) {
    EXPECT_THAT(error.reason, HasSubstr("must use z")) << exact.text;
    return std::nullopt;
}

/// Beside the size of the value and its change.
struct Tolerances {
    double value = 0;
    double change = 0;
};

/// Gives how many probes had an exact answer.
int expectAgreement(const ExactFormula& exact, const std::vector<Probe>& probes,
                    const std::vector<ExactFormula::Answer>& found, Tolerances tolerances) {
    int compared = 0;
    for (std::size_t index = 0; index < probes.size(); ++index) {
        if (const auto answer = exact.at(probes[index].inputs, probes[index].offsets)) {
            const double size = 1 + std::abs(answer->value) + std::abs(answer->change);
            SCOPED_TRACE(fmt::format("{} at probe {}", exact.text, index));
            EXPECT_LT(std::abs(found[index].value - answer->value), tolerances.value * size);
            EXPECT_LT(std::abs(found[index].change - answer->change), tolerances.change * size);
            ++compared;
        }
    }
    return compared;
}

template <typename Part>
std::vector<ExactFormula::Answer> hostAnswers(const Scene& scene,
                                              const std::vector<Probe>& probes) {
    const Definition& formula = *scene.formula.definition();
    Evaluator<Part> values(formula.graph, argumentsFor(formula.parameters, scene.parameters));
    std::vector<ExactFormula::Answer> answers;
    for (const Probe& probe : probes) {
        for (int input = 0; input < 3; ++input) {
            values[static_cast<Op>(input)] = std::complex<Part>(probe.inputs.at(input));
            values[static_cast<Op>(input + 3)] = std::complex<Part>(probe.offsets.at(input));
        }
        answers.push_back({Complex(values.run({formula.graph, formula.step})),
                           Complex(values.run({formula.graph, formula.parameterOffset}))});
    }
    return answers;
}

TEST(FormulaBackEnds, TheHostAgreesWithMpcOnValuesAndDerivatives) {
    const std::vector<ExactFormula> formulas = formulasToTry(300);
    const std::vector<Probe> probes = anyProbes();
    int compared = 0;
    for (const ExactFormula& exact : formulas) {
        if (const std::optional<Scene> scene = sceneOf(exact)) {
            compared +=
                expectAgreement(exact, probes, hostAnswers<double>(*scene, probes), {1e-12, 1e-11});
            expectAgreement(exact, probes, hostAnswers<float>(*scene, probes), {1e-4, 1e-3});
        }
    }
    EXPECT_GT(compared, std::ssize(formulas) * probeCount / 2);
}

/// One program with the interpreter and with all those formulas compiled, since builds are slow.
class BackEndProgram {
public:
    BackEndProgram(const std::vector<Scene>& scenes, Shape shape, Precision precision)
        : variant_(Variant::choose({scenes.front()}, shape, precision)) {
        if (canInterpret(compute_.device())) {
            variant_.formula = FormulaProgram::interpreted(scenes.front());
        }
        std::string source = variant_.source("common/item.cl");
        std::string cases;
        for (std::size_t index = 0; index < scenes.size(); ++index) {
            const std::string text =
                openClOf(*scenes[index].formula.definition(), Plane::Parameter);
            source += replaced(replaced(text, "run_", fmt::format("run_{}_", index)), "traits_of",
                               fmt::format("traits_{}", index));
            cases += fmt::format("case {0}: BOTH(run_{0}_step, run_{0}_offset); break;\n", index);
        }
        kernel_ = {buildProgram(compute_, source + replaced(kernelText, "CASES", cases)), "probe"};
    }

    /// `index` is that of the scene, or -1 for the interpreter.
    std::vector<ExactFormula::Answer> answers(const Scene& scene, int index,
                                              const std::vector<Probe>& probes) {
        std::vector<float> parts(12 * probes.size());
        for (std::size_t probe = 0; probe < probes.size(); ++probe) {
            for (std::size_t input = 0; input < 6; ++input) {
                const Complex value =
                    (input < 3 ? probes[probe].inputs : probes[probe].offsets).at(input % 3);
                parts[2 * input * probeCount + probe] = static_cast<float>(value.real());
                parts[(2 * input + 1) * probeCount + probe] = static_cast<float>(value.imag());
            }
        }
        buffer_.assign(parts);
        table_.load({scene});
        setArguments(kernel_, index, *table_, *buffer_);
        compute_.enqueueGrid(kernel_, {probeCount / variant_.lanes, 1}, {1, 1});
        parts = buffer_.read<float>(parts.size());
        const auto numberAt = [&](std::size_t row, std::size_t probe) {
            const auto part = [&](std::size_t first) {
                return double{parts[first * probeCount + probe]} +
                       parts[(first + 1) * probeCount + probe];
            };
            return Complex(part(row), part(row + 2));
        };
        std::vector<ExactFormula::Answer> found;
        for (std::size_t probe = 0; probe < probes.size(); ++probe) {
            found.push_back({numberAt(0, probe), numberAt(4, probe)});
        }
        return found;
    }

private:
    /// Its buffer has rows of 32 floats. A part comes back as the sum of two.
    static constexpr const char* kernelText = R"(
        #define ROW(number) (rows + 32 * (number) + LANES * get_global_id(0))
        #define INPUT(number) (Number){LOAD(ROW(2 * number)), LOAD(ROW(2 * number + 1))}
        #define BOTH(step, offset) value = step(formula, in), change = offset(formula, in)
        #define PUT(number, x) STORE((real)x, ROW(number)), STORE((real)(x - (real)x), ROW(number + 1))
        kernel void probe(int index, Formula formula, global float* rows) {
            const Inputs in = {INPUT(0), INPUT(1), INPUT(2), INPUT(3), INPUT(4), INPUT(5)};
            Number value, change;
            switch (index) {
                CASES
                default: BOTH(run_step, run_offset);
            }
            PUT(0, value.x), PUT(2, value.y), PUT(4, change.x), PUT(6, change.y);
        })";

    const Compute& compute_ = testPrograms().compute();
    Variant variant_;
    cl::Kernel kernel_;
    FormulaBuffer table_{compute_};
    ScratchBuffer buffer_{compute_};
};

void expectDeviceAgreement(Shape shape, Precision precision, Tolerances compiled,
                           double ofEstimate) {
    std::vector<ExactFormula> formulas = formulasToTry(16);
    std::erase_if(formulas, [](const ExactFormula& exact) { return !sceneOf(exact); });
    std::vector<Scene> scenes;
    std::ranges::transform(formulas, std::back_inserter(scenes),
                           [](const ExactFormula& exact) { return sceneOf(exact).value(); });
    const std::vector<Probe> probes = anyProbes();
    BackEndProgram program(scenes, shape, precision);
    int compared = 0;
    for (int index = 0; index < std::ssize(scenes); ++index) {
        const ExactFormula& exact = formulas[index];
        compared +=
            expectAgreement(exact, probes, program.answers(scenes[index], index, probes), compiled);
        if (!canInterpret(testPrograms().compute().device())) {
            continue;
        }
        SCOPED_TRACE("in the interpreter");
        expectAgreement(exact, probes, program.answers(scenes[index], -1, probes),
                        {compiled.value, ofEstimate});
    }
    EXPECT_GT(compared, std::ssize(formulas) * probeCount / 2);
}

TEST(DeviceBackEnds, FloatAgreesWithMpc) {
    expectDeviceAgreement(Shape::Scalar, Precision::Float, {2e-5, 2e-4}, 0.1);
}

TEST(DeviceBackEnds, VectorsAgreeWithMpc) {
    if (shapeFor(testPrograms().compute().device()) != Shape::Vector) {
        GTEST_SKIP() << "the device is never given vectors";
    }
    expectDeviceAgreement(Shape::Vector, Precision::Float, {2e-5, 2e-4}, 0.1);
}

TEST(DeviceBackEnds, DoubleAgreesWithMpc) {
    if (!testPrograms().compute().device().hasDouble) {
        GTEST_SKIP() << "the device has no double";
    }
    expectDeviceAgreement(Shape::Scalar, Precision::Double, {1e-12, 1e-11}, 1e-6);
}

TEST(FormulaBackEnds, AKernelHoldsNothingOfTheTextSoNewNumbersBuildNothing) {
    const auto kernelOf = [](const char* text) { return openClOf(Definition(text), Plane::Julia); };
    EXPECT_EQ(kernelOf("z^3 + 0.731 q z + c from 7"), kernelOf("z\u00B3 + 42.5*w*z + c from 3"));
    EXPECT_NE(kernelOf("z^3 + 0.731 q z + c from 7"), kernelOf("z^4 + 0.731 q z + c from 7"));
    EXPECT_THAT(kernelOf("z^3 + 0.731 q z + c"), testing::Not(HasSubstr("731")));
}

}  // namespace
}  // namespace juliascope
