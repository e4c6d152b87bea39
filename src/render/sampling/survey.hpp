#pragma once

#include <functional>
#include <optional>

#include "render/sampling/sampler.hpp"
#include "scene/color_fit.hpp"

namespace juliascope {

/// What a small grid of points tells of a view. The grid is the same for every size of picture, so
/// all tiles of a poster, and a window and its export, get the same answers.
struct Survey {
    static constexpr Size size{176, 96};
    /// The highest limit at which orbits never have to pause.
    static constexpr int highestQuickLimit = 8192;

    int limit = 0;         ///< The scene's own, or else the one at which the picture has settled.
    int previewLimit = 0;  ///< The same, but no higher than an automatic limit would be.
    /// The share of the points that have neither escaped nor been trapped by then.
    double undecided = 0;
    ColorFit fit;
    Precision precision = Precision::Double;  ///< The least in which a formula is drawn right.
    std::string whyUnknown;                   ///< See Samples.
    double meanSteps = 0;  ///< Of a point, after the view has grown to the size of the whole set.

    /// A lower limit that shows nearly the same picture.
    struct Quick {
        int limit = 0;
        double meanSteps = 0;
    };
    std::optional<Quick> quick;

    /// Whether the request's limit or colours need one. If not, `unsurveyed` serves.
    static bool isNeeded(const Request& request);
    static Survey unsurveyed(int limit) { return {.limit = limit, .previewLimit = limit}; }
};

/// Receives the state of a survey, and its samples, which change after it returns.
using SurveyWatcher = std::function<void(const Survey&, const Samples&, bool last)>;

/// Raises the limit for the points of the sampler's request that are still undecided, until hardly
/// any more escape or the work reaches its bound.
Survey takeSurvey(Sampler& sampler, const ProgressReport& report,
                  const SurveyWatcher& watcher = {});

}  // namespace juliascope
