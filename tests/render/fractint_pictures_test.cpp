#include <numbers>

#include "formats/open.hpp"
#include "formats/settings/settings.hpp"
#include "render/tiled_picture.hpp"
#include "support/colors.hpp"
#include "support/exact.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

constexpr int maxit = 40;
constexpr Complex seedOfJulia(-0.6, 0.45);

/// The red level of each entry is its number.
Color colorOfEntry(int entry) {
    return {static_cast<std::uint8_t>(entry), static_cast<std::uint8_t>(entry * 101), 0};
}

Scene entryScene(const std::string& keys, const std::string& body = "") {
    const TemporaryFolder folder;
    const std::string text =
        "a { maxiter=40 center-mag=-0.31/0.07/0.7 " + keys + " }\nfrm:f {" + body + "}";
    Scene scene = openFile(folder.with("a.par", text),
                           {sceneWith({{"resolution", "64x48"}, {"samples", "1"}})})
                      .scene;
    std::vector<Color> colors(256);
    std::ranges::generate(colors, [entry = 0]() mutable { return colorOfEntry(entry++); });
    scene.style.bottom().palette = Palette::evenlySpaced("numbers", colors);
    return scene;
}

/// An orbit of z² + c as Fractint sees it: its start, and each point up to the first beyond 4.
struct OrbitPath {
    OrbitPath(Complex z, Complex c) : points{z} {
        while (count() < maxit - 1 && !escapes) {
            points.push_back(points.back() * points.back() + c);
            escapes = std::norm(points.back()) >= 4;
        }
    }

    [[nodiscard]] int count() const { return static_cast<int>(points.size()) - 1; }
    /// Without the start and the escape.
    [[nodiscard]] std::span<const Complex> seen() const {
        return std::span(points).subspan(1, count() - (escapes ? 1 : 0));
    }
    [[nodiscard]] double latestNormBelow(double bound) const {
        double latest = 0;
        for (const Complex z : seen()) {
            latest = std::norm(z) < bound ? std::norm(z) : latest;
        }
        return latest;
    }

    std::vector<Complex> points;
    bool escapes = false;
};

struct Rule {
    std::string keys;
    std::function<double(const OrbitPath&, Complex last)> outside;
    std::function<double(const OrbitPath&, Complex last)> inside = [](const OrbitPath&, Complex) {
        return 1;
    };
};

double amongCounts(double index, int otherwise = 1) {
    return index >= 1 && index < maxit + 1 ? index : otherwise;
}

double turnsOf(Complex z) {
    return std::arg(z) / (2 * std::numbers::pi) + (z.imag() < 0 ? 1 : 0);
}

double crossingOr(const OrbitPath& path, int otherwise) {
    for (const Complex z : path.seen()) {
        if (std::min(std::abs(z.real()), std::abs(z.imag())) < 0.01) {
            return std::abs(z.real()) < 0.01 ? 2 : 6;
        }
    }
    return otherwise;
}

/// As docs/fractint.md states them.
std::vector<Rule> rulesOfTheManual() {
    using P = const OrbitPath&;
    const auto count = [](P p, Complex) { return p.count(); };
    const auto closeness = [](P p, Complex) { return 256 * p.latestNormBelow(0.3) / 0.3; };
    const auto potential = [](P p, Complex z) {
        return std::max(199 - 500 * std::sqrt(std::log(std::norm(z)) / std::exp2(p.count() + 2)),
                        1.0);
    };
    const auto way = [](P p, Complex) {
        double length = 0;
        for (int step = 1; step < p.count(); ++step) {
            length += std::abs(p.points[step] - p.points[step - 1]);
        }
        return amongCounts(length);
    };
    return {
        {"outside=9", [](P, Complex) { return 9; }},
        {"outside=real",
         [](P p, Complex z) { return amongCounts(p.count() + 7 + std::trunc(z.real())); }},
        {"outside=imag",
         [](P p, Complex z) { return amongCounts(p.count() + 7 + std::trunc(z.imag())); }},
        {"outside=summ reset=1960",
         [](P p, Complex z) {
             return amongCounts(p.count() + std::trunc(z.real() + z.imag()), 0);
         }},
        {"outside=mult",
         [](P p, Complex z) { return amongCounts(p.count() * z.real() / z.imag()); }},
        {"outside=atan reset=2002",
         [](P, Complex z) { return amongCounts(std::abs(std::arg(z)) * 180 / std::numbers::pi); }},
        {"decomp=256 outside=real", [](P, Complex z) { return 256 * turnsOf(z); }},
        {"decomp=100", [](P, Complex z) { return 1 + 64 * turnsOf(z); }},
        {"decomp=2", [](P, Complex z) { return z.imag() < 0 ? 2 : 1; }},
        {"biomorph=77 bailout=4",
         [](P p, Complex z) {
             return std::min(std::abs(z.real()), std::abs(z.imag())) < 2 ? 77 : p.count();
         }},
        {"potential=200/500 inside=bof60", potential, [](P, Complex) { return 200; }},
        {"ranges=2/-3/12/20 inside=maxiter",
         [](P p, Complex) {
             return p.count() <= 2 ? 0 : p.count() <= 12 ? 1 + (p.count() - 3) / 3 % 2 : 3;
         },
         [](P, Complex) { return 3; }},
        {"outside=tdis inside=zmag", way, [](P, Complex z) { return std::norm(z) * 20 + 1; }},
        {"outside=fmod inside=fmod proximity=0.3", closeness, closeness},
        {"inside=atan", count,
         [](P, Complex z) { return std::abs(std::arg(z)) * 256 / std::numbers::pi; }},
        {"inside=epsiloncross", [](P p, Complex) { return crossingOr(p, p.count()); },
         [](P p, Complex) { return crossingOr(p, maxit); }},
    };
}

