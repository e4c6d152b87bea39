#include "dynamics/fixed_point_orbit.hpp"

#include "base/geometry.hpp"

namespace juliascope {
namespace {

constexpr long limbBits = GMP_NUMB_BITS;
static_assert(limbBits == 64);

/// A square of this many limbs takes a few times as long as to hand it to another thread.
constexpr mp_size_t sharedLimbs = 56;
/// An orbit with fewer such steps is not worth the threads.
constexpr int stepsBeforeSharing = 256;

mp_size_t limbsFor(long bits) {
    return divideUp(bits, limbBits) + 1;
}

/// Without its leading zeros.
mp_size_t lengthOf(std::span<const mp_limb_t> limbs) {
    auto length = static_cast<mp_size_t>(limbs.size());
    while (length > 0 && limbs[length - 1] == 0) {
        --length;
    }
    return length;
}

/// Only the upper half of a square is wanted. As in Mulders' short product, that is the square of
/// the factor's high limbs, and twice its `top` limbs times its `low` ones.
struct Split {
    explicit Split(std::span<const mp_limb_t> factor)
        : length(static_cast<mp_size_t>(factor.size())),
          low(length < sharedLimbs ? 0 : length * 2 / 5),
          top(low + 2) {}

    mp_size_t length;
    mp_size_t low;
    mp_size_t top;
};

/// Owns one of GMP's whole numbers.
struct Whole {
    Whole() { mpz_init(number); }
    Whole(const Whole&) = delete;
    Whole& operator=(const Whole&) = delete;
    ~Whole() { mpz_clear(number); }

