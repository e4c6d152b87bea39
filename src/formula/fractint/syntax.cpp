#include "formula/fractint/syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "formula/fractint/arithmetic.hpp"
#include "formula/fractint/tokens.hpp"

namespace juliascope::fractint {
namespace {

/// An operator with a lower rank binds more tightly. This is also that of a minus sign and of bars.
constexpr int powerRank = 1;

std::optional<int> rankOf(const Token& token) {
    constexpr auto ranks =
        std::to_array<std::string_view>({"^", "* /", "+ -", "< <= > >= == !=", "&& ||"});
    for (int rank = powerRank; const std::string_view signs : ranks) {
        if (token.kind == Token::Kind::Sign && std::ranges::count(wordsOf(signs), token.text) > 0) {
            return rank;
        }
        ++rank;
    }
    return std::nullopt;
}

bool isKeyword(std::string_view name) {
    return name == "if" || name == "elseif" || name == "else" || name == "endif";
}

bool isCallable(std::string_view name) {
    const Function* function = findFunction(name);
    return function != nullptr ? function->isInLanguage
                               : name == "srand" || chosenFunction(name).has_value();
}

/// The operators of one pair of brackets that wait for their right operands, as in Dijkstra's
/// shunting yard.
class Yard {
public:
    explicit Yard(std::vector<Instruction>& code) : code_(code) {}

    /// Even a prefix lets a waiting operator of its rank go first, which then takes the wrong
    /// operands. That accident makes -|a| the same as |a|.
    void add(Instruction instruction, int rank) {
        while (!waiting_.empty() && waiting_.back().second <= rank) {
            code_.push_back(std::move(waiting_.back().first));
            waiting_.pop_back();
        }
        waiting_.emplace_back(std::move(instruction), rank);
    }

    void finish() { add({}, std::numeric_limits<int>::max()); }

private:
    std::vector<Instruction>& code_;
    std::vector<std::pair<Instruction, int>> waiting_;
};

class SyntaxReader {
public:
    SyntaxReader(std::string_view text, TextSpan body)
        : text_(text), tokens_(tokensOf(text, body)) {}

    Syntax run() {
        syntax_.loop = statements(0);
        if (take(":")) {
            syntax_.init = std::exchange(syntax_.loop, {});
            syntax_.setInInit = std::exchange(syntax_.setInLoop, {});
            syntax_.loop = statements(0);
        }
        if (peek().kind != Token::Kind::End) {
            refuse(peek().is(":") ? "a formula has only one colon" : peek().text + " has no if");
        }
        if (syntax_.loop.empty()) {
            refuse("the loop has no statement");
        }
        return std::move(syntax_);
    }

private:
    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
        return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
    }

    bool take(std::string_view word) {
        const bool isThere = peek().text == word;
        at_ += isThere ? 1 : 0;
        return isThere;
    }

    [[noreturn]] void refuse(const std::string& why) const {
        throw FormulaError(text_, peek().place, why);
    }

    [[noreturn]] void refuseFor(std::string_view wanted) const {
        const bool endsLine = peek().kind == Token::Kind::End || peek().place.in(text_) == "\n";
        refuse(fmt::format("expected {}, not {}", wanted,
                           endsLine ? "the end of the line" : excerpt(peek().text)));
    }

    void expect(std::string_view sign) {
        if (!take(sign)) {
            refuseFor(sign);
        }
    }

    void requireRoom(int depth) const {
        if (depth > deepestNesting) {
            refuse(fmt::format("brackets and conditions go at most {} deep", deepestNesting));
        }
    }

    void endStatement() {
        if (!take(",") && !peek().is(":") && peek().kind != Token::Kind::End) {
            refuseFor("an operator or the end of the statement");
        }
    }

    /// Up to the end, the colon, or a keyword that belongs to an earlier `if`.
    std::vector<Statement> statements(int depth) {
        std::vector<Statement> all;
        for (take(","); peek().kind != Token::Kind::End && !peek().is(":");) {
            if (take("if")) {
                all.push_back(condition(depth + 1));
            } else if (isKeyword(peek().text)) {
                break;
            } else {
                all.push_back(assignment());
            }
            endStatement();
        }
        return all;
    }

    /// What follows `if` or `elseif`, with the `endif`.
    Statement condition(int depth) {
        requireRoom(depth);
        Statement statement;
        if (!peek().is("(")) {
            refuseFor("(");
        }
        expression(statement.code, depth);
        endStatement();
        statement.ifTrue = statements(depth);
        if (take("elseif")) {
            statement.ifFalse.push_back(condition(depth + 1));
            return statement;
        }
        if (take("else")) {
            endStatement();
            statement.ifFalse = statements(depth);
        }
        expect("endif");
        return statement;
    }

    Statement assignment() {
        Statement statement;
        for (; peek().kind == Token::Kind::Name && peek(1).is("="); at_ += 2) {
            if (isCallable(peek().text)) {
                refuse(peek().text + " is a function, and takes no value");
            }
            statement.targets.push_back(peek().text);
            syntax_.setInLoop.insert(peek().text);
        }
        expression(statement.code, 0);
        return statement;
    }

    void expression(std::vector<Instruction>& code, int depth) {
        requireRoom(depth);
        Yard yard(code);
        operand(code, yard, depth);
        while (const std::optional<int> rank = rankOf(peek())) {
            yard.add({Instruction::Kind::Binary, tokens_[at_++].text}, *rank);
            if (*rank == powerRank && peek().is("-")) {
                refuse("a negative exponent needs brackets");
            }
            operand(code, yard, depth);
        }
        if (peek().is("=")) {
            refuse("an assignment can only begin a statement");
        }
        yard.finish();
    }

    void operand(std::vector<Instruction>& code, Yard& yard, int depth) {
        using enum Instruction::Kind;
        while (peek().is("-") && peek(1).kind != Token::Kind::Number) {
            yard.add({Negate}, powerRank);
            ++at_;
        }
        const bool isNegative = take("-");
        const Token& token = peek();
        if (token.kind == Token::Kind::Number) {
            const Point& number = token.number;
            code.push_back({Number, "", {isNegative ? -number.re : number.re, number.im}});
            ++at_;
        } else if (token.kind == Token::Kind::Name && !isKeyword(token.text)) {
            named(code, depth);
        } else if (take("(")) {
            expression(code, depth + 1);
            expect(")");
        } else if (take("|")) {
            yard.add({Norm}, powerRank);
            expression(code, depth + 1);
            expect("|");
        } else {
            refuseFor("a number, a name or a bracket");
        }
    }

    void named(std::vector<Instruction>& code, int depth) {
        const std::string& name = peek().text;
        if (peek(1).is("(") != isCallable(name)) {
            refuse(isCallable(name) ? name + " needs its argument in brackets"
                                    : "there is no function " + excerpt(name));
        }
        ++at_;
        if (take("(")) {
            expression(code, depth + 1);
            expect(")");
            code.push_back({Instruction::Kind::Call, name});
        } else {
            code.push_back({Instruction::Kind::Load, name});
        }
        syntax_.read.insert(name);
    }

    std::string_view text_;
    std::vector<Token> tokens_;
    std::size_t at_ = 0;
    Syntax syntax_;
};

}  // namespace

Syntax Syntax::of(std::string_view text, TextSpan body) {
    return SyntaxReader(text, body).run();
}

}  // namespace juliascope::fractint
