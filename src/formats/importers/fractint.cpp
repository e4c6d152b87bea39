#include "formats/importers/importers.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "formats/importers/entry_names.hpp"
#include "formats/importers/foreign_formula.hpp"
#include "formats/importers/import.hpp"
#include "formats/importers/par_file.hpp"

namespace juliascope {
namespace {

/// A type that has a formula here.
struct ParType {
    std::string_view name;
    std::string_view formula;  ///< Empty if its third and fourth parameters give a power.
    Plane plane = Plane::Julia;
    Complex seed;
    double middle = 0;  ///< Of its usual view.
};

constexpr auto parTypes = std::to_array<ParType>({
    {"julia", Formula::usualName, Plane::Julia, {0.3, 0.6}},
    {"mandel", Formula::usualName, Plane::Parameter, {}, -0.5},
    {"julia4", "quartic", Plane::Julia, {0.6, 0.55}},
    {"mandel4", "quartic", Plane::Parameter},
    {"julzpower", "", Plane::Julia, {0.3, 0.6}},
    {"manzpower", "", Plane::Parameter},
    {"lambda", "lambda", Plane::Julia, {0.85, 0.6}, 0.5},
});

/// Null if it has none.
const ParType* typeOf(const ParEntry& entry) {
    const auto* found = std::ranges::find(parTypes, entry.type(), &ParType::name);
    return found != parTypes.end() ? found : nullptr;
}

std::string knownTypes() {
    std::vector<std::string_view> names;
    std::ranges::transform(parTypes, std::back_inserter(names), &ParType::name);
    return fmt::format("{}", fmt::join(names, ", "));
}

/// Fractint adds `shift` to the orbit's second point, which is the pixel. For the two colourings
/// from "The Beauty of Fractals", it starts one step earlier, at `shift` itself.
std::string withMovedStart(const ParEntry& entry, const Formula& formula, const Point& shift) {
    const auto valueOf = [&](const char* key) {
        return entry.values.contains(key) ? lowercase(entry.values.at(key)) : "";
    };
    const bool startsEarlier =
        valueOf("inside").starts_with("bof") && !valueOf("nobof").starts_with('y');
    const std::string start = mathematicsOf(shift);
    return formula.definition()->startingFrom(
        startsEarlier ? start : fmt::format("({})^(1/{})", start, formula.power().degree));
}

void importPlane(const ParEntry& entry, Import& import) {
    const ParType& type = *typeOf(entry);
    std::vector<Decimal> params =
        entry.values.contains("params")
            ? entry.numbers("params", 1, 10)
            : std::vector{Decimal(type.seed.real()), Decimal(type.seed.imag()), Decimal(2.0)};
    params.resize(4);
    import.set("formula",
               type.formula.empty()
                   ? formulaOfPower(params[3].isZero() ? params[2].text()
                                                       : Point{params[2], params[3]}.text())
                   : std::string(type.formula));
    if (type.name == "julzpower" && import.scene.formula == Formula()) {
        throw InputError(
            "with an exponent of 2, julzpower counts one step more than juliascope can; "
            "type=julia opens the same set with counts that are lower by one");
    }
    const Point given{params[0], params[1]};
    const bool isParameterPlane = type.plane == Plane::Parameter;
    if (isParameterPlane && entry.values.contains("params") && !given.isZero()) {
        import.set("formula", withMovedStart(entry, import.scene.formula, given));
    }
    importParView(entry, type.middle, import);
    import.scene.plane = type.plane;
    import.set("seed", (isParameterPlane ? import.scene.view.center : given).text());
}

Import importEntry(const ParEntry& entry, const fs::path& origin, const Scene& base) {
    if (typeOf(entry) == nullptr) {
        throw InputError(fmt::format("its type is {}; only {} can be opened", excerpt(entry.type()),
                                     knownTypes()));
    }
    if (!entry.closed) {
        throw InputError("no } closes it");
    }
    Import import(base);
    importPlane(entry, import);
    import.set("iterations", entry.values.contains("maxiter") ? entry.values.at("maxiter") : "150");
    import.scene.style = {.mapping = Mapping::Entries};
    importParPalette(entry, origin, import);
    importParMapping(entry, import);
    import.vet(entry.values, parKeyRules(import.scene));
    return import;
}

const ParEntry& chosenEntry(const std::vector<ParEntry>& entries, const fs::path& origin,
                            const std::string& wanted) {
    std::vector<std::string> allNames;
    std::ranges::transform(entries, std::back_inserter(allNames), &ParEntry::name);
    const EntryNames labels(allNames);
    if (const auto index = labels.find(wanted)) {
        return entries[*index];
    }
    std::vector<std::size_t> julias;
    std::vector<std::size_t> usable;
    std::set<std::string> types;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const ParEntry& entry = entries[index];
        types.insert(entry.type());
        if (typeOf(entry) != nullptr) {
            (entry.type() == "julia" ? julias : usable).push_back(index);
        }
    }
    usable.insert(usable.begin(), julias.begin(), julias.end());
    if (usable.empty()) {
        throw InputError(types.empty()
                             ? origin.string() + " has no Fractint entries"
                             : fmt::format("{} has only entries of type {}; those that open are {}",
                                           origin.string(), fmt::join(types, ", "), knownTypes()));
    }
    // A lone Julia set is the one to open, whatever else there is.
    if (wanted.empty() && (julias.size() == 1 || usable.size() == 1)) {
        return entries[usable.front()];
    }
    labels.refuse(origin.string(), wanted, "--entry", usable);
}

}  // namespace

Opened importFractint(std::string_view text, const fs::path& origin, const OpenOptions& options) {
    const std::vector<ParEntry> entries = parseParEntries(text);
    const ParEntry& entry = chosenEntry(entries, origin, options.entry);
    const std::string place = fmt::format("{}:{}: {}", origin.string(), entry.line, entry.name);
    return importNamed(place, [&] { return importEntry(entry, origin, options.base); });
}

}  // namespace juliascope
