#pragma once

#include <memory>

#include "base/worker.hpp"
#include "render/figure/findings.hpp"

namespace juliascope {

/// Keeps the findings of a changing scene's figure up to date, on a thread of its own.
class FigureFinder {
public:
    FigureFinder();

    /// Call it in every frame.
    void show(const Scene& scene);

    [[nodiscard]] bool finished() const { return worker_.idle(); }
    [[nodiscard]] bool hasNews() const { return worker_.hasNews(); }
    /// The latest to be completed; never null.
    [[nodiscard]] const std::shared_ptr<const Findings>& findings() const { return shown_; }

private:
    void find(const Scene& scene);

    Scene wanted_;
    std::shared_ptr<const Findings> shown_ = std::make_shared<const Findings>();
    std::shared_ptr<const Findings> latest_ = shown_;        // The worker's.
    Worker<Scene, std::shared_ptr<const Findings>> worker_;  // Last, so that it ends first.
};

}  // namespace juliascope
