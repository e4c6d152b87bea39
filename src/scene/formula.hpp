#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <tuple>

#include "formula/family.hpp"

namespace juliascope {

/// What a formula may have, beyond being drawn in every colouring.
enum class Ability {
    Typed,          ///< The host can follow its orbits: it is no `.cl` file.
    Deep,           ///< Also any zoom, diving and exact orbits: it has an offset form.
    Analytic,       ///< Also following, twins and minibrots: it has no fold and no `prev`.
    Power,          ///< It is deep, and has tuned kernels.
    AnalyticPower,  ///< Both of those, and also rays and periodic points.
    Quadratic,      ///< Also loops, finding seeds and the boundary plot: it is z² + c.
};

/// One step from z and c, as a scene names it.
class Formula {
public:
    static constexpr std::string_view usualName = "quadratic";

    /// z² + c.
    Formula() : Formula(std::string(usualName)) {}
    /// A built-in name, mathematics, a whole formula of Fractint's, or the name of a `.cl` file
    /// without its folder. Throws FormulaError.
    Formula(std::string name, std::string version = "");

    [[nodiscard]] const std::string& name() const { return name_; }
    /// The digest of the text that a user's file had. If it is empty, the file counts as it is now.
    [[nodiscard]] const std::string& version() const { return version_; }
    [[nodiscard]] bool isUsersFile() const { return !definition_; }
    [[nodiscard]] bool isBuiltIn() const;
    [[nodiscard]] bool isFractints() const { return definition_ && definition_->isFractints; }
    /// Its name in one line, for a person.
    [[nodiscard]] std::string title() const;
    /// Null for a user's file.
    [[nodiscard]] const Definition* definition() const { return definition_.get(); }
    /// Its mathematics, or the name of its file.
    [[nodiscard]] const std::string& text() const {
        return definition_ ? definition_->text : name_;
    }

    [[nodiscard]] bool has(Ability ability) const;
    /// It must have Ability::Typed.
    [[nodiscard]] Family with(const ParameterValues& parameters) const {
        return {definition_, parameters};
    }
    /// It must have Ability::Power.
    [[nodiscard]] Power power() const { return definition_->power.value(); }
    [[nodiscard]] Parity symmetry() const {
        return definition_ ? definition_->symmetry : Parity::Neither;
    }
    [[nodiscard]] bool basinsAreInterior() const {
        return definition_ && definition_->basinsAreInterior;
    }
    [[nodiscard]] bool usesSeed() const { return !definition_ || definition_->usesSeed(); }
    /// The part of its parameter plane that is worth seeing, unless that is as for its Julia sets.
    [[nodiscard]] std::optional<Extent> seedExtent() const;

    bool operator==(const Formula& other) const { return key() == other.key(); }
    auto operator<=>(const Formula& other) const { return key() <=> other.key(); }

private:
    [[nodiscard]] std::tuple<const std::string&, const std::string&> key() const {
        return {name_, version_};
    }

    std::string name_;
    std::string version_;
    std::shared_ptr<const Definition> definition_;
};

}  // namespace juliascope
