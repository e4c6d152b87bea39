#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace juliascope {

/// All that a formula can do. The other functions of its text are made from these.
enum class Op : std::uint8_t {
    // Inputs. The offsets are those of a neighbouring orbit, and only derivatives read them.
    Z,
    Previous,
    C,
    ZOffset,
    PreviousOffset,
    COffset,
    ScreenPixel,  ///< The column and the row, from the top left.
    ScreenSize,
    Variable,  ///< See variable.hpp. A graph has one for each detail.
    // Values that are the same for every pixel.
    Number,
    Pi,
    Parameter,
    // Of two operands.
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    // Of the real parts of two operands. A comparison gives 1 or 0.
    Min,
    Max,
    Less,
    LessOrEqual,
    // The second operand if the real part of the first is not 0, or if it is. Otherwise they give
    // -0, which changes no sum.
    When,
    Unless,
    // Of one operand.
    Negate,
    TimesI,
    WholePower,
    Conjugate,
    Re,
    Im,
    Norm,
    Abs,
    Arg,
    Floor,    ///< Of the real part.
    IsBelow,  ///< 1 if the imaginary part is negative or -0, and else 0.
    Sqrt,
    Exp,
    Log,
    Sin,
    Cos,
    Tan,
};

constexpr int inputCount = static_cast<int>(Op::ScreenSize) + 1;

/// When an operation's result is known to be real.
enum class Realness { Never, WithOperands, Always };

struct Operation {
    /// The kernels have a function of this name, after `op_`. An input is a field of `Inputs`.
    std::string_view name;
    int operands = 0;
    Realness realness = Realness::Never;
    bool isAnalytic = true;
    int cost = 0;  ///< Roughly, in multiply-adds.
};

/// In the order of `Op`.
constexpr auto operations = std::to_array<Operation>({
    {"z"},
    {"previous"},
    {"c"},
    {"z_offset"},
    {"previous_offset"},
    {"c_offset"},
    {"screen_pixel"},
    {"screen_size"},
    {"variable"},
    {"number", 0, Realness::Always},
    {"pi", 0, Realness::Always},
    {"parameter"},
    {"add", 2, Realness::WithOperands, true, 2},
    {"subtract", 2, Realness::WithOperands, true, 2},
    {"multiply", 2, Realness::WithOperands, true, 4},
    {"divide", 2, Realness::WithOperands, true, 16},
    {"power", 2, Realness::Never, true, 140},
    {"min", 2, Realness::Always, false, 1},
    {"max", 2, Realness::Always, false, 1},
    {"less", 2, Realness::Always, false, 1},
    {"less_or_equal", 2, Realness::Always, false, 1},
    {"when", 2, Realness::Never, false, 1},
    {"unless", 2, Realness::Never, false, 1},
    {"negate", 1, Realness::WithOperands, true, 1},
    {"times_i", 1, Realness::Never, true, 1},
    {"whole_power", 1, Realness::WithOperands, true, 8},
    {"conjugate", 1, Realness::WithOperands, false, 1},
    {"re", 1, Realness::Always, false, 0},
    {"im", 1, Realness::Always, false, 0},
    {"norm", 1, Realness::Always, false, 2},
    {"abs", 1, Realness::Always, false, 10},
    {"arg", 1, Realness::Always, false, 40},
    {"floor", 1, Realness::Always, false, 2},
    {"is_below", 1, Realness::Always, false, 1},
    {"sqrt", 1, Realness::Never, true, 35},
    {"exp", 1, Realness::WithOperands, true, 60},
    {"log", 1, Realness::Never, true, 70},
    {"sin", 1, Realness::WithOperands, true, 80},
    {"cos", 1, Realness::WithOperands, true, 80},
    {"tan", 1, Realness::WithOperands, true, 95},
});
static_assert(operations.size() == static_cast<std::size_t>(Op::Tan) + 1);

constexpr const Operation& operationOf(Op op) {
    return operations[static_cast<std::size_t>(op)];
}

}  // namespace juliascope
