#include "render/sampling/survey.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace juliascope {
namespace {

constexpr int firstSteps = 1024;
constexpr int growth = 4;
constexpr int highestAutomaticLimit = 1 << 26;
/// With BLA, a period of any length costs about as much as this many steps.
constexpr double stepsForPeriod = 512;

/// A picture has a hundred times the points, and its slowest take much longer than any here.
constexpr double headroom = 64;
/// While less than this share is undecided, some headroom is affordable.
constexpr double cheapShare = 0.02;

/// A round in which a smaller share escapes may be the last.
constexpr double quietShare = 0.001;
constexpr std::size_t probeCount = 32;

struct WorkBounds {
    double meanSteps;  ///< Of a round, over all points.
    int probeSteps;
};

WorkBounds boundsFor(const Variant& variant) {
    if (variant.formula) {
        return {1 << 17, 1 << 18};
    }
    return {1 << 19, 1 << 20};
}

Grid surveyGrid(const Request& request) {
    const auto beyond = [&](int side) {
        return static_cast<int>(std::lround(side * (request.widening - 1) / 2));
    };
    const Size size = Survey::size;
    const Rect tile{beyond(size.width), beyond(size.height), size};
    return {{size.width + 2 * tile.x, size.height + 2 * tile.y}, tile};
}

class Surveyor {
public:
    Surveyor(Sampler& sampler, const ProgressReport& report)
        : sampler_(sampler),
          report_([&report](double) { report(0); }),
          scene_(sampler.request().scene),
          bounds_(boundsFor(sampler.variant())),
          growingSteps_(sampler.tables().stepsToGrow(scene_.view)),
          stride_(std::max(sampler.tables().longestPeriod(scene_.view) / stepsForPeriod, 1.0)),
          highestLimit_(
              static_cast<int>(std::min<double>(highestAutomaticLimit * stride_, maxIterations))),
          ceiling_(scene_.iterations.value_or(
              std::min(sampler.tables().highestExactLimit(), highestLimit_))),
          samples_(sampler.sampleGrid(surveyGrid(sampler.request()), limit(), report_)) {
        readSamples();
    }

    /// False if there is no point in another round, or no time for one.
    bool wantsRound() {
        if (undecided_.empty() || !samples_.whyUnknown.empty() || limit() == ceiling_ ||
            limit() >= highestLimit_ || undecidedShare() * steps_ * growth > bounds_.meanSteps) {
            return false;
        }
        return limit() < slowestProbe_ || shareAbove(limitAfter(steps_ / growth)) >= quietShare ||
               probesEscape();
    }

    void takeRound() {
        steps_ *= growth;
        sampler_.samplePixels(samples_, undecided_, limit(), report_);
        readSamples();
    }

    /// If the orbit of 0 escapes there is no interior, however long the rest takes. A few of the
    /// points that are left are followed to their end, and stand for all of them in the colours.
    void finishDust() {
        const int escape = sampler_.tables().criticalEscape();
        if (scene_.iterations || undecided_.empty() || escape == 0) {
            return;
        }
        dustLimit_ = static_cast<int>(
            std::min<double>(2.0 * growingSteps_ + headroom * escape, maxIterations));
        latenesses_.clear();
        if (undecidedShare() < cheapShare || dustLimit_ <= limit()) {
            return;
        }
        const std::size_t copies = undecided_.size() / probeCount;
        const int fastest = limit();
        sampler_.samplePixels(samples_, probes(), dustLimit_, report_);
        readSamples();
        latenesses_.clear();
        for (const double count : std::vector(smoothCounts_)) {
            smoothCounts_.insert(smoothCounts_.end(), count > fastest ? copies : 0, count);
        }
    }

    [[nodiscard]] Survey summary() const {
        const double room =
            std::clamp(cheapShare / std::max(undecidedShare(), 1e-9), 1.0, headroom);
        const int automatic = limitAfter(steps_ * room);
        return {.limit = scene_.iterations.value_or(std::max(automatic, dustLimit_)),
                .previewLimit = automatic,
                .undecided = dustLimit_ > 0 ? 0 : undecidedShare(),
                .fit = ColorFit::of(smoothCounts_, log2Distances_, latenesses_),
                .precision = sampler_.variant().precision,
                .whyUnknown = samples_.whyUnknown,
                .meanSteps = meanSteps(limit()),
                .quick = quick()};
    }

    [[nodiscard]] const Samples& samples() const { return samples_; }
    /// That of the latest round.
    [[nodiscard]] int limit() const { return limitAfter(steps_); }

private:
    static double shareOf(std::size_t points) {
        return static_cast<double>(points) / static_cast<double>(Survey::size.area());
    }

    /// A deep view first takes some steps to grow as large as the whole set, and is then like it.
    [[nodiscard]] int limitAfter(double steps) const {
        return static_cast<int>(std::min<double>(2.0 * growingSteps_ + stride_ * steps, ceiling_));
    }
    [[nodiscard]] double undecidedShare() const { return shareOf(undecided_.size()); }

    [[nodiscard]] double shareAbove(int count) const {
        return shareOf(std::ranges::count_if(counts_, [&](int other) { return other > count; }));
    }

