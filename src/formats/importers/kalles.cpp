#include "formats/importers/importers.hpp"

#include <fmt/format.h>

#include <limits>

#include "base/text.hpp"
#include "formats/importers/deep_place.hpp"
#include "formats/importers/foreign_formula.hpp"
#include "formats/importers/kalles_file.hpp"

namespace juliascope {
namespace {

// A hybrid is "start/stanza/stanza...", and a stanza, which is one step, "repeats|line|line...".
// A line makes a new z as "term;term;operation", and c is added after the last.

/// Four switches for the signs, the power, and the two parts of a factor.
struct HybridTerm {
    SignChanges signs;
    double power = 0;
    Complex factor;

    explicit HybridTerm(std::string_view text) {
        const auto fields = importNumbers("HybridFormula", split(text, ','), 7, 7);
        signs = {!fields[0].isZero(), !fields[1].isZero(), !fields[2].isZero(),
                 !fields[3].isZero()};
        power = fields[4].value();
        factor = {fields[5].value(), fields[6].value()};
    }

    Complex operator()(Complex z) const { return factor * wholePower(signs(z), power); }
};

struct HybridLine {
    HybridTerm one;
    HybridTerm two;
    int operation = 0;

    Complex operator()(Complex z) const {
        switch (operation) {
            case 0: return one(z) + two(z);
            case 1: return one(z) - two(z);
            case 2: return one(z) * two(z);
            default: return std::numeric_limits<double>::quiet_NaN();  // A quotient has a pole.
        }
    }
};

ForeignStep stepOfStanza(std::string_view stanza) {
    const std::vector<std::string_view> texts = split(stanza, '|');
    std::vector<HybridLine> lines;
    for (const std::string_view text : std::span(texts).subspan(1)) {
        const std::vector<std::string_view> parts = split(text, ';');
        if (parts.size() != 3) {
            throw InputError("HybridFormula: expected two terms and an operation, not " +
                             excerpt(text));
        }
        lines.push_back({HybridTerm(parts[0]), HybridTerm(parts[1]),
                         static_cast<int>(importDouble("HybridFormula", parts[2]))});
    }
    return [lines](Complex z, Complex seed) {
        for (const HybridLine& line : lines) {
            z = line(z);
        }
        return z + seed;
    };
}

std::string formulaOfHybrid(const std::string& hybrid) {
    const std::vector<std::string_view> stanzas = split(hybrid, '/');
    std::vector<ForeignStep> steps;
    std::ranges::transform(std::span(stanzas).subspan(1), std::back_inserter(steps), stepOfStanza);
    if (const auto formula = formulaOfSteps(steps)) {
        return *formula;
    }
    throw InputError(
        fmt::format("its HybridFormula is {}, which juliascope does not have", excerpt(hybrid)));
}

std::string formulaOf(const KallesKeys& keys) {
    if (keys.number("UseHybridFormula") != 0) {
        return formulaOfHybrid(keys.text("HybridFormula"));
    }
    const double type = keys.number("FractalType");
    if (type == 0) {
        return formulaOfPower(keys.text("Power", "2"));
    }
    const double power = keys.number("Power", "2");
    if ((type != 1 && type != 4) || power != 2) {
        throw InputError(fmt::format(
            "its FractalType is {} with Power {}; only 0 (Mandelbrot), and with Power 2 also 1 "
            "(burning ship) and 4 (tricorn), can be opened",
            type, power));
    }
    return type == 1 ? "burning-ship" : "tricorn";
}

DeepPlace placeOfKeys(const KallesKeys& keys) {
    const auto exact = [&](const char* key) {
        if (!keys.has(key)) {
            throw InputError(fmt::format("it has no line such as \"{}: 1\"", key));
        }
        return importLongNumber(key, keys.text(key));
    };
    // Its rows count downwards.
    DeepPlace place{.formula = formulaOf(keys),
                    .center = {exact("Re"), exact("Im")},
                    .zoom = exact("Zoom"),
                    .up = {0, -1},
                    .start = {importLongNumber("SeedR", keys.text("SeedR", "0")),
                              importLongNumber("SeedI", keys.text("SeedI", "0"))}};
    if (keys.has("RotateAngle")) {
        place.turn(keys.number("RotateAngle"));
    } else {
        // Early releases give the height that goes with a width of 640, and a turn in radians.
        const double ratio = keys.number("Ratio", "360");
        if (ratio < 1e-9) {
            throw InputError("the Ratio must be above 0");
        }
        place.right *= 360 / ratio;
        place.turn(-toDegrees(keys.number("Rotate")));
    }
    place.stretch(keys.number("StretchAmount"), keys.number("StretchAngle"));
    if (keys.number("ImagPointsUp") != 0) {
        place.reflect();
    }
    return place;
}

/// Each preset of 3 stands for its custom value.
void vetBailout(const KallesKeys& keys) {
    const auto refuse = [&](const char* key, std::string_view effect) {
        refuseKey(key, keys.text(key), effect);
    };
    if (keys.number("BailoutNormPreset") == 3 && keys.number("BailoutNormCustom", "2") != 2) {
        refuse("BailoutNormCustom", reshapesTheBailout);
    }
    if (keys.number("BailoutRadiusPreset") == 3 && keys.number("BailoutRadiusCustom", "2") < 2) {
        refuse("BailoutRadiusCustom", cutsTheSet);
    }
}

std::vector<KeyRule> kallesRules() {
    using enum Loss;
    return {
        {None,
         "Re Im Zoom Iterations FractalType Power UseHybridFormula HybridFormula Rotate Ratio "
         "RotateAngle StretchAngle StretchAmount ImagPointsUp Colors InteriorColor "
         "BailoutNormCustom BailoutRadiusCustom SeedR SeedI"},
        // Those of other formulas, and the details of the styles below.
        {None,
         "FactorAR FactorAI Period Version Seed Smooth SmoothMethod SmoothingMethod Differences "
         "BailoutRadiusPreset MultiColors BlendMC SlopePower SlopeRatio SlopeAngle TextureMerge "
         "TexturePower TextureRatio TextureFile TextureResize GLSL UseSRGB"},
        // The program's settings, which it writes with the place into its pictures.
        {None,
         "SettingsVersion ZoomSize MaxReferences GlitchLowTolerance ApproxLowTolerance "
         "AutoApproxTerms ApproxTerms WindowWidth WindowHeight WindowTop WindowLeft WindowBottom "
         "WindowRight ImageWidth ImageHeight TargetWidth TargetHeight TargetSupersample "
         "ThreadsPerCore ThreadsReserveCore AnimateZoom ArbitrarySize ReuseReference "
         "AutoSolveGlitches Guessing SolveGlitchNear NoApprox AutoIterations ShowGlitches "
         "NoReuseCenter IsolatedGlitchNeighbourhood JitterSeed JitterShape JitterScale Derivatives "
         "ShowCrossHair UseNanoMB1 UseNanoMB2 OrderM OrderN InteriorChecking RadiusScale Shrink "
         "HalfColour SaveOverwrites ThreadedReference SIMDVectorSize SIMDChunkSize "
         "GlitchCenterMethod UseArgMinAbsZAsGlitchCenter UseOpenCL OpenCLThreaded OpenCLPlatform "
         "EXRChannels EXRParallel SaveNewtonProgress DerivativeGlitch ReferenceStrictZero "
         "NumberTypes UseRescaledSeries OpenResetsParameters"},
        {Style,
         "Slopes MultiColor ColorMethod ColorOffset ColorPhaseStrength Flat InvTransition "
         "TextureEnabled UseOpenGL TriangleInequalityAverage",
         {"0"}},
        {Style, "IterDiv", {"1"}},
        {Picture, "real imag", {"1"}, reshapesTheBailout},
        {Picture, "BailoutNormPreset", {"1", "3"}, reshapesTheBailout},
        {Picture, "ExponentialMap", {"0"}, unrollsThePlane},
        {Picture, "Mirror", {"0"}, "copies one half of the picture over the other"},
    };
}

void importColors(const KallesKeys& keys, const fs::path& origin, Import& import) try {
    Layer& layer = import.scene.style.bottom();
    if (keys.has("InteriorColor")) {
        layer.interiorColor = keys.colors("InteriorColor").front();
        layer.interior = Interior::Flat;
    }
    if (keys.has("Colors")) {
        layer.palette = keys.palette(origin);
    }
} catch (const InputError& error) {
    import.drop(fmt::format("its colours ({})", error.what()));
}

Import importKeys(const KallesKeys& keys, const fs::path& origin, const Scene& base) {
    Import import(base);
    placeOfKeys(keys).setIn(import);
    import.set("iterations", keys.text("Iterations", "auto"));
    vetBailout(keys);
    import.vet(keys.settings(), kallesRules());
    importColors(keys, origin, import);
    return import;
}

}  // namespace

Opened importKalles(std::string_view text, const fs::path& origin, const OpenOptions& options) {
    return importNamed(origin.string(),
                       [&] { return importKeys(KallesKeys(text), origin, options.base); });
}

}  // namespace juliascope
