#include "formula/closed_form.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace juliascope {
namespace {

constexpr double recognitionTolerance = 1e-9;
/// By this share each variable is changed, to see how the number follows it.
constexpr double trialChange = 0.02;
constexpr int highestRoot = 24;

bool agrees(Complex one, Complex other) {
    return std::abs(one - other) <= recognitionTolerance * (1 + std::abs(other));
}

/// The least that makes a whole number of `value`.
std::optional<int> denominatorOf(double value, int most = 200) {
    for (int below = 1; below <= most && std::abs(value) < 1000; ++below) {
        if (std::abs(value - std::round(value * below) / below) < recognitionTolerance) {
            return below;
        }
    }
    return std::nullopt;
}

/// A text times a factor, such as "-2 a" or "a/3". An empty text stands for 1.
ClosedForm timesReal(double factor, const std::string& text) {
    const std::string sign = factor < 0 ? "-" : "";
    const std::optional<int> below = denominatorOf(factor);
    if (!below) {
        return {fmt::format("{:.5g}{}{}", factor, text.empty() ? "" : " ", text), false};
    }
    const long above = std::lround(std::abs(factor) * *below);
    const std::string top = text.empty() ? std::to_string(above)
                            : above == 1 ? text
                                         : fmt::format("{} {}", above, text);
    return {sign + top + (*below == 1 ? "" : fmt::format("/{}", *below)), true};
}

/// Adds `factor` times `text` to a sum.
void addMultiple(ClosedForm& sum, Complex factor, const std::string& text) {
    const std::string turnedText = text.empty() ? "i" : "i " + text;
    for (const auto& [part, name] : {std::pair(factor.real(), text), {factor.imag(), turnedText}}) {
        if (std::abs(part) < recognitionTolerance) {
            continue;
        }
        const ClosedForm term = timesReal(sum.text.empty() ? part : std::abs(part), name);
        sum.text += (sum.text.empty() ? "" : part < 0 ? " - " : " + ") + term.text;
        sum.isExact = sum.isExact && term.isExact;
    }
}

ClosedForm multipleOf(Complex factor, const std::string& text) {
    ClosedForm sum{"", true};
    addMultiple(sum, factor, text);
    return sum.text.empty() ? ClosedForm{"0", true} : sum;
}

/// How the number follows each variable, and its value where all of them have changed.
struct Trials {
    std::vector<Complex> values;
    std::vector<Complex> otherSetting;
    Complex otherValue;
};

std::optional<Trials> trialsOf(const MovingNumber& number) {
    Trials trials;
    for (std::size_t index = 0; index < number.setting.size(); ++index) {
        std::vector<Complex> setting = number.setting;
        setting[index] *= 1 + trialChange;
        const std::optional<Complex> value = number.at(setting);
        if (!value) {
            return std::nullopt;
        }
        trials.values.push_back(*value);
        trials.otherSetting.push_back(
            number.setting[index] *
            (1.0 + std::polar(trialChange, 2.0 + goldenAngle * static_cast<double>(index))));
    }
    const std::optional<Complex> other = number.at(trials.otherSetting);
    trials.otherValue = other.value_or(0);
    return other ? std::optional(trials) : std::nullopt;
}

std::optional<ClosedForm> asSum(const MovingNumber& number, const Trials& trials) {
    ClosedForm terms{"", true};
    Complex constant = number.value;
    Complex predicted = number.value;
    for (std::size_t index = 0; index < number.names.size(); ++index) {
        const Complex variable = number.setting[index];
        const Complex slope = (trials.values[index] - number.value) / (trialChange * variable);
        constant -= slope * variable;
        predicted += slope * (trials.otherSetting[index] - variable);
        addMultiple(terms, slope, number.names[index]);
    }
    if (!agrees(predicted, trials.otherValue)) {
        return std::nullopt;
    }
    const bool isOfPi = multipleOf(constant / std::numbers::pi, "pi").isExact;
    addMultiple(terms, isOfPi ? constant / std::numbers::pi : constant, isOfPi ? "pi" : "");
    return terms.text.empty() ? ClosedForm{"0", true} : terms;
}

/// The `branch`th root of that degree, counted from the principal one.
std::string rootText(const std::string& radicand, int degree, int branch) {
    const bool isOneName = radicand.find_first_of(" -/^") == std::string::npos;
    std::string root = degree == 1   ? radicand
                       : degree == 2 ? fmt::format("sqrt({})", radicand)
                       : isOneName   ? fmt::format("{}^(1/{})", radicand, degree)
                                     : fmt::format("({})^(1/{})", radicand, degree);
    if (4 * branch % degree == 0) {
        constexpr std::array quarters{"", "i ", "-", "-i "};
        return quarters.at(4 * branch / degree) + root;
    }
    const std::string turn = fmt::format("exp({})", timesReal(2.0 * branch / degree, "pi i").text);
    return radicand == "1" ? turn : turn + " " + root;
}

/// As (K c^m p^n ...)^(1/degree), with whole exponents.
ClosedForm asRootOfDegree(const MovingNumber& number, const std::vector<double>& exponents,
                          int degree) {
    std::string product;
    Complex productValue = 1;
    for (std::size_t index = 0; index < exponents.size(); ++index) {
        if (const auto power = static_cast<int>(std::lround(exponents[index] * degree));
            power != 0) {
            product += (product.empty() ? "" : " ") + number.names[index] +
                       (power == 1 ? "" : fmt::format("^{}", power));
            productValue *= std::pow(number.setting[index], power);
        }
    }
    Complex radicand = std::pow(number.value, degree);
    radicand.imag(agrees(radicand, radicand.real()) ? 0 : radicand.imag());
    const double turns =
        std::arg(number.value / std::pow(radicand, 1.0 / degree)) / (2 * std::numbers::pi);
    const auto branch = static_cast<int>(std::lround(turns * degree + degree) % degree);
    const Complex factor = radicand / productValue;
    const ClosedForm inner = multipleOf(factor, product);
    // A factor that is too small to tell from 0 is not known.
    const bool isKnown = std::abs(factor) > 1e4 * recognitionTolerance;
    return {isKnown ? rootText(inner.text, degree, branch) : "", isKnown && inner.isExact};
}

std::optional<ClosedForm> asRootOfProduct(const MovingNumber& number, const Trials& trials) {
    std::vector<double> exponents;
    int leastDegree = 1;
    Complex predicted = number.value;
    for (std::size_t index = 0; index < number.names.size(); ++index) {
        const double exponent =
            std::log(trials.values[index] / number.value).real() / std::log1p(trialChange);
        const std::optional<int> below = denominatorOf(exponent, highestRoot);
        leastDegree = std::lcm(leastDegree, below.value_or(1));
        if (!below || leastDegree > highestRoot) {
            return std::nullopt;
        }
        exponents.push_back(exponent);
        predicted *= std::pow(trials.otherSetting[index] / number.setting[index], exponent);
    }
    if (!agrees(predicted, trials.otherValue)) {
        return std::nullopt;
    }
    for (int degree = leastDegree; degree <= highestRoot; degree += leastDegree) {
        if (ClosedForm form = asRootOfDegree(number, exponents, degree); form.isExact) {
            return form;
        }
    }
    const ClosedForm guess = asRootOfDegree(number, exponents, leastDegree);
    return guess.text.empty() ? std::nullopt : std::optional(guess);
}

}  // namespace

ClosedForm closedFormOf(const MovingNumber& number) {
    ClosedForm here{multipleOf(number.value, "").text, false};
    const std::optional<Trials> trials = trialsOf(number);
    if (!trials) {
        return here;
    }
    const std::optional<ClosedForm> sum = asSum(number, *trials);
    if (sum && sum->isExact) {
        return *sum;
    }
    const std::optional<ClosedForm> root = asRootOfProduct(number, *trials);
    return root && root->isExact ? *root : sum.value_or(root.value_or(here));
}

}  // namespace juliascope
