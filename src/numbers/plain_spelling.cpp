#include "numbers/plain_spelling.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/text.hpp"

namespace juliascope {
namespace {

struct Respelling {
    std::string_view from;
    std::string_view to;
};

// The first that fits is taken, so a spelling comes before any that it starts with.
// clang-format off
constexpr auto respellings = std::to_array<Respelling>({
    // Line ends, and the backslash with which Mathematica and bc continue a line.
    {"\\\r\n", "\n"}, {"\\\n", "\n"}, {"\r\n", "\n"}, {"\r", "\n"}, {"\u2028", "\n"},
    // Spaces: wide, thin, and of no width.
    {"\x1a", " "}, {"\u00A0", " "}, {"\u2002", " "}, {"\u2003", " "}, {"\u2005", " "},
    {"\u205F", " "}, {"\u3000", " "}, {"\u2006", "~"}, {"\u2007", "~"}, {"\u2008", "~"},
    {"\u2009", "~"}, {"\u200A", "~"}, {"\u202F", "~"}, {"\u00AD", ""}, {"\u200B", ""},
    {"\u200E", ""}, {"\u200F", ""}, {"\u2060", ""}, {"\u2062", ""}, {"\uFEFF", ""},
    // Signs.
    {"\u2212", "-"}, {"\u2010", "-"}, {"\u2011", "-"}, {"\u2012", "-"}, {"\u2013", "-"},
    {"\u2014", "-"}, {"\uFE63", "-"}, {"\uFF0D", "-"}, {"\uFF0B", "+"}, {"\uFF0C", ", "},
    {"\u00D7", "x"}, {"\u00B7", "*"}, {"\u22C5", "*"}, {"\u2217", "*"}, {"\u2044", "/"},
    {"\u2215", "/"}, {"\u2248", "="}, {"\u2026", "..."}, {"\u00BC", "(1/4)"},
    {"\u00BD", "(1/2)"}, {"\u00BE", "(3/4)"}, {"\u2153", "(1/3)"}, {"\u2154", "(2/3)"},
    // Letters of mathematics, and quotes.
    {"\u2148", "i"}, {"\U0001D456", "i"}, {"\U0001D457", "j"}, {"\U0001D450", "c"},
    {"\U0001D467", "z"}, {"\u2080", "0"}, {"\u2018", "'"}, {"\u2019", "'"}, {"\u201C", " "},
    {"\u201D", " "}, {"\"", " "},
    // LaTeX.
    {"$", ""}, {"\\(", ""}, {"\\)", ""}, {"\\[imaginaryi]", "i"}, {"\\[", ""}, {"\\]", ""},
    {"\\left", ""}, {"\\right", ""}, {"\\displaystyle", ""}, {"\\!", ""}, {"\\,", "~"},
    {"\\;", " "}, {"\\:", " "}, {"\\ ", " "}, {"\\quad", " "}, {"{,}", ","}, {"{.}", "."},
    {"\\times", "x"}, {"\\ldots", "..."}, {"\\cdots", "..."}, {"\\dots", "..."}, {"\\cdot", "*"},
    {"\\approx", "="}, {"\\mathrm{i}", "i"}, {"\\mathrm{j}", "j"}, {"\\mathit{i}", "i"},
    {"\\mathbf{i}", "i"}, {"\\text{i}", "i"}, {"{\\rm i}", "i"}, {"\\imath", "i"},
    {"\\tfrac", "\\frac"}, {"\\dfrac", "\\frac"},
    // Python, Julia, MATLAB, Maxima, Maple and R.
    {"**", "^"}, {"//", "/"}, {"*1i", "*i"}, {"*1j", "*j"}, {"%i", "i"}, {":=", "="}, {"<-", "="},
    {"->", "="},
    // What labels such as "Re(c)" and "real part" can do without.
    {"(c)", ""}, {"(z)", ""}, {" part", ""},
});

constexpr auto superscripts = std::to_array<Respelling>({
    {"\u207B", "-"}, {"\u207A", "+"}, {"\u2070", "0"}, {"\u00B9", "1"}, {"\u00B2", "2"},
    {"\u00B3", "3"}, {"\u2074", "4"}, {"\u2075", "5"}, {"\u2076", "6"}, {"\u2077", "7"},
    {"\u2078", "8"}, {"\u2079", "9"},
});
// clang-format on

/// By byte, whether anything in the tables starts with it. Most text then needs no search.
constexpr std::array<bool, 256> startsRespelling = [] {
    std::array<bool, 256> starts{};
    for (const auto table : {std::span<const Respelling>(respellings), {superscripts}}) {
        for (const Respelling& entry : table) {
            starts.at(static_cast<unsigned char>(entry.from[0])) = true;
        }
    }
    return starts;
}();

/// Moves the start of `text` to `plain`, if the table has it.
bool respell(std::span<const Respelling> table, std::string_view& text, std::string& plain) {
    const auto found = std::ranges::find_if(
        table, [&](const Respelling& entry) { return text.starts_with(entry.from); });
    if (found == table.end()) {
        return false;
    }
    plain += found->to;
    text.remove_prefix(found->from.size());
    return true;
}

/// An apostrophe between digits groups them, and any other is a quote.
void dropSingleQuotes(std::string& text) {
    for (auto at = text.find('\''); at != std::string::npos; at = text.find('\'', at + 1)) {
        if (at == 0 || !isDigit(text[at - 1]) || !isDigit(text[at + 1])) {
            text[at] = ' ';
        }
    }
}

}  // namespace

std::string plainSpelling(std::string_view text) {
    const std::string lower = lowercase(text);
    std::string plain;
    for (text = lower; !text.empty();) {
        if (startsRespelling.at(static_cast<unsigned char>(text.front()))) {
            std::string power;
            while (respell(superscripts, text, power)) {
            }
            if (!power.empty()) {
                plain += "^{" + power + "}";
                continue;
            }
            if (respell(respellings, text, plain)) {
                continue;
            }
        }
        plain += text.front();
        text.remove_prefix(1);
    }
    dropSingleQuotes(plain);
    return plain;
}

}  // namespace juliascope
