#include "render/formulas/float_trial.hpp"

#include <algorithm>

#include "formula/formula_orbit.hpp"

namespace juliascope {
namespace {

constexpr int trialPoints = 1000;
constexpr int longestTrialOrbit = 4096;
/// In multiply-adds. Once this is spent, the points so far decide, if there are enough of them.
constexpr double trialBudget = 2e7;
constexpr int fewestTrialPoints = 200;

struct TrialResult {
    OrbitFate fate;
    Complex end;
};

template <typename Part>
class TrialOrbit {
public:
    explicit TrialOrbit(const Scene& scene)
        : orbit_(*scene.formula.definition(), scene.parameters),
          seed_(scene.commonSeed()),
          screen_(scene.size.width, scene.size.height) {}

    /// `share` is how far across the frame the orbits from now on start, and how far down.
    void putOnScreen(Complex share) {
        orbit_.putOnScreen(
            {std::floor(share.real() * screen_.real()), std::floor(share.imag() * screen_.imag())},
            screen_);
    }

    TrialResult from(Complex point, int limit) {
        // An orbit that only creeps through a gate must not pass for settled in double.
        constexpr double settledGap = std::is_same_v<Part, double> ? 1e-9 : 3e-5;
        orbit_.startAtPixel(point, seed_);
        const OrbitFate fate = orbit_.follow(limit, settledGap);
        spent_ += static_cast<double>(fate.steps) * (orbit_.cost() + 10);
        return {fate, orbit_.point()};
    }

    [[nodiscard]] double spent() const { return spent_; }

private:
    FormulaOrbit<Part> orbit_;
    std::optional<Complex> seed_;
    Complex screen_;
    double spent_ = 0;
};

bool endsByTest(const OrbitFate& fate) {
    return fate.kind == OrbitFate::Kind::Escaped || fate.kind == OrbitFate::Kind::Arrived;
}

/// Some of Fractint's rules colour an escape by its last point.
bool endAlike(const TrialResult& one, const TrialResult& other, bool showsEnd) {
    if (endsByTest(one.fate) || endsByTest(other.fate)) {
        return one.fate.kind == other.fate.kind && one.fate.steps == other.fate.steps &&
               (!showsEnd || !isFinite(one.end) ||
                std::abs(one.end - other.end) <= 0.02 * std::abs(one.end));
    }
    return one.fate.steps != other.fate.steps
               ? one.fate.period > 1 || std::abs(one.end - other.end) < 0.01
               : std::abs(one.end - other.end) < 0.01;
}

}  // namespace

bool floatSuffices(const Scene& scene, int bearableMisses) {
    const int limit = std::min(scene.iterations.value_or(maxIterations), longestTrialOrbit);
    const double aspect = static_cast<double>(scene.size.width) / scene.size.height;
    const Complex center = scene.view.center.value();
    const Complex right = scene.view.offsetAt(1).value();
    const Complex up = scene.view.offsetAt({0, 1}).value();
    TrialOrbit<double> exact(scene);
    TrialOrbit<float> rough(scene);
    const bool showsEnd = scene.style.usesEntries() && scene.style.entries.indexRules(false);
    const auto isStable = [&](Complex point, const TrialResult& there) {
        return std::ranges::all_of(std::array{right, up, -right, -up}, [&](Complex way) {
            return endAlike(there, exact.from(point + way / (64.0 * scene.size.height), limit),
                            showsEnd);
        });
    };

    int misses = 0;
    int tried = 0;
    for (; tried < trialPoints && misses <= bearableMisses && exact.spent() < trialBudget;
         ++tried) {
        // The R2 sequence, whose first points already cover the frame evenly.
        const double x = std::fmod(0.5 + 0.7548776662 * (tried + 1), 1.0) - 0.5;
        const double y = std::fmod(0.5 + 0.5698402910 * (tried + 1), 1.0) - 0.5;
        const Complex point = center + x * aspect * right + y * up;
        exact.putOnScreen({0.5 + x, 0.5 - y});
        rough.putOnScreen({0.5 + x, 0.5 - y});
        const TrialResult truth = exact.from(point, limit);
        const bool isTooLong =
            truth.fate.kind == OrbitFate::Kind::Undecided && limit == longestTrialOrbit;
        const bool differs = !isTooLong && !endAlike(truth, rough.from(point, limit), showsEnd);
        misses += isTooLong || (differs && isStable(point, truth)) ? 1 : 0;
    }
    return tried >= fewestTrialPoints && misses * trialPoints <= bearableMisses * tried;
}

bool floatSufficesOnceGrown(const Scene& scene) {
    using Question = std::tuple<Formula, ParameterValues, Complex>;
    thread_local std::optional<std::pair<Question, bool>> latest;
    const Point& seed = scene.isParameterPlane() ? scene.view.center : scene.seed;
    const Question question(scene.formula, scene.parameters, seed.value());
    if (!latest || latest->first != question) {
        const Scene whole{.seed = Point::of(seed.value()),
                          .view = {.span = Decimal(4.0)},
                          .formula = scene.formula,
                          .parameters = scene.parameters};
        latest = {question, floatSuffices(whole)};
    }
    return latest->second;
}

}  // namespace juliascope
