#include "render/refinement.hpp"

namespace juliascope {
namespace {

constexpr double frameSeconds = 0.04;
constexpr double stillAfterSeconds = 0.06;
constexpr int coarsestStride = 24;

/// Above this limit, one slow pixel could hold up the rest for long. Passes that cap it come first.
constexpr int patientLimit = 100'000;

}  // namespace

void Refinement::show(const Request& request) {
    if (shown_ == request.scene) {
        return;
    }
    const bool slowLimit = request.scene.iterations.value_or(0) > patientLimit;
    Request preview = request;
    preview.scene.samples = 1;
    preview.capLimit = slowLimit;

    std::deque<Request> passes{request};
    if (slowLimit) {
        passes.push_front(preview);
    }
    if (stride_ > 1) {
        preview.stride = stride_;
        passes.push_front(preview);
    }
    start(std::move(passes));
    shown_ = request.scene;
}

void Refinement::showWhole(const Request& request) {
    Request whole = request;
    whole.scene.samples = 1;
    start({whole});
    shown_.reset();
}

void Refinement::start(std::deque<Request> passes) {
    passes_ = std::move(passes);
    passesDone_ = 0;
    sinceChange_.lap();
    beginNextPass();
}

void Refinement::beginNextPass() {
    renderer_.begin(std::move(passes_.front()));
    passes_.pop_front();
    passSeconds_ = 0;
}

bool Refinement::ready(Seconds patience) {
    if (renderer_.phase() == Renderer::Phase::Done && !passes_.empty()) {
        beginNextPass();
    }
    if (finished() || (covered() && sinceChange_.seconds() < stillAfterSeconds)) {
        return false;
    }
    waiting_ = !renderer_.ready(patience);
    return !waiting_;
}

bool Refinement::advance(const cl::Image& image) {
    const bool drawingPixels = renderer_.phase() == Renderer::Phase::Pixels;
    const Stopwatch watch;
    // A first pass may run over, since a preview that is cut short leaves a torn picture.
    renderer_.advance(image, Seconds(covered() ? frameSeconds / 2 : frameSeconds * 1.5));
    if (!drawingPixels) {
        return false;
    }
    passSeconds_ += watch.seconds();
    const bool passDone = renderer_.phase() != Renderer::Phase::Pixels;
    const Request& pass = renderer_.request();
    if (!covered()) {
        adaptStride(passSeconds_ / (passDone ? 1 : std::max(renderer_.phaseProgress(), 0.01)));
    } else if (passDone && passSeconds_ < frameSeconds) {
        stride_ = 1;
    }
    passesDone_ += static_cast<int>(passDone);
    if (!covered() && shown_ && stride_ >= 2 * pass.stride) {
        // Far too fine: start again coarser, rather than leave the old picture up for long.
        Request again = passes_.empty() ? pass : passes_.back();
        invalidate();
        show(again);
        return false;
    }
    return passDone && passesDone_ == 1 && pass.stride == 1 && !pass.capLimit;
}

void Refinement::adaptStride(double passSeconds) {
    const int used = renderer_.request().stride;
    const double fitting = used * std::sqrt(passSeconds / frameSeconds);
    if (passSeconds > 1.4 * frameSeconds || fitting < used - 1) {
        stride_ = std::clamp(static_cast<int>(std::ceil(fitting)), 1, coarsestStride);
    } else if (passSeconds < 0.6 * frameSeconds && ++quickPreviews_ % 16 == 0) {
        // Writing the pixels costs the same at any stride, so a finer one may fit after all.
        stride_ = std::max(used - 1, 1);
    }
}

bool Refinement::finished() const {
    return passes_.empty() && renderer_.phase() == Renderer::Phase::Done;
}

std::string_view Refinement::activity() const {
    if (waiting_) {
        return "Preparing";
    }
    return renderer_.phase() == Renderer::Phase::Edges ? "Smoothing edges" : "Refining";
}

}  // namespace juliascope
