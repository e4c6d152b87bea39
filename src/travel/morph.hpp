#pragma once

#include <optional>
#include <vector>

#include "base/progress.hpp"
#include "travel/flight.hpp"
#include "travel/follow.hpp"

namespace juliascope {

/// The way between two deep views of one part of the Julia set, for different seeds. The seed goes
/// straight, and the view follows the set as the window's does.
class Morph {
public:
    /// Empty unless following the deeper view to the other's seed ends near that one's picture.
    static std::optional<Morph> between(const Family& family, const FlightPoint& from,
                                        const FlightPoint& to, const ProgressReport& report);

    [[nodiscard]] FlightPoint at(double share, const ProgressReport& report) const;

private:
    [[nodiscard]] Point seedAt(double share) const;

    bool startsDeeper_ = false;
    Point lastSeed_;
    /// The deeper view, at even steps from its own seed to the last.
    std::vector<Followed> steps_;
    // The wider view, as seen from the last of those.
    FloatExp spot_;
    FloatExp scale_;
};

}  // namespace juliascope
