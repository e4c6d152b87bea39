#include <fmt/format.h>

#include "commands/commands.hpp"
#include "commands/seed_tools.hpp"
#include "dynamics/verdict.hpp"
#include "numbers/big.hpp"

namespace juliascope {
namespace {

struct DescribeFlags {
    std::string seed;
    bool json = false;
};

Json factsOf(const Verdict& verdict) {
    Json facts{{"kind", Verdict::kindNames.at(static_cast<std::size_t>(verdict.kind))}};
    if (verdict.steps > 0) {
        facts[verdict.kind == Verdict::Kind::Dust ? "escape_step" : "steps"] = verdict.steps;
    }
    if (verdict.multiplier) {
        facts["period"] = verdict.period;
        facts["multiplier"] = roundToDigits(*verdict.multiplier, multiplierDigits).text();
    }
    if (verdict.preperiod > 0) {
        facts["preperiod"] = verdict.preperiod;
    }
    return facts;
}

}  // namespace

Run defineDescribe(CLI::App& command) {
    const auto flags = std::make_shared<DescribeFlags>();
    command.description(
        "Say what kind of Julia set a seed of z^2 + c has; needs no display and no OpenCL");
    command.add_option("--seed", flags->seed, "The constant c; every digit counts")
        ->type_name("")
        ->required();
    command.add_flag("--json", flags->json, "Print JSON");
    command.footer("Example:\n  juliascope describe --seed -0.390541-0.586788i");
    return [flags] {
        const Point seed = seedFlag("seed", flags->seed);
        const Verdict verdict =
            withProgress([&](const ProgressReport& report) { return judgeSeed(seed, report); });
        fmt::print("{}\n", flags->json ? factsOf(verdict).dump(2) : verdict.text());
    };
}

}  // namespace juliascope
