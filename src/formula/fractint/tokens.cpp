#include "formula/fractint/tokens.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace juliascope::fractint {
namespace {

bool startsName(char letter) {
    return (letter >= 'a' && letter <= 'z') || letter == '_';
}

bool startsNumber(char letter) {
    return isDigit(letter) || letter == '.';
}

class Tokenizer {
public:
    Tokenizer(std::string_view text, TextSpan body) : text_(text) {
        squeeze(body);
        places_.push_back(body.end);
    }

    std::vector<Token> run() {
        std::vector<Token> tokens;
        while (at_ < letters_.size()) {
            const std::size_t begin = at_;
            Token token = startsName(peek()) ? name() : startsNumber(peek()) ? number() : sign();
            token.text = letters_.substr(begin, at_ - begin);
            token.place = {places_[begin], places_[at_ - 1] + 1};
            tokens.push_back(std::move(token));
        }
        tokens.push_back({.place = {places_.back(), places_.back()}});
        return tokens;
    }

private:
    /// Comments and blanks vanish, even inside a name. A run of commas and line ends is one comma.
    void squeeze(TextSpan body) {
        const std::string lower = lowercase(text_);
        bool joinsLines = false;
        for (std::size_t at = body.begin; at < body.end; ++at) {
            const char letter = lower[at];
            if (letter == ';') {
                at = std::min(lower.find('\n', at), body.end) - 1;
            } else if (letter == '\\') {
                joinsLines = true;
            } else if (letter == '\n' && joinsLines) {
                joinsLines = false;
            } else if (letter != ' ' && letter != '\t' && letter != '\r') {
                joinsLines = false;
                keep(letter == '\n' ? ',' : letter, at);
            }
        }
    }

    void keep(char letter, std::size_t place) {
        if (letter != ',' || !letters_.ends_with(',')) {
            letters_ += letter;
            places_.push_back(place);
        }
    }

    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        return at_ + ahead < letters_.size() ? letters_[at_ + ahead] : '\0';
    }

    void skipWhile(bool (*belongs)(char)) {
        while (belongs(peek())) {
            ++at_;
        }
    }

    Token name() {
        skipWhile([](char letter) { return startsName(letter) || isDigit(letter); });
        return {.kind = Token::Kind::Name};
    }

    /// Two accidents are here. Any two numbers with a comma between them are one complex number,
    /// even if that comma was to end a statement. And a signed exponent is read twice, so that
    /// 1e-5 is 0.00001 - 5.
    Token number() {
        const std::size_t begin = at_;
        skipWhile(startsNumber);
        Token token{.kind = Token::Kind::Number};
        if (const bool isSigned = peek(1) == '-' || peek(1) == '+';
            peek() == 'e' && isDigit(peek(isSigned ? 2 : 1))) {
            const std::size_t sign = at_ + 1;
            at_ += 2;
            skipWhile(isDigit);
            token.number.re = decimalFrom(begin);
            at_ = isSigned ? sign : at_;
            return token;
        }
        token.number.re = decimalFrom(begin);
        if (peek() == ',' && startsNumber(peek(peek(1) == '-' ? 2 : 1))) {
            const std::size_t second = at_ + 1;
            at_ += 2;
            skipWhile(startsNumber);
            token.number.im = decimalFrom(second);
        }
        return token;
    }

    [[nodiscard]] Decimal decimalFrom(std::size_t begin) const {
        const std::string digits = letters_.substr(begin, at_ - begin);
        const std::optional<Decimal> number = Decimal::parse(digits);
        if (!number || !std::isfinite(number->value())) {
            throw FormulaError(text_, {places_[begin], places_[at_ - 1] + 1},
                               excerpt(digits) + (number ? " is too large" : " is no number"));
        }
        return *number;
    }

    Token sign() {
        constexpr auto pairs =
            std::to_array<std::string_view>({"<=", ">=", "==", "!=", "&&", "||"});
        constexpr std::string_view singles = "+-*/^<>=|(),:";
        if (std::ranges::count(pairs, letters_.substr(at_, 2)) > 0) {
            ++at_;
        } else if (singles.find(peek()) == std::string_view::npos) {
            const TextSpan place{places_[at_], letterEnd(text_, places_[at_] + 1)};
            throw FormulaError(text_, place, excerpt(place.in(text_)) + " has no meaning here");
        }
        ++at_;
        return {.kind = Token::Kind::Sign};
    }

    std::string_view text_;
    std::string letters_;
    std::vector<std::size_t> places_;  ///< Of each of the letters in the text.
    std::size_t at_ = 0;
};

}  // namespace

std::vector<Token> tokensOf(std::string_view text, TextSpan body) {
    return Tokenizer(text, body).run();
}

}  // namespace juliascope::fractint
