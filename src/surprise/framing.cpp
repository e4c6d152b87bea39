#include "surprise/framing.hpp"

#include <algorithm>

namespace juliascope {

Candidate Candidate::judged(Scene scene, const ProgressReport& report) {
    constexpr Size wideGlimpse{54, 32};
    std::optional<Glimpse> glimpse = Glimpse::of(scene, wideGlimpse, report);
    const double score = glimpse ? Appraisal::of(*glimpse).score() : 0;
    return {std::move(scene), score, std::move(glimpse)};
}

Candidate framed(Scene scene, Dice& dice, const ProgressReport& report) {
    constexpr double fillingSpots = 0.36;
    if (const auto around = Glimpse::of(scene, squareGlimpse, report)) {
        const Complex axis = mainAxisOf(*around);
        const double lean = dice.chance(0.4) ? 0 : dice.between(-0.4, 0.4);
        const double size = std::clamp(std::abs(axis) / fillingSpots, 0.25, 1.0);
        scene.view =
            View::about(scene.view.center,
                        scene.view.extent() * FloatExp(std::polar(size, std::arg(axis) + lean)));
        scene.view.rotation = std::round(scene.view.rotation);
    }
    Candidate best = Candidate::judged(scene, report);
    if (best.glimpse && best.score > 0.02) {
        const Appraisal seen = Appraisal::of(*best.glimpse);
        scene.view = scene.view.zoomed(0, seen.empty > 0.15 || seen.cutOff < 0.03 ? 0.5 : -0.5);
        Candidate other = Candidate::judged(scene, report);
        best = other.score > best.score ? other : best;
    }
    return best;
}

std::optional<Complex> richSpotIn(const Glimpse& glimpse, double inner, double outer, Dice& dice) {
    const std::vector<double> ranks = glimpse.blurredRanks(1);
    std::vector<std::pair<double, Complex>> spots;
    for (std::size_t index = 0; index < ranks.size(); ++index) {
        const Glimpse::Cell& cell = glimpse.cells()[index];
        if (cell.fate.hasEnded && cell.fate.distance < 0.01 && std::abs(cell.spot) >= inner &&
            std::abs(cell.spot) <= outer) {
            spots.emplace_back(ranks[index] + cell.rank, cell.spot);
        }
    }
    if (spots.empty()) {
        return std::nullopt;
    }
    std::ranges::stable_sort(spots, std::greater(), &std::pair<double, Complex>::first);
    return spots[dice.below(spots.size() / 4 + 1)].second;
}

Complex eyeNear(PixelTracer& tracer, Complex spot, double reach) {
    constexpr int rounds = 5;
    constexpr int tries = 16;
    int most = 0;
    for (int round = 0; round < rounds; ++round, reach /= 2.5) {
        const Complex middle = spot;
        for (int index = 0; index < tries; ++index) {
            const Complex other =
                middle + std::polar(reach * std::sqrt((index + 0.5) / tries), goldenAngle * index);
            if (const PixelFate fate = tracer.at(other); fate.hasEnded && fate.steps > most) {
                most = fate.steps;
                spot = other;
            }
        }
    }
    return spot;
}

}  // namespace juliascope