    void readSamples() {
        const Grid& grid = samples_.grid;
        const bool hasDistances = samples_.measures.distance;
        std::vector<int> words((hasDistances ? 3 : 2) * static_cast<std::size_t>(grid.slots()));
        const auto numberAt = [&](int channel, int slot) {
            const auto number = std::bit_cast<float>(words[channel * grid.slots() + slot]);
            return std::isfinite(number) ? double{number} : 0;
        };
        sampler_.compute().queue().enqueueReadBuffer(*samples_.pixels.memory, CL_TRUE, 0,
                                                     words.size() * sizeof(int), words.data());
        counts_.clear();
        smoothCounts_.clear();
        log2Distances_.clear();
        latenesses_.clear();
        undecided_.clear();
        for (int y = 0; y < grid.rows(); ++y) {
            for (int slot = y * grid.pitch(); slot < y * grid.pitch() + Survey::size.width;
                 ++slot) {
                const int count = words[slot];
                // A clear interior leaves the outside in the colours that it has with a rich one.
                if (count < 0 &&
                    (samples_.measures.rich || (scene_.alpha && !scene_.isParameterPlane()))) {
                    latenesses_.push_back(numberAt(1, slot));
                }
                if (count == kernel::UNFINISHED) {
                    undecided_.push_back(slot);
                } else if (count >= 0) {
                    counts_.push_back(count);
                    smoothCounts_.push_back(count + numberAt(1, slot));
                    if (hasDistances) {
                        log2Distances_.push_back(numberAt(Measures::distanceChannel(), slot));
                    }
                }
            }
        }
    }

    /// The slots of a few undecided points, evenly spread among them.
    [[nodiscard]] std::vector<int> probes() const {
        std::vector<int> slots(std::min(probeCount, undecided_.size()));
        for (std::size_t index = 0; index < slots.size(); ++index) {
            slots[index] = undecided_[(2 * index + 1) * undecided_.size() / (2 * slots.size())];
        }
        return slots;
    }

    /// In a slow dust nothing escapes for a long time, and then everything does. A few points that
    /// run much further tell that from a Siegel disc.
    bool probesEscape() {
        const int far = limitAfter(bounds_.probeSteps);
        if (far <= limit()) {
            return false;
        }
        const std::size_t before = counts_.size();
        const std::vector<int> chosen = probes();
        const std::size_t undecidedBefore = undecided_.size();
        sampler_.samplePixels(samples_, chosen, far, report_);
        readSamples();
        // Those that are trapped at last speak for more rounds as well.
        if (8 * (undecidedBefore - undecided_.size()) <= chosen.size()) {
            return false;
        }
        slowestProbe_ = counts_.size() > before ? std::ranges::max(counts_) : 0;
        return true;
    }

    [[nodiscard]] double meanSteps(int upTo) const {
        constexpr double stepsIntoTrap = 100;
        double steps = static_cast<double>(undecided_.size()) * std::max(upTo - growingSteps_, 0);
        for (const int count : counts_) {
            steps += std::max(std::min(count, upTo) - growingSteps_, 0);
        }
        const double trapped = 1 - shareOf(counts_.size() + undecided_.size());
        return steps * shareOf(1) + trapped * stepsIntoTrap;
    }

    [[nodiscard]] std::optional<Survey::Quick> quick() const {
        constexpr double missableShare = 0.01;
        if (ceiling_ <= Survey::highestQuickLimit) {
            return Survey::Quick{ceiling_, meanSteps(ceiling_)};
        }
        if (shareAbove(Survey::highestQuickLimit) > missableShare || slowestProbe_ > 4 * limit()) {
            return std::nullopt;
        }
        int quickLimit = firstSteps;
        while (quickLimit < Survey::highestQuickLimit && shareAbove(quickLimit / 2) > quietShare) {
            quickLimit *= 2;
        }
        return Survey::Quick{quickLimit, meanSteps(quickLimit)};
    }

    Sampler& sampler_;
    ProgressReport report_;
    const Scene& scene_;
    WorkBounds bounds_;
    int growingSteps_;
    double stride_;  // What one of `steps_` stands for.
    int highestLimit_;
    int ceiling_;
    double steps_ = firstSteps;
    int slowestProbe_ = 0;
    int dustLimit_ = 0;
    Samples samples_;
    std::vector<int> counts_;  // Of the points that have escaped,
    std::vector<double> smoothCounts_;
    std::vector<double> log2Distances_;
    std::vector<int> undecided_;      // and the slots of those that still may.
    std::vector<double> latenesses_;  // Of a rich interior.
};

}  // namespace

bool Survey::isNeeded(const Request& request) {
    return !request.scene.iterations || (request.scene.style.isFitted() && !request.quantity);
}

Survey takeSurvey(Sampler& sampler, const ProgressReport& report, const SurveyWatcher& watcher) {
    Surveyor surveyor(sampler, report);
    while (surveyor.wantsRound()) {
        if (watcher) {
            watcher(surveyor.summary(), surveyor.samples(), false);
        }
        surveyor.takeRound();
    }
    surveyor.finishDust();
    Survey survey = surveyor.summary();
    if (watcher) {
        watcher(survey, surveyor.samples(), true);
    }
    return survey;
}

}  // namespace juliascope
