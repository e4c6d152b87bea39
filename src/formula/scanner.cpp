#include "formula/scanner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace juliascope {
namespace {

using TokenKind = FormulaToken::Kind;

struct Spelling {
    std::string_view written;
    std::string_view plain;
};

/// One that begins another comes after it. A blank has no plain spelling.
constexpr auto symbolSpellings = std::to_array<Spelling>({
    {" ", ""},        {"\t", ""},      {"\n", ""},       {"\r", ""},      {"\u00A0", ""},
    {"\u2009", ""},   {"\u202F", ""},  {"\u200B", ""},   {"\u2061", ""},  {"\u2062", ""},
    {"|->", "="},     {"->", "="},     {"=>", "="},      {":=", "="},     {"=", "="},
    {"\u2192", "="},  {"\u21A6", "="}, {"\u2190", "="},  {"**", "^"},     {"^", "^"},
    {"+", "+"},       {"-", "-"},      {"\u2212", "-"},  {"\u2013", "-"}, {"*", "*"},
    {"\u00B7", "*"},  {"\u22C5", "*"}, {"\u00D7", "*"},  {"\u2217", "*"}, {"/", "/"},
    {"\u00F7", "/"},  {"\u2215", "/"}, {"(", "("},       {")", ")"},      {"[", "["},
    {"]", "]"},       {"{", "{"},      {"}", "}"},       {"|", "|"},      {"<=", "<="},
    {"\u2264", "<="}, {">=", ">="},    {"\u2265", ">="}, {"<", "<"},      {">", ">"},
    {",", ","},       {":", ":"},      {"\u0304", "~"},  {"\u0305", "~"},
});

constexpr auto superscripts = std::to_array<Spelling>({
    {"\u2070", "0"},
    {"\u00B9", "1"},
    {"\u00B2", "2"},
    {"\u00B3", "3"},
    {"\u2074", "4"},
    {"\u2075", "5"},
    {"\u2076", "6"},
    {"\u2077", "7"},
    {"\u2078", "8"},
    {"\u2079", "9"},
    {"\u207B", "-"},
});

constexpr auto subscripts = std::to_array<Spelling>(
    {{"\u2099", "n"}, {"\u208A", "+"}, {"\u208B", "-"}, {"\u2081", "1"}, {"\u2080", "0"}});

constexpr std::array<std::string_view, 6> formulaKeywords{"from", "near", "until",
                                                          "and",  "or",   "settled"};

/// The bytes of the Latin or Greek letter that `text` starts with; 0 if there is none.
std::size_t letterLength(std::string_view text) {
    const std::string_view pair = text.substr(0, 2);
    if (pair >= "\u03B1" && pair <= "\u03C9" && lettersOf(pair)) {
        return pair.size();
    }
    const std::string first = lowercase(text.substr(0, 1));
    return first >= "a" && first <= "z" ? 1 : 0;
}

class FormulaScanner {
public:
    explicit FormulaScanner(std::string_view text) : text_(text) {}

    std::vector<FormulaToken> scan() {
        while (at_ < text_.size()) {
            if (!takeNumber() && !takeWord() && !takeSymbol() && !takeSuperscript() &&
                !takeSubscript()) {
                const TextSpan place{at_, letterEnd(text_, at_ + 1)};
                refuse(place, excerpt(place.in(text_)) + " is no part of a formula");
            }
        }
        add(TokenKind::End, "", at_);
        return tokens_;
    }

private:
    [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }
    [[nodiscard]] char ahead(std::size_t by) const {
        return at_ + by < text_.size() ? text_[at_ + by] : ' ';
    }

    [[noreturn]] void refuse(TextSpan place, const std::string& why) const {
        throw FormulaError(text_, place, why);
    }

    void add(TokenKind kind, std::string_view text, std::size_t begin) {
        tokens_.push_back({kind, std::string(text), {begin, at_}});
    }

    void skipDigits() {
        while (isDigit(ahead(0))) {
            ++at_;
        }
    }

    bool takeNumber() {
        const std::size_t begin = at_;
        if (!isDigit(ahead(ahead(0) == '.' ? 1 : 0))) {
            return false;
        }
        skipDigits();
        at_ += ahead(0) == '.' ? 1 : 0;
        skipDigits();
        const std::size_t mark = ahead(1) == '-' || ahead(1) == '+' ? 2 : 1;
        if ((ahead(0) == 'e' || ahead(0) == 'E') && isDigit(ahead(mark))) {
            at_ += mark;
            skipDigits();
        }
        add(TokenKind::Number, text_.substr(begin, at_ - begin), begin);
        return true;
    }

    /// Empty if the text does not go on with one of them.
    std::optional<std::string_view> takeOneOf(std::span<const Spelling> spellings) {
        for (const auto& [written, plain] : spellings) {
            if (rest().starts_with(written)) {
                at_ += written.size();
                return plain;
            }
        }
        return std::nullopt;
    }

    std::string takeRunOf(std::span<const Spelling> spellings) {
        std::string run;
        while (const auto next = takeOneOf(spellings)) {
            run += *next;
        }
        return run;
    }

