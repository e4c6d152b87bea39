#include "formula/parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "formula/notation.hpp"

namespace juliascope {
namespace {

/// Whether `value` changes with z in another way than through a real number such as |z|.
bool turnsWithOrbit(Expression value) {
    const Graph& graph = *value.graph;
    std::vector<bool> turns(value.id + 1);
    for (const NodeId id : graph.partsOf(value.id)) {
        const Node& node = graph[id];
        const int operands = operationOf(node.op).operands;
        turns[id] = node.followsOrbit() && !node.isReal &&
                    (operands == 0 || turns[node.first] || (operands > 1 && turns[node.second]));
    }
    return turns[value.id];
}

/// Recursive descent. From the loosest to the tightest, the levels are a sum, a term with * and /,
/// a sign, factors side by side, a power, and a single value.
class FormulaParser {
public:
    FormulaParser(std::string_view text, std::vector<FormulaToken> tokens, Graph& graph,
                  std::vector<std::string>& parameters)
        : text_(text),
          z_{&graph, graph.add(Op::Z)},
          parameters_(parameters),
          tokens_(std::move(tokens)) {}

    ParsedFormula formula() {
        ParsedFormula parsed{sum()};
        const TextSpan step = since(0);
        parsed.fromPlace = {step.end, step.end};
        parsed.callsNewton = callsNewton_;
        while (next().kind != Kind::End) {
            const std::size_t before = tokens_[at_ - 1].place.end;
            take(",");
            if (!parsed.from && take("from")) {
                parsed.from = start();
                parsed.fromPlace = {before, tokens_[at_ - 1].place.end};
            } else if (!parsed.until && take("until")) {
                parsed.until = test();
            } else {
                refuseLeftover(before);
            }
        }
        if (!parsed.step.node().followsOrbit()) {
            refuse(step, "the step must use z, as in z^2 + c");
        }
        return parsed;
    }

    FromClause start() {
        const bool isGuess = take("near");
        const std::size_t first = at_;
        const Expression point = sum();
        if (point.node().followsOrbit()) {
            refuse(since(first), "the start cannot use z or prev");
        }
        return {point, isGuess};
    }

    [[nodiscard]] TextSpan place() const { return next().place; }

private:
    using Kind = FormulaToken::Kind;

    [[nodiscard]] const FormulaToken& next() const { return tokens_[at_]; }
    [[nodiscard]] bool nextIs(std::string_view text) const { return next().text == text; }
    /// From the token `first` to the last that was taken.
    [[nodiscard]] TextSpan since(std::size_t first) const {
        return {tokens_[first].place.begin, tokens_[at_ - 1].place.end};
    }
    [[nodiscard]] std::string_view textSince(std::size_t first) const {
        return since(first).in(text_);
    }

    bool take(std::string_view text) {
        const bool found = nextIs(text);
        at_ += found ? 1 : 0;
        return found;
    }

    [[noreturn]] void refuse(TextSpan place, const std::string& why) const {
        throw FormulaError(text_, place, why);
    }

    [[noreturn]] void refuseAmbiguous(std::size_t first, const std::string& one,
                                      const std::string& other) const {
        refuse(since(first), fmt::format("{} can mean {} or {}; write one of those",
                                         excerpt(textSince(first)), excerpt(one), excerpt(other)));
    }

    /// `at` is where the last whole part of the formula ends.
    [[noreturn]] void refuseLeftover(std::size_t at) const {
        if (const FormulaToken& last = tokens_[at_ - 1]; last.place.end > at) {
            refuse(last.place, "a comma is no part of a formula; a decimal has a point, as in 0.5");
        }
        const bool closes = nextIs(")") || nextIs("]") || nextIs("}");
        const bool compares = next().text.starts_with('<') || next().text.starts_with('>');
        refuse(place(), closes     ? "this bracket was never opened"
                        : compares ? "a comparison comes after until, as in until |z| > 4"
                                   : excerpt(place().in(text_)) + " does not belong here");
    }

    UntilClause test() {
        UntilClause clause;
        do {
            if (take("settled")) {
                clause.settles = true;
                continue;
            }
            clause.alternatives.emplace_back();
            do {
                clause.alternatives.back().push_back(inequality());
            } while (take("and"));
        } while (take("or"));
        return clause;
    }

