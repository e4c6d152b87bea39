#pragma once

#include <string>
#include <string_view>

namespace juliascope {

/// What a formula may have, beyond being drawn.
enum class Ability {
    OwnKernels,       ///< Tuned ones, in place of its step run one at a time.
    DeepZoom,         ///< Beyond the device's arithmetic.
    Derivative,       ///< For the distance and relief colourings.
    InteriorShading,  ///< By its attracting cycle.
    Inverse,          ///< Orbits run backwards: for diving, following and the boundary plot.
    ExactOrbits,      ///< The host follows them itself, to any precision.
    Seeds,            ///< The host finds and names its special seeds, and their twins.
};

/// One step from z and c. Its OpenCL C holds the step, the degree and the critical point, and is
/// a file of assets/formulas or of the user's. This is all that the host needs to know of it.
class Formula {
public:
    static constexpr std::string_view usualName = "quadratic";

    /// z² + c.
    Formula() = default;
    /// A built-in name, or that of a `.cl` file without its folder. Never code or a path.
    Formula(std::string name) : name_(std::move(name)) {}

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] bool isUsersFile() const { return name_.find('.') != std::string::npos; }

    [[nodiscard]] bool has(Ability ability) const;
    /// Whether z and -z have the same orbit from the first step on.
    [[nodiscard]] bool isEven() const;

    bool operator==(const Formula&) const = default;

private:
    std::string name_{usualName};
};

}  // namespace juliascope
