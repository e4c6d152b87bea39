#include "formats/importers/fractint/par_file.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "formats/settings/values.hpp"
#include "formula/formula_orbit.hpp"

namespace juliascope {
namespace {

/// Fractint cuts the fraction off these numbers.
std::optional<int> truncatedWithin(std::string_view text, double least, double most) {
    const auto number = numberWithin(text, least, most);
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

/// Early releases wrote the rules as numbers.
template <typename Choice>
Choice parChoice(const ParEntry& entry, const std::string& key, std::string word,
                 const std::map<std::string, std::string>& numbered) {
    word = entry.word(key).empty() ? word : entry.word(key);
    if (const auto number = truncatedWithin(word, 0, maxIterations)) {
        return {Choice::Rule::Entry, wrappedEntry(*number)};
    }
    const auto choice = Choice::parse(numbered.contains(word) ? numbered.at(word) : word);
    if (!choice) {
        refuseKey(key, word, "is a rule of colouring that is not imitated");
    }
    return *choice;
}

/// It may name a bailout too, which then overrides any other.
void importPotential(const ParEntry& entry, EntryRules& rules) {
    const std::string word = entry.word("potential");
    std::vector<std::string_view> fields = split(word, '/');
    fields.resize(3);
    const auto number = [&](std::size_t index) {
        return fields[index].empty() ? 0 : importNumber("potential", fields[index]).value();
    };
    if (number(0) >= 1) {
        rules.potential = {static_cast<int>(std::min(number(0), 1e9)),
                           std::clamp(number(1), -1e30, 1e30)};
        rules.bailout =
            number(2) >= 1 ? std::min(std::trunc(number(2)), maxBailout) : rules.bailout;
    }
}

/// As LogMap::fromCode takes it. Of a word, only the first letter counts.
std::optional<int> parLogMapCode(const std::string& word) {
    const std::map<char, int> letters{{'n', 0}, {'y', 1}, {'o', -1}};
    if (letters.contains(word.front())) {
        return letters.at(word.front());
    }
    return truncatedWithin(word, -maxIterations, maxIterations);
}

/// The least of Fractint's counts round the edge of its screen. Empty if the view is too deep for
/// doubles, or the answer would take long.
std::optional<int> leastCountOnEdge(const Scene& scene) {
    constexpr int pointsOnSide = 320;
    constexpr double budget = 1e9;  // In multiply-adds.
    constexpr double halfWidth = 2.0 / 3;
    if (scene.view.span.value() * scene.view.distortion.shortAxis() < 1e-11) {
        return std::nullopt;
    }
    FormulaOrbit<double> orbit(*scene.formula.definition(), scene.parameters);
    const int uncounted = scene.uncountedSteps();
    const auto hasEnded = [&](int steps) {
        return scene.formula.isFractints()
                   ? orbit.hasEnded()
                   : steps > uncounted && !(std::norm(orbit.point()) < scene.style.entries.bailout);
    };
    const int limit = scene.iterations.value_or(maxIterations);
    const int affordable = static_cast<int>(budget / (4 * pointsOnSide) / (orbit.cost() + 4));
    int least = std::min(limit, affordable);
    for (int index = 0; index <= pointsOnSide; ++index) {
        const double along = 2.0 * index / pointsOnSide - 1;
        for (const Complex spot :
             {Complex(halfWidth * along, 0.5), Complex(halfWidth, along / 2)}) {
            for (const Complex either : {spot, -spot}) {
                orbit.startAtPixel(scene.view.center.value() + scene.view.offsetAt(either).value(),
                                   scene.commonSeed());
                int steps = 0;
                for (; steps - uncounted < least && !hasEnded(steps); ++steps) {
                    orbit.step();
                }
                least = std::max(steps - uncounted, 1);
            }
        }
    }
    return least < affordable ? std::optional(least) : std::nullopt;
}

}  // namespace

void importParLogMap(const ParEntry& entry, Import& import) {
    const std::string word = entry.word("logmap");
    std::optional<int> code = word.empty() ? 0 : parLogMapCode(word);
    if (!code) {
        import.drop("logmap " + excerpt(word));
        return;
    }
    if (std::abs(*code) == 2 || (*code != 0 && entry.word("logmode").starts_with('a'))) {
        if (const auto least = leastCountOnEdge(import.scene)) {
            code = *code > 0 ? *least : -*least;
        } else {
            import.drop("the automatic start of logmap");
        }
    }
    LogMap& logMap = import.scene.style.entries.logMap;
    logMap = LogMap::fromCode(*code);
    if (*code > 1 && entry.release() < 2002) {
        logMap.curve = LogMap::Curve::EarlyLog;
    }
}

void importParRules(const ParEntry& entry, double bailout, Import& import) {
    EntryRules& rules = import.scene.style.entries;
    // Only a formula's interior has changed with that release.
    rules.release = std::max(entry.release(), entry.type() == "formula" ? 1 : 1826);
    rules.inside = parChoice<Inside>(entry, "inside", "1",
                                     {{"-1", "maxiter"},
                                      {"-59", "zmag"},
                                      {"-60", "bof60"},
                                      {"-61", "bof61"},
                                      {"-100", "epsiloncross"}});
    rules.outside = parChoice<Outside>(entry, "outside", "iter",
                                       {{"-1", "iter"},
                                        {"-2", "real"},
                                        {"-3", "imag"},
                                        {"-4", "mult"},
                                        {"-5", "summ"},
                                        {"-6", "atan"}});
    for (const char* key : {"ranges", "proximity"}) {
        if (entry.values.contains(key)) {
            import.set(key, entry.word(key));
        }
    }
    if (const std::string word = entry.word("biomorph"); !word.empty() && word != "-1") {
        import.set("biomorph", word);
    }
    std::string given = entry.word("bailout");
    if (const std::string word = entry.word("decomp"); !word.empty()) {
        const std::vector<std::string_view> fields = split(word, '/');
        import.set("decomp", std::string(fields.front()));
        given = given.empty() && fields.size() > 1 && fields[1] != "0" ? fields[1] : given;
    }
    const auto own = truncatedWithin(given, minBailout, maxBailout);
    if (!given.empty() && !own) {
        refuseKey("bailout", given, "is no bailout that Fractint takes");
    }
    constexpr double ofBiomorphs = 100;
    rules.bailout = own ? *own : rules.biomorph ? ofBiomorphs : bailout;
    importPotential(entry, rules);
    // Other values only change the speed.
    if (const std::string word = entry.word("periodicity");
        word.starts_with('s') || word.starts_with('-')) {
        refuseKey("periodicity", word, "paints the points whose cycle Fractint has caught");
    }
}

}  // namespace juliascope
