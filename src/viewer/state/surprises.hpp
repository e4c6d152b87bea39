#pragma once

#include <deque>
#include <random>

#include "base/task.hpp"
#include "surprise/surprise.hpp"

namespace juliascope {

/// An endless supply of finds, of which the next is looked for in the background. It passes over
/// those that are like one that it has given lately.
class Surprises {
public:
    struct Find {
        SurpriseNumber number = 0;
        Candidate candidate;
    };
    using Search = std::shared_ptr<Task<Find>>;

    bool inAnyFormula = false;  ///< If not, they keep the formula of the present scene.
    SurpriseNumber nextNumber = 1 + std::random_device()() % 1'000'000;

    /// The search for the one that would follow `scene`. It starts unless it is under way.
    Search prepare(const Scene& scene);
    /// The result of that search, which must have ended, at the size of `scene`. The next one
    /// starts.
    Find take(const Scene& scene);

private:
    Search search_;
    std::optional<Scene> searchedFrom_;  // Empty for any formula.
    std::deque<Glimpse> lately_;
};

}  // namespace juliascope