    bool takeSymbol() {
        const std::size_t begin = at_;
        const auto symbol = takeOneOf(symbolSpellings);
        if (symbol && !symbol->empty()) {
            add(TokenKind::Symbol, *symbol, begin);
        }
        return symbol.has_value();
    }

    bool takeSuperscript() {
        const std::size_t begin = at_;
        const std::string run = takeRunOf(superscripts);
        if (run.empty()) {
            return false;
        }
        add(TokenKind::Symbol, "^", begin);
        add(TokenKind::Symbol, "(", begin);
        if (run.starts_with('-')) {
            add(TokenKind::Symbol, "-", begin);
        }
        add(TokenKind::Number, run.substr(run.starts_with('-') ? 1 : 0), begin);
        add(TokenKind::Symbol, ")", begin);
        return true;
    }

    bool takeSubscript() {
        const std::size_t begin = at_;
        std::string run = takeRunOf(subscripts);
        if (run.empty() && ahead(0) == '_' && at_ + 1 < text_.size()) {
            const bool hasBrackets = ahead(1) == '{' || ahead(1) == '(';
            const std::size_t close = text_.find_first_of("})", at_);
            const bool isClosed = hasBrackets && close != std::string_view::npos;
            at_ = isClosed ? close + 1 : letterEnd(text_, at_ + 2);
            run = isClosed ? text_.substr(begin + 2, close - begin - 2)
                           : text_.substr(begin + 1, at_ - begin - 1);
        }
        if (at_ > begin) {
            add(TokenKind::Subscript, replaced(replaced(run, " ", ""), "\u2212", "-"), begin);
        }
        return at_ > begin;
    }

    /// The function with the longest name that the text goes on with, if there is one.
    bool takeFunction() {
        constexpr std::size_t longestName = 8;
        const std::string start = lowercase(rest().substr(0, longestName));
        FormulaToken best{TokenKind::Function};
        for (const NamedFunction& function : namedFunctions()) {
            for (const std::string_view name : wordsOf(function.names)) {
                if (start.starts_with(name) && name.size() > best.text.size()) {
                    best = {TokenKind::Function,
                            std::string(name),
                            {at_, at_ + name.size()},
                            &function};
                }
            }
        }
        if (best.function != nullptr) {
            at_ = best.place.end;
            tokens_.push_back(best);
        }
        return best.function != nullptr;
    }

    void takeName() {
        constexpr auto longNames = std::to_array<Spelling>(
            {{"prev", "prev"}, {"pi", "pi"}, {"Pi", "pi"}, {"PI", "pi"}, {"\u03C0", "pi"}});
        const std::size_t begin = at_;
        if (const auto name = takeOneOf(longNames)) {
            return add(TokenKind::Name, *name, begin);
        }
        at_ += letterLength(rest());
        add(TokenKind::Name, text_.substr(begin, at_ - begin), begin);
    }

    bool takeWord() {
        TextSpan word{at_, at_};
        while (const std::size_t length = letterLength(text_.substr(word.end))) {
            word.end += length;
        }
        if (const std::string lower = lowercase(word.in(text_));
            std::ranges::count(formulaKeywords, lower) > 0) {
            at_ = word.end;
            add(TokenKind::Keyword, lower, word.begin);
            return true;
        }
        if (word.end == at_) {
            return takeFunction();
        }
        const std::size_t first = tokens_.size();
        while (at_ < word.end) {
            if (!takeFunction()) {
                takeName();
            }
        }
        requireProduct(word, std::span(tokens_).subspan(first));
        return true;
    }

    /// Letters side by side are a product, but a misspelled name must not pass for one.
    void requireProduct(TextSpan word, std::span<const FormulaToken> pieces) const {
        const auto isParameter = [](const FormulaToken& piece) {
            return piece.kind == TokenKind::Name && piece.text != "pi" && piece.text != "prev" &&
                   std::string_view("zZcCie").find(piece.text) == std::string_view::npos;
        };
        const std::string_view written = word.in(text_);
        const bool isLong = lettersOf(written).value_or(U"").size() > 2;
        const bool endsWell = pieces.back().kind == TokenKind::Function || pieces.size() == 1 ||
                              lowercase(pieces.back().text) == "z";
        if (isLong && !endsWell && ahead(0) == '(') {
            refuse(word, "there is no function " + excerpt(written));
        }
        if (std::ranges::count_if(pieces, isParameter) > 2) {
            refuse(word, fmt::format("{} is not known. A parameter is one letter; for a product, "
                                     "put blanks between the letters",
                                     excerpt(written)));
        }
        if (pieces.back().kind == TokenKind::Function && isDigit(ahead(0))) {
            refuse(
                {word.begin, at_ + 1},
                fmt::format("a digit follows {}; put its argument in brackets", excerpt(written)));
        }
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::vector<FormulaToken> tokens_;
};

}  // namespace

std::vector<FormulaToken> scanFormula(std::string_view text) {
    return FormulaScanner(text).scan();
}

}  // namespace juliascope