    mpz_t number;
};

}  // namespace

FixedPointOrbit::FixedPointOrbit(const BigComplex& seed, const BigComplex& z, long mostBits)
    : room_(limbsFor(mostBits)),
      used_(room_),
      seedX_(partOf(mpc_realref(seed.get()))),
      seedY_(partOf(mpc_imagref(seed.get()))),
      x_(partOf(mpc_realref(z.get()))),
      y_(partOf(mpc_imagref(z.get()))),
      sum_(room_) {
    squares_.fill(Limbs(2 * room_));
    crossTerms_.fill(Limbs(room_));
}

FixedPointOrbit::Part FixedPointOrbit::partOf(mpfr_srcptr number) const {
    BigComplex scaled(0, 0, mpfr_get_prec(number));
    mpfr_mul_2si(mpc_realref(scaled.get()), number, limbBits * (room_ - 1), MPFR_RNDN);
    Whole whole;
    mpfr_get_z(whole.number, mpc_realref(scaled.get()), MPFR_RNDN);
    Part part{Limbs(room_), mpz_sgn(whole.number) < 0};
    std::copy_n(mpz_limbs_read(whole.number), mpz_size(whole.number), part.size.begin());
    return part;
}

std::span<mp_limb_t> FixedPointOrbit::usedOf(Limbs& limbs) const {
    return std::span(limbs).last(used_);
}

std::span<const mp_limb_t> FixedPointOrbit::usedOf(const Limbs& limbs) const {
    return std::span(limbs).last(used_);
}

void FixedPointOrbit::step(long bits) {
    const mp_size_t before = std::exchange(used_, std::min(limbsFor(bits), room_));
    for (Part* part : {&x_, &y_}) {
        std::fill_n(usedOf(part->size).begin(), std::max<mp_size_t>(used_ - before, 0), 0);
    }
    mpn_add_n(usedOf(sum_).data(), usedOf(x_.size).data(), usedOf(y_.size).data(), used_);
    squareAll();
    // A square has twice the limbs after the point, and the lower half of those is dropped.
    mp_limb_t* xx = &squares_[0][used_ - 1];
    const mp_limb_t* yy = &squares_[1][used_ - 1];
    mp_limb_t* twice = &squares_[2][used_ - 1];
    mpn_sub_n(twice, twice, xx, used_);
    if (x_.isNegative == y_.isNegative) {
        mpn_sub_n(twice, twice, yy, used_);
    } else {
        mpn_sub_n(twice, yy, twice, used_);
    }
    mpn_sub_n(xx, xx, yy, used_);
    finish(x_, xx, seedX_);
    finish(y_, twice, seedY_);
}

std::span<const mp_limb_t> FixedPointOrbit::factorOf(int square) const {
    const auto factor = usedOf(square == 0 ? x_.size : square == 1 ? y_.size : sum_);
    return factor.first(lengthOf(factor));
}

void FixedPointOrbit::squareAll() {
    const bool isLong = used_ >= sharedLimbs;
    if (isLong && !team_ && ++longSteps_ == stepsBeforeSharing) {
        team_.emplace(6, [this](int piece) { multiplyPiece(piece); });
    }
    if (isLong && team_) {
        team_->run();
    } else {
        for (int piece = isLong ? 0 : 3; piece < 6; ++piece) {
            multiplyPiece(piece);
        }
    }
    for (int which = 0; isLong && which < 3; ++which) {
        const Split split(factorOf(which));
        if (split.low > 0) {
            mp_limb_t* from = &squares_.at(which)[split.length - split.top];
            const mp_size_t limbs = split.top + split.low;
            const mp_limb_t carry = mpn_addmul_1(from, crossTerms_.at(which).data(), limbs, 2);
            mpn_add_1(from + limbs, from + limbs, split.length - split.low, carry);
        }
    }
}

/// The last three are the squares of the high parts, and the first three the cross terms.
void FixedPointOrbit::multiplyPiece(int piece) {
    const int which = piece % 3;
    const std::span<const mp_limb_t> factor = factorOf(which);
    const Split split(factor);
    if (piece < 3) {
        if (split.low > 0) {
            mpn_mul(crossTerms_.at(which).data(), factor.last(split.top).data(), split.top,
                    factor.data(), split.low);
        }
        return;
    }
    Limbs& square = squares_.at(which);
    std::fill_n(square.begin(), 2 * split.low, 0);
    if (split.length > 0) {
        mpn_sqr(&square[2 * split.low], &factor[split.low], split.length - split.low);
    }
    std::fill(square.begin() + 2 * split.length, square.begin() + 2 * used_, 0);
}

void FixedPointOrbit::finish(Part& part, const mp_limb_t* value, const Part& ofSeed) {
    mp_limb_t* result = usedOf(part.size).data();
    (ofSeed.isNegative ? mpn_sub_n : mpn_add_n)(result, value, usedOf(ofSeed.size).data(), used_);
    part.isNegative = part.size.back() >> (limbBits - 1) != 0;
    if (part.isNegative) {
        mpn_neg(result, result, used_);
    }
}

FloatExp FixedPointOrbit::rounded() const {
    const mp_size_t length = std::max(lengthOf(usedOf(x_.size)), lengthOf(usedOf(y_.size)));
    const auto leadOf = [&](const Part& part) {
        const std::span<const mp_limb_t> limbs = usedOf(part.size);
        const double lead = (length > 0 ? static_cast<double>(limbs[length - 1]) : 0) +
                            (length > 1 ? static_cast<double>(limbs[length - 2]) * 0x1p-64 : 0);
        return part.isNegative ? -lead : lead;
    };
    return FloatExp({leadOf(x_), leadOf(y_)}, limbBits * (length - used_));
}

BigComplex FixedPointOrbit::exact() const {
    BigComplex z(0, 0, limbBits * used_);
    for (const auto& [part, number] :
         {std::pair(&x_, mpc_realref(z.get())), {&y_, mpc_imagref(z.get())}}) {
        mpz_t view;
        mpz_roinit_n(view, usedOf(part->size).data(), part->isNegative ? -used_ : used_);
        mpfr_set_z_2exp(number, view, -limbBits * (used_ - 1), MPFR_RNDN);
    }
    return z;
}

}  // namespace juliascope
