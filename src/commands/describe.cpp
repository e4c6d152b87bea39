#include <fmt/format.h>

#include "commands/commands.hpp"
#include "commands/seed_tools.hpp"
#include "dynamics/verdict.hpp"
#include "formats/open.hpp"
#include "numbers/big.hpp"
#include "render/scene_limits.hpp"

namespace juliascope {
namespace {

struct DescribeFlags {
    std::string seed;
    std::string file;
    bool json = false;
};

Point seedOf(const DescribeFlags& flags) {
    if (!flags.seed.empty()) {
        return seedFlag("seed", flags.seed);
    }
    if (flags.file.empty()) {
        throw InputError("give a --seed or a FILE; see --help");
    }
    const Scene scene = openFile(flags.file).scene;
    if (!scene.formula.has(Ability::Seeds)) {
        throw InputError(whyNotAble(scene, Ability::Seeds, "describe"));
    }
    return scene.seed;
}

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
    command.add_option("FILE", flags->file, "A scene or a PNG, for its seed")->type_name("");
    command.add_option("--seed", flags->seed, "The constant c; every digit counts")->type_name("");
    command.add_flag("--json", flags->json, "Print JSON");
    command.footer("Example:\n  juliascope describe --seed -0.390541-0.586788i");
    return [flags] {
        const Point seed = seedOf(*flags);
        const Verdict verdict =
            withProgress([&](const ProgressReport& report) { return judgeSeed(seed, report); });
        fmt::print("{}\n", flags->json ? factsOf(verdict).dump(2) : verdict.text());
    };
}

}  // namespace juliascope
