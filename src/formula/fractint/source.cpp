#include "formula/fractint/source.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "formula/fractint/arithmetic.hpp"

namespace juliascope::fractint {
namespace {

/// What lies between the two marks; empty if they are not there.
std::string_view enclosed(std::string_view head, char opening, char closing) {
    const std::size_t begin = head.find(opening);
    return begin == std::string_view::npos
               ? std::string_view()
               : head.substr(begin + 1, head.find(closing, begin) - begin - 1);
}

/// At least `count` of them, of which those that are left out are 0.
std::vector<Decimal> numbersOf(std::string_view key, std::string_view value, std::size_t count) {
    std::vector<Decimal> numbers;
    for (const std::string_view word : split(value, '/')) {
        const std::optional<Decimal> number = word.empty() ? Decimal() : Decimal::parse(word);
        if (!number || !std::isfinite(number->value())) {
            throw InputError(fmt::format("{}: expected a number, not {}", key, excerpt(word)));
        }
        numbers.push_back(*number);
    }
    numbers.resize(std::max(numbers.size(), count));
    return numbers;
}

void setFunctions(Source& source, std::string_view value) {
    const std::vector<std::string_view> names = split(value, '/');
    for (std::size_t index = 0; index < std::min(names.size(), source.functions.size()); ++index) {
        if (names[index].empty()) {
            continue;
        }
        if (findFunction(names[index]) == nullptr) {
            throw InputError("function: there is none named " + excerpt(names[index]));
        }
        source.functions.at(index) = names[index];
    }
}

void applyKey(Source& source, const std::string& key, const std::string& value) {
    if (key == "function") {
        setFunctions(source, value);
    } else if (key == "params") {
        const std::vector<Decimal> parts = numbersOf(key, value, 10);
        for (std::size_t index = 0; index < 5; ++index) {
            source.usual[fmt::format("p{}", index + 1)] = {parts[2 * index], parts[2 * index + 1]};
        }
    } else if (key == "ismand") {
        source.isMandelbrot = !value.starts_with('n');
    } else if (key == "reset") {
        source.release = releaseOf(value);
    } else if (key == "countfirst") {
        source.uncountedSteps = value.starts_with('n') ? 1 : 0;
    } else if (key == "invert") {
        const std::vector<Decimal> parts = numbersOf(key, value, 3);
        if (!parts[0].isZero()) {
            source.inversion = {parts[0], {parts[1], parts[2]}};
        }
    } else if (key == "xaxis" || key == "origin") {
        source.mirrors.xAxis = numbersOf(key, value, 1).front();
        source.mirrors.isHalfTurn = key == "origin";
    } else if (key == "yaxis") {
        source.mirrors.yAxis = numbersOf(key, value, 1).front();
    }
}

}  // namespace

bool isSource(std::string_view text) {
    return lowercase(trimmed(text).substr(0, prefix.size())) == prefix;
}

int releaseOf(std::string_view word) {
    // A bare `reset` is from before releases were written. Iterated Dynamics, which came after the
    // last release, writes its own as 100, 101, or in parts such as 1/3.
    constexpr int unnamedRelease = 1730;
    const int release = word.empty() ? 0 : parseNumber<int>(word).value_or(newestRelease);
    if (release == 0) {
        return unnamedRelease;
    }
    return release <= 101 ? newestRelease : std::min(release, newestRelease);
}

Source Source::of(std::string_view text) {
    if (text.size() > longestSource) {
        throw FormulaError(text, {0, 0},
                           fmt::format("a Fractint formula has at most {} bytes", longestSource));
    }
    const std::size_t opening = text.find('{');
    if (opening == std::string_view::npos || !text.ends_with('}')) {
        throw FormulaError(text, {text.size(), text.size()},
                           "expected a name and { start : loop }, with both braces");
    }
    const std::string_view head = text.substr(prefix.size(), opening - prefix.size());
    Source source{.name = std::string(trimmed(head.substr(0, head.find_first_of("([")))),
                  .symmetry = lowercase(trimmed(enclosed(head, '(', ')'))),
                  .body = {opening + 1, text.size() - 1}};
    try {
        for (const std::string_view word : wordsOf(enclosed(head, '[', ']'))) {
            const std::size_t equals = std::min(word.find('='), word.size());
            const std::string key = lowercase(word.substr(0, equals));
            source.keys[key] = lowercase(word.substr(std::min(equals + 1, word.size())));
            applyKey(source, key, source.keys[key]);
        }
    } catch (const InputError& error) {
        throw FormulaError(text, {text.find('['), opening}, error.what());
    }
    return source;
}

std::string withFunction(std::string_view text, std::size_t index, std::string_view function) {
    Source source = Source::of(text);
    source.functions.at(index) = function;
    std::string& names = source.keys["function"];
    const std::size_t count =
        std::clamp(split(names, '/').size(), index + 1, source.functions.size());
    names = fmt::format("{}", fmt::join(std::span(source.functions).first(count), "/"));
    std::string keys;
    for (const auto& [key, value] : source.keys) {
        keys += fmt::format("{}{}={}", keys.empty() ? "" : " ", key, value);
    }
    return fmt::format("{}[{}] {}", trimmed(text.substr(0, text.find_first_of("[{"))), keys,
                       text.substr(source.body.begin - 1));
}

}  // namespace juliascope::fractint
