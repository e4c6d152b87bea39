#pragma once

#include "dynamics/step_model.hpp"

namespace juliascope {

/// The walker of any formula that has an offset form.
class FormulaWalker final : public OrbitWalker {
public:
    struct Origin {
        BigComplex z;
        BigComplex previous;
        /// `z` is a pixel, and the first step is the form's start, which leads to step 0.
        bool isPixel = false;
    };

    /// The origin moves by a small part of the radius, so that no orbit hits a pole, a cut or a
    /// critical point exactly.
    FormulaWalker(const Family& family, BigComplex seed, Origin origin, double log2Radius,
                  double log2SeedRadius = noRadius);

    /// A pixel of that seed's Julia set, or of the parameter plane if there is no seed.
    static FormulaWalker ofPixel(const Family& family, const std::optional<Point>& seed,
                                 const Point& pixel, double log2Radius);

    /// With all the bits that an orbit with this radius may come to need.
    static BigComplex exactSeed(const Point& seed, double log2Radius);

    [[nodiscard]] std::unique_ptr<OrbitWalker> beside(const FloatExp& offset,
                                                      const FloatExp& previousOffset,
                                                      const FloatExp& seedOffset,
                                                      double log2Radius) const override;
    /// It can also go on after the formula's test has held, unless the step overflows.
    void step() override;
    /// Takes the step, but lands on `z`, which must be very near its result.
    void stepTo(BigComplex z);

    [[nodiscard]] const BigComplex& exact() const override { return z_; }
    [[nodiscard]] const BigComplex& exactPrevious() const { return previous_; }
    [[nodiscard]] FloatExp point() const override { return z_.toFloatExp(); }
    [[nodiscard]] double log2Radius() const override { return log2SizeOf(disc_); }
    [[nodiscard]] bool hasEnded() const override { return hasEnded_; }
    [[nodiscard]] bool isAtPixel() const { return isAtPixel_; }
    /// The next step shrinks the disc beyond all the precision that is allowed.
    [[nodiscard]] bool isExhausted() const { return isExhausted_; }

    [[nodiscard]] Derivatives derivatives() const override { return model_.derivatives(); }
    [[nodiscard]] double log2LinearRadius() const override;
    [[nodiscard]] FloatExp extentAfterStep(const FloatExp& extent) const override;
    /// Of the next step.
    [[nodiscard]] const StepModel& model() const { return model_; }

private:
    [[nodiscard]] double log2SizeOf(const Tangent& disc) const;
    void lookAhead();

    Family family_;
    BigComplex seed_;
    StepModel model_;
    long mostBits_;
    BigComplex z_;
    BigComplex previous_;
    FloatExp seedRadius_;
    Tangent disc_;
    Tangent nextDisc_;
    bool isAtPixel_;
    bool hasEnded_ = false;
    bool isExhausted_ = false;
};

}  // namespace juliascope
