#include "dynamics/track.hpp"

#include "dynamics/rough_step.hpp"

namespace juliascope {

std::optional<Track> Track::ledBy(Family family, Point seed, std::vector<Complex> points,
                                  Complex endExtent) {
    constexpr long tailExponent = -64;
    Track track;
    track.family_ = std::move(family);
    RoughStep step(track.family_, seed.value());
    const auto stepBackFrom = [&](std::size_t index) {
        const std::optional<Complex> before = step.preimageNear(points[index], points[index - 1]);
        points[index - 1] = before.value_or(0);
        return before.has_value();
    };
    FloatExp tailExtent(endExtent);
    std::size_t index = points.size() - 1;
    for (; index > 0 && tailExtent.exponent() > tailExponent; --index) {
        if (!stepBackFrom(index)) {
            return std::nullopt;
        }
        tailExtent = step.extentBefore(tailExtent, points[index - 1]);
    }
    track.tailStart_ = static_cast<int>(index);

    // This loop is the cost of a frame, so it leaves FloatExp for once in many steps.
    constexpr std::size_t runLength = 16;
    FloatExp slope(1.0);
    while (index > 0) {
        Complex run = 1;
        for (std::size_t left = std::min(runLength, index); left > 0; --left, --index) {
            if (!stepBackFrom(index)) {
                return std::nullopt;
            }
            run *= step.slopeAt(points[index - 1]);
        }
        slope = slope * FloatExp(run);
    }
    track.seed_ = std::move(seed);
    track.points_ = std::move(points);
    track.endExtent_ = endExtent;
    track.tailExtent_ = tailExtent;
    track.extent_ = tailExtent / slope;
    return track;
}

std::optional<Track> Track::of(const Family& family, const Point& seed, const Ascent& ascent) {
    RoughStep step(family, seed.value());
    std::vector<Complex> points;
    for (const FloatExp& point : ascent.itinerary) {
        points.push_back(point.value());
        if (!step.canReturnTo(points.back())) {
            return std::nullopt;
        }
    }
    points.push_back(ascent.end);
    return ledBy(family, seed, std::move(points), ascent.extent.value());
}

std::optional<Track> Track::withSeed(const Point& seed, Complex end) const {
    std::vector<Complex> points = points_;
    points.back() = end;
    return ledBy(family_, seed, std::move(points), endExtent_);
}

std::optional<Track> Track::reframed(Complex spot, const FloatExp& scale) const {
    constexpr std::size_t mostFurtherSteps = 100'000;
    // The offset goes along with the old orbit, and the sum is exact enough to guide the way back.
    std::vector<Complex> points(points_.begin(), points_.begin() + tailStart_);
    RoughStep step(family_, seed_.value());
    Complex old = points_[tailStart_];
    Complex offset = tailExtent_.value() * spot;
    Complex extent = (tailExtent_ * scale).value();
    for (std::size_t index = tailStart_ + 1; std::abs(extent) < ordinarySpan; ++index) {
        const Complex z = old + offset;
        if (step.endsAt(z, points.empty() ? 0 : points.back()) || !step.canReturnTo(z) ||
            index > points_.size() + mostFurtherSteps) {
            return std::nullopt;
        }
        points.push_back(z);
        extent *= step.slopeAt(z);
        if (index < points_.size()) {
            offset = step.offsetAfter(old, offset);
            old = points_[index];
        } else {
            old = step.after(z);
            offset = 0;
        }
    }
    if (points.size() == static_cast<std::size_t>(tailStart_)) {
        return std::nullopt;
    }
    points.push_back(old + offset);
    return ledBy(family_, seed_, std::move(points), extent);
}

View Track::roughView() const {
    return View::about(Point::of(points_.front()), extent_);
}

View Track::exactView(const ProgressReport& report) const {
    View view = roughView();
    const Ascent ascent{{points_.begin(), points_.end() - 1}, end(), FloatExp(endExtent_)};
    view.center =
        viewPulledBack(family_, seed_, ascent, extent_.log2(), report).value_or(view).center;
    return view;
}

}  // namespace juliascope