    Inequality inequality() {
        const Expression left = realSide();
        const std::string sign = next().text;
        if (!take("<") && !take("<=") && !take(">") && !take(">=")) {
            refuse(place(), "expected < or >, as in until |z| > 4");
        }
        const Expression right = realSide();
        return sign.starts_with('<') ? Inequality{left, right, sign.ends_with('=')}
                                     : Inequality{right, left, sign.ends_with('=')};
    }

    Expression realSide() {
        const std::size_t first = at_;
        const Expression side = sum();
        if (turnsWithOrbit(side)) {
            refuse(since(first), "complex numbers have no order; compare |z|, re(z) or im(z)");
        }
        return side.then(Op::Re);
    }

    Expression sum() {
        Expression total = term();
        while (nextIs("+") || nextIs("-")) {
            const Op op = tokens_[at_++].text == "+" ? Op::Add : Op::Subtract;
            total = total.then(op, term());
        }
        return total;
    }

    Expression term() {
        const std::size_t first = at_;
        Expression product = withSign(&FormulaParser::factors);
        while (nextIs("*") || nextIs("/")) {
            if (take("*")) {
                product = product * withSign(&FormulaParser::factors);
                continue;
            }
            const std::string_view above = textSince(first);
            const std::size_t below = ++at_;
            product = product / withSign(&FormulaParser::power);
            if (startsFactor()) {
                const std::string quotient(textSince(first));
                const std::size_t rest = at_;
                factors();
                refuseAmbiguous(first, fmt::format("({}) {}", quotient, textSince(rest)),
                                fmt::format("{}/({})", above, textSince(below)));
            }
        }
        return product;
    }

    Expression withSign(Expression (FormulaParser::*operand)()) {
        bool negative = false;
        while (nextIs("+") || nextIs("-")) {
            negative = negative != (tokens_[at_++].text == "-");
        }
        const Expression value = (this->*operand)();
        return negative ? -value : value;
    }

    [[nodiscard]] bool startsBracket() const { return nextIs("(") || nextIs("[") || nextIs("{"); }
    [[nodiscard]] bool startsFactor() const {
        return next().kind == Kind::Number || next().kind == Kind::Name ||
               next().kind == Kind::Function || startsBracket() || (nextIs("|") && !withinBars_);
    }

    Expression factors() {
        Expression product = power();
        while (startsFactor()) {
            if (next().kind == Kind::Number) {
                refuse(place(), "write ^ or * before this number");
            }
            product = product * power();
        }
        return product;
    }

    /// Every recursion passes through here.
    Expression power() {
        if (++depth_ > deepestNesting) {
            refuse(place(), fmt::format("it is nested more than {} deep", deepestNesting));
        }
        const std::size_t first = at_;
        Expression value = single();
        if (take("~")) {
            value = value.then(Op::Conjugate);
        }
        if (nextIs("^")) {
            const std::string base(textSince(first));
            const std::size_t start = ++at_;
            const bool isClear = startsBracket() || (next().kind == Kind::Number && base != "e");
            value = raised(value, withSign(&FormulaParser::power));
            const bool touches = place().begin == since(first).end && next().kind == Kind::Name;
            if (!isClear && touches && tokens_[at_ - 1].kind != Kind::Symbol) {
                const std::string whole(textSince(first));
                const std::size_t rest = at_;
                power();
                refuseAmbiguous(first, fmt::format("{} {}", whole, textSince(rest)),
                                fmt::format("{}^({})", base, textSince(start)));
            }
        }
        --depth_;
        return value;
    }

    Expression single() {
        switch (next().kind) {
            case Kind::Number: return number();
            case Kind::Name: return named();
            case Kind::Function: return call();
            default: break;
        }
        if (nextIs("|")) {
            return enclosed("|").then(Op::Abs);
        }
        if (!startsBracket()) {
            refuse(place(), at_ == 0 ? "expected a formula, such as z^2 + c"
                                     : "expected a value after " +
                                           excerpt(tokens_[at_ - 1].place.in(text_)));
        }
        return enclosed(nextIs("(") ? ")" : nextIs("[") ? "]" : "}");
    }

