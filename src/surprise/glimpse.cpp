#include "surprise/glimpse.hpp"

#include <algorithm>

namespace juliascope {

std::optional<Glimpse> Glimpse::of(const Scene& scene, Size size, const ProgressReport& report) {
    Glimpse glimpse;
    glimpse.size_ = size;
    glimpse.tracer_ = PixelTracer::of(scene, mostSteps, report);
    if (!glimpse.tracer_) {
        return std::nullopt;
    }
    std::vector<Cell>& cells = glimpse.cells_;
    cells.resize(size.area());
    const bool isSymmetric =
        scene.formula.symmetry() != Parity::Neither && scene.view.center.isZero();
    std::vector<int> counts;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const auto [row, column] = std::div(static_cast<int>(index), size.width);
        if (column == 0) {
            throwIfCancelled(report);
        }
        const std::size_t opposite = cells.size() - 1 - index;
        Cell& cell = cells[index];
        cell.spot = spotAtPixel({column + 0.5, row + 0.5}, size);
        cell.fate =
            isSymmetric && opposite < index ? cells[opposite].fate : glimpse.tracer_->at(cell.spot);
        counts.push_back(cell.fate.hasEnded ? cell.fate.steps : maxIterations);
    }
    std::vector<int> sorted = counts;
    std::ranges::sort(sorted);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const auto [first, last] = std::equal_range(sorted.begin(), sorted.end(), counts[index]);
        cells[index].rank =
            static_cast<double>((first - sorted.begin()) + (last - sorted.begin())) /
            static_cast<double>(2 * sorted.size());
    }
    return glimpse;
}

std::vector<double> Glimpse::blurredRanks(int reach) const {
    std::vector<double> means;
    for (int y = 0; y < size_.height; ++y) {
        for (int x = 0; x < size_.width; ++x) {
            double sum = 0;
            int count = 0;
            for (int row = std::max(y - reach, 0); row <= std::min(y + reach, size_.height - 1);
                 ++row) {
                for (int column = std::max(x - reach, 0);
                     column <= std::min(x + reach, size_.width - 1); ++column) {
                    sum += cells_[row * size_.width + column].rank;
                    ++count;
                }
            }
            means.push_back(sum / count);
        }
    }
    return means;
}

}  // namespace juliascope
