#include "viewer/state/surprises.hpp"

namespace juliascope {

Surprises::Search Surprises::prepare(const Scene& scene) {
    constexpr int mostTries = 3;
    constexpr double tooAlike = 0.5;
    const std::optional<Scene> from =
        inAnyFormula
            ? std::nullopt
            : std::optional(Scene{.formula = scene.formula, .parameters = scene.parameters});
    if (search_ && from == searchedFrom_) {
        return search_;
    }
    searchedFrom_ = from;
    search_ = std::make_shared<Task<Find>>(
        [from, first = nextNumber, lately = lately_](const ProgressReport& report) {
            for (SurpriseNumber number = first;; ++number) {
                Candidate found =
                    findSurprise(number, from ? *from : withAnyFormula(number, {}), report);
                const auto isAlike = [&](const Glimpse& seen) {
                    return found.glimpse && likenessOf(seen, *found.glimpse) > tooAlike;
                };
                if (number + 1 == first + mostTries || std::ranges::none_of(lately, isAlike)) {
                    return Find{number, std::move(found)};
                }
            }
        });
    return search_;
}

Surprises::Find Surprises::take(const Scene& scene) {
    constexpr std::size_t remembered = 24;
    Find find = std::exchange(search_, nullptr)->take();
    nextNumber = find.number + 1;
    if (find.candidate.glimpse) {
        lately_.push_front(*find.candidate.glimpse);
    }
    if (lately_.size() > remembered) {
        lately_.pop_back();
    }
    find.candidate.scene.size = scene.size;
    find.candidate.scene.dpi = scene.dpi;
    prepare(find.candidate.scene);
    return find;
}

}  // namespace juliascope