/// Rounding may move a few pixels across the edge of an entry.
void expectEntryMap(const Scene& scene,
                    const std::function<double(Complex pixel, int column, int row)>& entryAt) {
    Renderer renderer(testPrograms());
    const std::string picture = drawToMemory(renderer, {scene});
    int wrong = 0;
    for (int index = 0; index < std::ssize(picture) / 3; ++index) {
        const auto [row, column] = std::div(index, scene.size.width);
        const auto wanted =
            static_cast<int>(entryAt(planePoint(scene, column + 0.5, row + 0.5), column, row));
        wrong += static_cast<std::uint8_t>(picture[3UL * index]) != wanted ? 1 : 0;
    }
    EXPECT_LE(wrong, 6);
}

void expectRules(const std::string& keys, const std::string& body,
                 const std::function<OrbitPath(Complex)>& pathOf) {
    for (const Rule& rule : rulesOfTheManual()) {
        SCOPED_TRACE(rule.keys);
        expectEntryMap(entryScene(keys + ' ' + rule.keys, body), [&](Complex pixel, int, int) {
            const OrbitPath path = pathOf(pixel);
            return (path.escapes ? rule.outside : rule.inside)(path, path.points.back());
        });
    }
}

TEST(DeviceFractint, EachRuleColoursAFormulaAsTheManualSays) {
    expectRules("type=formula formulaname=f params=-0.6/0.45", "z=pixel: z=z*z+p1, |z|<4",
                [](Complex pixel) { return OrbitPath(pixel, seedOfJulia); });
}

TEST(DeviceFractint, EachRuleColoursTheMandelbrotSetAsTheManualSays) {
    expectRules("type=mandel", "", [](Complex pixel) { return OrbitPath(pixel, pixel); });
}

TEST(DeviceFractint, ADeepViewFollowsItsInteriorToTheLastPoint) {
    const Complex start(0.3, 0.1);
    const Scene scene = entryScene("type=julia params=-1/0.05 inside=zmag center-mag=0.3/0.1/1e30");
    Complex last = start;
    for (int step = 0; step < maxit; ++step) {
        last = last * last + Complex(-1, 0.05);
    }
    expectEntryMap(scene, [&](Complex, int, int) { return std::norm(last) * 20 + 1; });
}

constexpr const char* chessboard =
    "if(whitesq), c=pixel, else, c=flip(pixel), endif, z=n=0: n=n+1, if(n==5), z=conj(z), endif, "
    "z=z*z+c, |z|<4";

int chessboardCount(Complex pixel, bool isWhite) {
    const Complex c = isWhite ? pixel : Complex(pixel.imag(), pixel.real());
    Complex z;
    for (int count = 1; count < maxit; ++count) {
        z = std::pow(count == 5 ? std::conj(z) : z, 2) + c;
        if (std::norm(z) >= 4) {
            return count;
        }
    }
    return 0;
}

TEST(DeviceFractint, VariablesAndTheScreenReachTheKernelsAndSurviveAPause) {
    Scene scene = entryScene("type=formula formulaname=f inside=0", chessboard);
    expectEntryMap(scene, [](Complex pixel, int column, int row) {
        return chessboardCount(pixel, (column + row) % 2 == 1);
    });

    Renderer whole(testPrograms());
    Renderer pausing(
        testPrograms(),
        {.budget = LaunchBudget{.steps = 1, .firstSlice = 16, .longestSlice = 16, .points = 4096}});
    EXPECT_TRUE(drawToMemory(pausing, {scene}) == drawToMemory(whole, {scene}));
}

