#include <fmt/format.h>

#include <map>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "commands/commands.hpp"
#include "commands/scene_flags.hpp"
#include "commands/seed_tools.hpp"
#include "dynamics/centers.hpp"
#include "dynamics/misiurewicz.hpp"
#include "dynamics/ray_landing.hpp"
#include "formats/settings/settings.hpp"
#include "formats/settings/values.hpp"
#include "numbers/big.hpp"
#include "render/scene_limits.hpp"
#include "scene/parameters.hpp"

namespace juliascope {
namespace {

struct FindFlags {
    std::string formula;
    std::string parameters;
    std::string angle;
    std::string near;
    std::string radius;
    std::string period;
    std::string preperiod;
    std::string digits;
    bool json = false;

    [[nodiscard]] std::optional<double> log2Radius() const {
        if (radius.empty()) {
            return std::nullopt;
        }
        std::optional<Decimal> number;
        namingFlag("radius", [&] { number = spanOf(radius); });
        if (!number) {
            throw InputError(fmt::format("--radius: expected a number from 1e{} to 1e{}, not {}",
                                         minSpanExponent, maxSpanExponent, excerpt(radius)));
        }
        return number->log2();
    }
};

std::optional<int> countFlag(std::string_view name, const std::string& text, int most) {
    std::optional<int> count;
    namingFlag(name, [&] { count = countUpTo(text, most); });
    if (!text.empty() && !count) {
        throw InputError(fmt::format("--{}: expected a whole number from 1 to {}, not {}", name,
                                     most, excerpt(text)));
    }
    return count;
}

std::optional<int> placesOf(const FindFlags& flags) {
    return countFlag("digits", flags.digits, Decimal::maxDigits - 10);
}

void print(const FindFlags& flags, const Point& seed, const Json& facts) {
    const std::optional<int> places = placesOf(flags);
    const std::string text =
        (places ? roundToPlaces(toBig(seed, bitsForPlaces(seed.places() + *places)), *places)
                : seed)
            .text();
    Json result{{"seed", text}};
    result.update(facts);
    fmt::print("{}\n", flags.json ? result.dump(2) : text);
}

/// A number, or its digits if a double cannot hold it.
Json sizeOf(const Center& center) {
    const Decimal size = roundToDigits(FloatExp::fromPolar(center.size.log2(), 0), 6).re;
    return std::isnormal(size.value()) ? Json(size.value()) : Json(size.text());
}

[[noreturn]] void foundNothing(std::string_view what, const FindFlags& flags) {
    throw std::runtime_error(fmt::format(
        "found no {} {} {}", what, flags.radius.empty() ? "near" : "within " + flags.radius + " of",
        excerpt(flags.near)));
}

Family familyOf(const FindFlags& flags) {
    Scene scene;
    for (const auto& [name, text] :
         {std::pair("formula", flags.formula), {"param", flags.parameters}}) {
        if (!text.empty()) {
            namingFlag(name,
                       [&, key = name, value = text] { findSetting(key)->apply(scene, value); });
        }
    }
    if (!scene.formula.has(Ability::Analytic)) {
        throw InputError(whyNotAble(scene, Ability::Analytic, "find center"));
    }
    requireSpelledParameters(scene);
    return scene.family();
}

void findCenterCommand(const FindFlags& flags) {
    const CenterSearch search{.near = seedFlag("near", flags.near),
                              .log2Radius = flags.log2Radius(),
                              .period = countFlag("period", flags.period, maxPeriod),
                              .leastPlaces = placesOf(flags).value_or(0) + 2,
                              .family = familyOf(flags)};
    const std::optional<Center> center =
        withProgress([&](const ProgressReport& report) { return findCenter(search, report); });
    if (!center) {
        foundNothing(search.period ? fmt::format("centre of period {}", *search.period) : "centre",
                     flags);
    }
    print(flags, center->seed,
          {{"period", center->period},
           {"preperiod", 0},
           {"size", sizeOf(*center)},
           {"tilt", toDegrees(center->size.angle())},
           {"minibrot", center->isMinibrot}});
}

void findMisiurewiczCommand(const FindFlags& flags) {
    const std::optional<int> preperiod = countFlag("preperiod", flags.preperiod, maxPeriod);
    const std::optional<int> period = countFlag("period", flags.period, maxPeriod);
    if (preperiod.has_value() != period.has_value() || (!period && flags.radius.empty())) {
        throw InputError("give both --preperiod and --period, or neither and a --radius");
    }
    MisiurewiczSearch search{.near = seedFlag("near", flags.near),
                             .leastPlaces = placesOf(flags).value_or(0) + 2};
    search.log2Radius = flags.log2Radius().value_or(log2RadiusOfWholeSet(search.near));
    const std::optional<Misiurewicz> point = withProgress([&](const ProgressReport& report) {
        return preperiod && period ? findMisiurewicz(search, *preperiod, *period, report)
                                   : findMisiurewicz(search, report);
    });
    if (!point) {
        foundNothing(preperiod && period
                         ? fmt::format("Misiurewicz point of preperiod {} and period {}",
                                       *preperiod, *period)
                         : "Misiurewicz point",
                     flags);
    }
    print(flags, point->seed,
          {{"period", point->period},
           {"preperiod", point->preperiod},
           {"multiplier", roundToDigits(point->multiplier, multiplierDigits).text()}});
}

void findRayCommand(const FindFlags& flags) {
    const std::optional<Angle> angle = Angle::parse(trimmed(flags.angle));
    if (!angle) {
        throw InputError(
            fmt::format("expected a share of a turn such as 9/56, not {}", excerpt(flags.angle)));
    }
    if (AngleOrbit::of(*angle, 2, RayLanding::mostSteps).period == 0) {
        throw InputError(
            fmt::format("the doubles of {} do not repeat within {} steps, which is the limit",
                        angle->text(), RayLanding::mostSteps));
    }
    const std::optional<RayLanding> landing =
        withProgress([&, places = placesOf(flags)](const ProgressReport& report) {
            return RayLanding::of(*angle, places.value_or(0) + 2, report);
        });
    if (!landing) {
        throw std::runtime_error("found no landing point of the ray " + angle->text());
    }
    print(flags, landing->seed, {{"period", landing->period}, {"preperiod", landing->preperiod}});
}

void addOutputFlags(CLI::App& kind, FindFlags& flags) {
    kind.add_option("--digits", flags.digits,
                    "Decimal places; without this, as many as its surroundings need")
        ->type_name("");
    kind.add_flag("--json", flags.json, "Print JSON");
}

CLI::App& addKind(CLI::App& command, const char* name, const char* description, FindFlags& flags) {
    CLI::App& kind = *command.add_subcommand(name, description);
    kind.add_option("--near", flags.near, "Where to look")->type_name("")->required();
    kind.add_option("--radius", flags.radius, "How far from there it may be")->type_name("");
    kind.add_option("--period", flags.period,
                    "Its period; without this, the lowest within the radius")
        ->type_name("");
    addOutputFlags(kind, flags);
    return kind;
}

}  // namespace

Run defineFind(CLI::App& command) {
    const auto flags = std::make_shared<FindFlags>();
    command.description(
        "Find a special seed of z^2 + c, at any depth; needs no display and no OpenCL");
    command.require_subcommand(1);
    CLI::App* center =
        addKind(command, "center", "The centre of a minibrot or a disc", *flags).alias("centre");
    center->add_option("--formula", flags->formula, "Any analytic one, in place of z^2 + c")
        ->type_name("");
    center->add_option("--param", flags->parameters, "Its parameters, such as a=0.5")
        ->type_name("");
    CLI::App* misiurewicz =
        &addKind(command, "misiurewicz", "A seed whose orbit of 0 lands on a cycle", *flags);
    misiurewicz
        ->add_option("--preperiod", flags->preperiod, "The step at which it lands; that of i is 2")
        ->type_name("");
    CLI::App* ray =
        command.add_subcommand("ray", "Where an external ray of the Mandelbrot set lands");
    ray->add_option("ANGLE", flags->angle, "A share of a turn, such as 9/56")
        ->type_name("")
        ->required();
    addOutputFlags(*ray, *flags);
    command.footer(
        "Examples:\n"
        "  juliascope find center --near -1.75 --radius 0.01\n"
        "  juliascope find misiurewicz --near -0.1+0.96i --preperiod 4 --period 1 --digits 50\n"
        "  juliascope find ray 9/56");
    const std::map<const CLI::App*, void (*)(const FindFlags&)> kinds{
        {center, findCenterCommand}, {misiurewicz, findMisiurewiczCommand}, {ray, findRayCommand}};
    return [flags, kinds, &command] { kinds.at(command.get_subcommands().front())(*flags); };
}

}  // namespace juliascope
