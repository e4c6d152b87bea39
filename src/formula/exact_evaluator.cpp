#include "formula/exact_evaluator.hpp"

#include "formula/evaluator.hpp"

namespace juliascope {
namespace {

// MPC rounds each part of a result correctly, however small that part is. An orbit does not need
// that, and the textbook's forms are several times quicker.

constexpr mpfr_rnd_t nearest = MPFR_RNDN;

void setNorm(mpfr_ptr norm, mpc_srcptr a, mpfr_ptr spare) {
    mpfr_sqr(norm, mpc_realref(a), nearest);
    mpfr_sqr(spare, mpc_imagref(a), nearest);
    mpfr_add(norm, norm, spare, nearest);
}

/// Of `a`, and of `b` or its conjugate.
void setProduct(mpc_ptr result, mpc_srcptr a, mpc_srcptr b, bool conjugates, mpfr_ptr spare) {
    mpfr_mul(mpc_realref(result), mpc_realref(a), mpc_realref(b), nearest);
    mpfr_mul(spare, mpc_imagref(a), mpc_imagref(b), nearest);
    (conjugates ? mpfr_add : mpfr_sub)(mpc_realref(result), mpc_realref(result), spare, nearest);
    mpfr_mul(mpc_imagref(result), mpc_imagref(a), mpc_realref(b), nearest);
    mpfr_mul(spare, mpc_realref(a), mpc_imagref(b), nearest);
    (conjugates ? mpfr_sub : mpfr_add)(mpc_imagref(result), mpc_imagref(result), spare, nearest);
}

void setSquare(mpc_ptr result, mpc_srcptr a, mpc_ptr spare) {
    mpfr_add(mpc_realref(spare), mpc_realref(a), mpc_imagref(a), nearest);
    mpfr_sub(mpc_imagref(spare), mpc_realref(a), mpc_imagref(a), nearest);
    mpfr_mul(mpc_realref(result), mpc_realref(spare), mpc_imagref(spare), nearest);
    mpfr_mul(mpc_imagref(result), mpc_realref(a), mpc_imagref(a), nearest);
    mpfr_mul_2ui(mpc_imagref(result), mpc_imagref(result), 1, nearest);
}

void setQuotient(mpc_ptr result, mpc_srcptr a, mpc_srcptr b, mpc_ptr spare) {
    mpfr_ptr norm = mpc_realref(spare);
    setNorm(norm, b, mpc_imagref(spare));
    if (mpfr_zero_p(norm) != 0) {
        mpc_set_ui(result, 1, MPC_RNDNN);
        mpc_mul_2si(result, result, 2 * overflowExponent, MPC_RNDNN);
        return;
    }
    setProduct(result, a, b, true, mpc_imagref(spare));
    mpc_div_fr(result, result, norm, MPC_RNDNN);
}

/// It is held to a size that has overflowed, and of a huge angle nothing is left.
void setExponential(mpc_ptr result, mpc_srcptr a, mpc_ptr spare) {
    constexpr double largestAngle = 1e18;
    mpfr_ptr size = mpc_realref(spare);
    const double power = mpfr_get_d(mpc_realref(a), nearest);
    if (std::abs(power) < overflowExponent) {
        mpfr_exp(size, mpc_realref(a), nearest);
    } else {
        mpfr_set_ui_2exp(size, 1, (power > 0 ? 2 : -2) * overflowExponent, nearest);
    }
    if (std::abs(mpfr_get_d(mpc_imagref(a), nearest)) < largestAngle) {
        mpfr_sin_cos(mpc_imagref(result), mpc_realref(result), mpc_imagref(a), nearest);
    } else {
        mpc_set_ui(result, 1, MPC_RNDNN);
    }
    mpc_mul_fr(result, result, size, MPC_RNDNN);
}

void setLogarithm(mpc_ptr result, mpc_srcptr a, mpc_ptr spare) {
    mpfr_ptr norm = mpc_realref(spare);
    setNorm(norm, a, mpc_imagref(spare));
    if (mpfr_zero_p(norm) != 0) {
        mpc_set_si(result, -overflowExponent, MPC_RNDNN);
        return;
    }
    mpfr_log(mpc_realref(result), norm, nearest);
    mpfr_div_2ui(mpc_realref(result), mpc_realref(result), 1, nearest);
    mpfr_atan2(mpc_imagref(result), mpc_imagref(a), mpc_realref(a), nearest);
}

/// For the operations that give a real number.
void setRealResult(mpfr_ptr result, Op op, mpc_srcptr a, mpc_srcptr b, mpfr_ptr spare) {
    const auto order = [&] { return mpfr_cmp(mpc_realref(a), mpc_realref(b)); };
    switch (op) {
        case Op::Pi: mpfr_const_pi(result, nearest); break;
        case Op::Min: mpfr_min(result, mpc_realref(a), mpc_realref(b), nearest); break;
        case Op::Max: mpfr_max(result, mpc_realref(a), mpc_realref(b), nearest); break;
        case Op::Less: mpfr_set_ui(result, order() < 0 ? 1 : 0, nearest); break;
        case Op::LessOrEqual: mpfr_set_ui(result, order() <= 0 ? 1 : 0, nearest); break;
        case Op::Re: mpfr_set(result, mpc_realref(a), nearest); break;
        case Op::Im: mpfr_set(result, mpc_imagref(a), nearest); break;
        case Op::Norm: setNorm(result, a, spare); break;
        case Op::Abs: mpc_abs(result, a, nearest); break;
        default: mpc_arg(result, a, nearest); break;
    }
}

void setResult(mpc_ptr result, const Node& node, mpc_srcptr a, mpc_srcptr b, mpc_ptr spare) {
    switch (node.op) {
        case Op::Add: mpc_add(result, a, b, MPC_RNDNN); break;
        case Op::Subtract: mpc_sub(result, a, b, MPC_RNDNN); break;
        case Op::Multiply: setProduct(result, a, b, false, mpc_realref(spare)); break;
        case Op::Divide: setQuotient(result, a, b, spare); break;
        case Op::Power: mpc_pow(result, a, b, MPC_RNDNN); break;
        case Op::When:
        case Op::Unless:
            if ((mpfr_zero_p(mpc_realref(a)) == 0) == (node.op == Op::When)) {
                mpc_set(result, b, MPC_RNDNN);
            } else {
                mpc_set_ui(result, 0, MPC_RNDNN);
            }
            break;
        case Op::Negate: mpc_neg(result, a, MPC_RNDNN); break;
        case Op::TimesI: mpc_mul_i(result, a, 1, MPC_RNDNN); break;
        case Op::Conjugate: mpc_conj(result, a, MPC_RNDNN); break;
        case Op::Sqrt: mpc_sqrt(result, a, MPC_RNDNN); break;
        case Op::Exp: setExponential(result, a, spare); break;
        case Op::Log: setLogarithm(result, a, spare); break;
        case Op::Sin: mpc_sin(result, a, MPC_RNDNN); break;
        case Op::Cos: mpc_cos(result, a, MPC_RNDNN); break;
        case Op::Tan: mpc_tan(result, a, MPC_RNDNN); break;
        case Op::WholePower:
            if (node.detail == 2) {
                setSquare(result, a, spare);
            } else {
                mpc_pow_si(result, a, node.detail, MPC_RNDNN);
            }
            break;
        default:
            setRealResult(mpc_realref(result), node.op, a, b, mpc_realref(spare));
            mpfr_set_zero(mpc_imagref(result), 1);
    }
    // A point on the negative real axis counts as above it, whatever the sign of its zero.
    if (mpfr_zero_p(mpc_imagref(result)) != 0) {
        mpfr_set_zero(mpc_imagref(result), 1);
    }
}

void giveRoom(BigComplex& number, long bits) {
    if (number.precision() != bits) {
        mpc_set_prec(number.get(), bits);
    }
}

}  // namespace

ExactEvaluator::ExactEvaluator(Family family, bool seedVaries, BigComplex seed)
    : family_(std::move(family)),
      form_(family_.definition->offsetForm(seedVaries)),
      seed_(std::move(seed)),
      values_(form_->graph.size()),
      rounded_(values_.size()) {}

void ExactEvaluator::run(const OffsetRoutine& routine, const BigComplex& z,
                         const BigComplex& previous, long bits) {
    // A product takes longer with a factor of needless bits.
    if (bits > constantBits_ || 3 * bits < constantBits_) {
        workOutConstants(bits + bits / 4);
    }
    set(Op::Z, z, std::max(bits, z.precision()));
    set(Op::Previous, previous, std::max(bits, previous.precision()));
    for (const NodeId id : routine.steps) {
        workOut(id, bits);
    }
}

void ExactEvaluator::workOutConstants(long bits) {
    constantBits_ = bits;
    set(Op::C, seed_, bits);
    const Graph& graph = form_->graph;
    const Evaluator<double> rough(graph,
                                  argumentsFor(family_.definition->parameters, family_.parameters));
    for (const NodeId id : form_->constants) {
        // A value that jumps must be the one that a shallow view has, however that has rounded.
        constexpr std::array jumping{Op::Floor, Op::IsBelow, Op::Less, Op::LessOrEqual};
        if (graph[id].isUniform() && std::ranges::count(jumping, graph[id].op) > 0 &&
            isFinite(rough.at(id))) {
            rounded_[id] = FloatExp(rough.at(id));
            values_[id] = toBig(rounded_[id], bits);
        } else {
            workOut(id, bits);
        }
    }
}

void ExactEvaluator::workOut(NodeId id, long bits) {
    const Node& node = form_->graph[id];
    BigComplex& value = values_[id];
    if (node.op == Op::Number) {
        value = toBig(form_->graph.exactNumberAt(id), bits);
    } else if (node.op == Op::Parameter) {
        value =
            toBig(family_.definition->parameters.at(node.detail).valueIn(family_.parameters), bits);
    } else {
        giveRoom(value, bits);
        giveRoom(spare_, bits);
        setResult(value.get(), node, values_[node.first].get(), values_[node.second].get(),
                  spare_.get());
    }
    rounded_[id] = value.toFloatExp();
}

void ExactEvaluator::set(Op input, const BigComplex& value, long bits) {
    const auto id = static_cast<std::size_t>(input);
    giveRoom(values_[id], bits);
    mpc_set(values_[id].get(), value.get(), MPC_RNDNN);
    rounded_[id] = value.toFloatExp();
}

}  // namespace juliascope