TEST(DeviceFractint, AntiAliasingBlendsTheTwoFractalsOfAChessboard) {
    Scene scene = entryScene("type=formula formulaname=f inside=0", chessboard);
    scene.samples = 16;
    // Here the white squares escape at once, and the black ones never do.
    scene.view = {Point::of({0, -1.3}), Decimal(1e-3)};
    std::vector<Color> colors(256, Color{255, 255, 255});
    colors[0] = {};
    scene.style.bottom().palette = Palette::evenlySpaced("white", colors);
    Renderer renderer(testPrograms());
    EXPECT_LE(largestDifference(drawToMemory(renderer, {scene}),
                                std::string(3 * scene.size.area(), '\xBC')),
              1);
}

TEST(DeviceFractint, TheAccidentsOfZeroHoldInTheKernels) {
    // The logarithm's imaginary part is -pi, 0 or pi.
    const Scene scene =
        entryScene("type=formula formulaname=f outside=imag",
                   "z=pixel: z=log(-real(z)*(imag(z)>0)) + log(real(z)*(imag(z)<=0)), 0");
    expectEntryMap(scene, [](Complex pixel, int, int) {
        const bool isNegated = pixel.imag() > 0;
        const Complex argument = isNegated ? Complex(-pixel.real(), -0.0) * Complex(1, 0)
                                           : Complex(pixel.real(), 0) * Complex(1, 0);
        return 8 + std::trunc(std::arg(argument));
    });
}

TEST(ThoroughDeviceFractint, ADeepViewHasTheCountsOfTheSameFormulaTyped) {
    Scene typed = sceneWith({{"formula", "z^2 + c until |z| > 3"},
                             {"seed", "i"},
                             {"center", "i"},
                             {"span", "1e-60"},
                             {"iterations", "400"},
                             {"resolution", "32x24"}});
    for (const Plane plane : {Plane::Julia, Plane::Parameter}) {
        typed.plane = plane;
        Scene written = typed;
        written.formula = Formula("frm:f { z=0, c=pixel, k=trunc(9.5): z=sqr(z)+c, |z|<=k }");
        Renderer renderer(testPrograms());
        const std::vector<std::int32_t> counts = renderer.count({written});
        EXPECT_GT(std::ranges::min(counts), 100);
        EXPECT_EQ(counts, renderer.count({typed}));
    }
}

TEST(ThoroughDeviceFractint, EveryColouringOfAFormulaWithVariablesIsThatOfOneWithout) {
    Scene plain = sceneWith({{"formula", "frm:f { z=0: z=z*z+pixel, |z|<=900 }"},
                             {"iterations", "60"},
                             {"resolution", "64x48"},
                             {"samples", "1"},
                             {"interior", "flat"}});
    for (const char* coloring : {"smooth", "distance", "relief", "stripes"}) {
        findSetting("coloring")->apply(plain, coloring);
        plain.plane = otherPlane(plain.plane);
        Scene carrying = plain;
        carrying.formula =
            Formula("frm:f { z=0, square=z*z: z=square+pixel, square=z*z, |z|<=900 }");
        Renderer renderer(testPrograms());
        EXPECT_LT(
            meanDifference(drawToMemory(renderer, {carrying}), drawToMemory(renderer, {plain})),
            0.3)
            << coloring;
    }
}

TEST(DeviceFractintInFloat, APictureIsRightOrRefused) {
    const std::string body = "z=0, n=0: n=n+1, z=z*z+pixel+p1-p1, |z|<4";
    EXPECT_EQ(whyNotInFloat(entryScene("type=formula formulaname=f", body)), "");
    EXPECT_THAT(whyNotInFloat(entryScene("type=formula formulaname=f params=1e7", body)),
                HasSubstr("needs double"));

    if (testPrograms().compute().device().hasDouble) {
        GTEST_SKIP() << "the rest needs a device without double";
    }
    Renderer renderer(testPrograms());
    EXPECT_THAT(refusal([&] {
                    drawToMemory(renderer,
                                 {entryScene("type=formula formulaname=f params=1e7", body)});
                }),
                HasSubstr("needs double"));
    expectEntryMap(entryScene("type=formula formulaname=f inside=0", chessboard),
                   [](Complex pixel, int column, int row) {
                       return chessboardCount(pixel, (column + row) % 2 == 1);
                   });
}

}  // namespace
}  // namespace juliascope
