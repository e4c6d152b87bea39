#include "render/deep/reference_cache.hpp"

namespace juliascope {

const Reference* ReferenceCache::find(const Request& request, std::size_t memory,
                                      Seconds patience) {
    using enum Recipe::Fit;
    if (request.track) {
        takeFromTrack(request, memory);
        return &*current_;
    }
    const Recipe wanted = Recipe::of(request, memory);
    const auto currentServes = [&](Recipe::Fit fit) {
        return current_ && current_->recipe.serves(wanted, request, fit);
    };
    if (currentServes(Comfortable)) {
        return &*current_;
    }
    if (!pending_ || !pendingRecipe_.serves(wanted, request, Usable)) {
        start(wanted);
    }
    if (pending_->ready(currentServes(Usable) ? Seconds(0) : patience)) {
        current_ = pending_->take();
        pending_.reset();
    }
    return currentServes(Usable) ? &*current_ : nullptr;
}

void ReferenceCache::takeFromTrack(const Request& request, std::size_t memory) {
    const Recipe recipe = Recipe::ofTrack(request, memory);
    if (current_ && current_->track == request.track && current_->recipe == recipe) {
        return;
    }
    pending_.reset();
    current_ = recipe.family.power ? Reference::ofPowerAlong(recipe, *request.track)
                                   : Reference::ofFormulaAlong(recipe, *request.track);
    current_->track = request.track;
}

void ReferenceCache::start(const Recipe& recipe) {
    std::optional<Reference> earlier;
    if (current_) {
        earlier = {.recipe = current_->recipe,
                   .orbits = {current_->orbits.back()},
                   .track = current_->track,
                   .criticalEscape = current_->criticalEscape,
                   .arithmetic = current_->arithmetic};
    }
    pendingRecipe_ = recipe;
    pending_.emplace([recipe, earlier](const ProgressReport& report) {
        return recipe.family.power ? Reference::ofPower(recipe, earlier, report)
                                   : Reference::ofFormula(recipe, report);
    });
}

}  // namespace juliascope
