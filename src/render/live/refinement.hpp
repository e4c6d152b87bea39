#pragma once

#include <atomic>
#include <limits>
#include <variant>

#include "base/worker.hpp"
#include "render/live/level.hpp"
#include "render/live/sample_budget.hpp"
#include "render/sampling/survey.hpp"
#include "render/shading/edge_finder.hpp"

namespace juliascope {

/// Iterates for a window, on a thread and a queue of its own. It surveys the view, and then
/// delivers ever finer levels, from the cursor outwards, and last of all the subsamples of the
/// edges.
class Refinement {
public:
    static constexpr double nothingShown = std::numeric_limits<double>::infinity();

    struct Order {
        enum class Goal {
            Survey,      ///< The window draws the picture itself.
            WholeFrame,  ///< One timed level.
            Finest,
        };

        Request request;
        Goal goal = Goal::Finest;
        /// The largest pixel of what the window can show already, in pixels of the window.
        double blur = nothingShown;
        bool wantsBackdrop = false;
        Complex cursor;   ///< A spot.
        Seconds delay{};  ///< For an order that another is likely to follow.
    };

    struct Surveyed {
        Request request;
        Survey survey;
    };
    using Delivery = std::variant<Surveyed, ProgressiveLevel>;

    enum class Activity { Preparing, Refining, SmoothingEdges };

    /// It takes that share of the memory.
    Refinement(const Compute& compute, double memoryShare, Seconds framePeriod);

    /// The order before it is dropped as soon as it has given something to show.
    void order(Order order) { worker_.post(std::move(order)); }

    /// See Sampler.
    void useInterpreterFor(const Request& request) { sampler_.useInterpreterFor(request); }

    /// Throws what the device threw.
    std::vector<Delivery> take(Seconds patience = {}) { return worker_.take(patience); }
    [[nodiscard]] bool hasNews() const { return worker_.hasNews(); }
    [[nodiscard]] bool idle() const { return worker_.idle(); }

    [[nodiscard]] Activity activity() const { return activity_; }
    [[nodiscard]] double progress() const { return progress_; }

    [[nodiscard]] const MemoryBudget& memory() const { return programs_.compute().memory(); }

private:
    void fulfil(const Order& order);
    void survey(const Order& order);
    Samples timed(const std::function<Samples()>& pass);
    void timeWholeFrame();
    void refine(const Order& order);
    [[nodiscard]] int firstStride() const;
    [[nodiscard]] int lastStride() const;
    [[nodiscard]] bool hasRoomFor(std::size_t levels, const Grid& grid) const;
    [[nodiscard]] double secondsFor(const Grid& grid) const;
    Samples samplePass(const Grid& grid, int limit, Complex cursor);
    void sampleOutwards(Samples& samples, int limit, Complex cursor);
    [[nodiscard]] int smoothEdgesInTime(Samples& samples, double passSeconds);
    void smoothEdges(Samples& samples, int mostSubsamples, const ProgressReport& report);
    void deliver(const Samples& samples, ProgressiveLevel::Role role,
                 std::optional<Disc> sampled = {});
    void report(double share);

    ProgramLibrary programs_;
    Sampler sampler_;
    EdgeFinder edges_;
    SampleBudget budget_;
    ProgressReport report_ = [this](double share) { report(share); };

    std::optional<Surveyed> surveyed_;
    /// What a point's step took in the latest pass, and with which program.
    double secondsPerStep_ = 0;
    std::string timedVariant_;
    int pass_ = 0;
    double kernelSeconds_ = 0;  ///< Of the latest pass that was `timed`.

    // Of the order under way.
    double patience_ = 1;  // Times the usual grace.
    Stopwatch age_;
    double blur_ = nothingShown;
    bool surveying_ = false;
    bool hasShownSomething_ = false;

    std::atomic<Activity> activity_ = Activity::Preparing;
    std::atomic<double> progress_ = 0;
    Worker<Order, Delivery> worker_;  // Last, so that it ends first.
};

}  // namespace juliascope