    Expression enclosed(std::string_view close) {
        const TextSpan open = tokens_[at_++].place;
        const bool wasWithinBars = std::exchange(withinBars_, close == "|");
        const Expression value = sum();
        withinBars_ = wasWithinBars;
        if (nextIs(",")) {
            refuse(place(), "a comma is no part of a formula; a complex number is written 1 + 2i");
        }
        if (!take(close)) {
            refuse(open, fmt::format("this is not closed by a {}", close));
        }
        return value;
    }

    Expression number() {
        constexpr int mostPlaces = 300;
        const std::optional<Decimal> value = Decimal::parse(next().text);
        if (!value || std::abs(value->exponent()) > mostPlaces) {
            refuse(place(), fmt::format("a number must be from 1e-{0} to 1e{0}", mostPlaces));
        }
        ++at_;
        return {z_.graph, z_.graph->addNumber(*value)};
    }

    Expression named() {
        constexpr auto inputs = std::to_array<std::pair<std::string_view, Op>>(
            {{"z", Op::Z}, {"c", Op::C}, {"prev", Op::Previous}, {"pi", Op::Pi}});
        const FormulaToken& name = tokens_[at_++];
        for (const auto& [text, op] : inputs) {
            if (name.text == text) {
                return z_.input(op);
            }
        }
        if (name.text == "i" || name.text == "e") {
            return z_.number(1).then(name.text == "i" ? Op::TimesI : Op::Exp);
        }
        const auto index = std::ranges::find(parameters_, name.text) - parameters_.begin();
        if (index == maxParameters) {
            refuse(name.place, fmt::format("a formula has at most {} parameters", maxParameters));
        }
        if (index == std::ssize(parameters_)) {
            parameters_.push_back(name.text);
        }
        return {z_.graph, z_.graph->add(Op::Parameter, 0, 0, static_cast<int>(index))};
    }

    /// Such as sin(z), sin z or sin² z.
    Expression call() {
        const std::size_t first = at_;
        const FormulaToken& name = tokens_[at_++];
        Expression exponent = z_.number(1);
        if (take("^")) {
            const std::size_t start = at_;
            exponent = nextIs("(") || next().kind == Kind::Number ? single() : z_;
            if (!exponent.asNumber()) {
                refuse({name.place.begin, tokens_[start].place.end},
                       "for an inverse write asin(z) or the like, and for a power sin(z)^n");
            }
        }
        const Expression argument = startsBracket() ? single() : bareArgument(first);
        callsNewton_ = callsNewton_ || name.text == "newton";
        try {
            return raised(name.function->apply(argument), exponent);
        } catch (const InputError& error) {
            refuse(since(first), error.what());
        }
    }

    /// Without brackets it is one factor, perhaps after a number.
    Expression bareArgument(std::size_t first) {
        const std::string name(textSince(first));
        const std::size_t start = at_;
        const bool isScaled = next().kind == Kind::Number && name != "\u221A";
        Expression argument = withSign(&FormulaParser::power);
        if (isScaled && next().kind == Kind::Name) {
            argument = argument * power();
        }
        if ((startsFactor() && next().kind != Kind::Function) || nextIs("/")) {
            const std::string shorter(textSince(start));
            const std::size_t rest = at_;
            take("/");
            withSign(&FormulaParser::power);
            refuseAmbiguous(first, fmt::format("{}({}) {}", name, shorter, textSince(rest)),
                            fmt::format("{}({})", name, textSince(start)));
        }
        return argument;
    }

    std::string_view text_;
    Expression z_;
    std::vector<std::string>& parameters_;
    std::vector<FormulaToken> tokens_;
    std::size_t at_ = 0;
    int depth_ = 0;
    bool withinBars_ = false;
    bool callsNewton_ = false;
};

}  // namespace

ParsedFormula parseFormula(std::string_view text, Graph& graph,
                           std::vector<std::string>& parameters) {
    if (text.size() > longestFormula) {
        throw FormulaError(text, {letterEnd(text, longestFormula), text.size()},
                           fmt::format("a formula has at most {} bytes", longestFormula));
    }
    return FormulaParser(text, inPlainNotation(text, scanFormula(text)), graph, parameters)
        .formula();
}

FromClause parseStart(std::string_view text, Graph& graph, std::vector<std::string>& parameters) {
    return FormulaParser(text, scanFormula(text), graph, parameters).start();
}

}  // namespace juliascope
