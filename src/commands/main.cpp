#include <fmt/format.h>

#include <map>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "commands/commands.hpp"
#include "commands/scene_flags.hpp"
#include "compute/opencl.hpp"
#include "export/formula_trial.hpp"
#include "platform/console.hpp"

namespace juliascope {
namespace {

/// Leaves out CLI11's own notation, as in `--no-panel{false}` and `--vsync :{on,off}`.
class PlainHelp final : public CLI::Formatter {
public:
    std::string make_option_name(const CLI::Option* option, bool positional) const override {
        return replaced(Formatter::make_option_name(option, positional), "{false}", "");
    }
    std::string make_option_opts(const CLI::Option* option) const override {
        return replaced(Formatter::make_option_opts(option), ":{", "{");
    }
};

int dispatch(const std::vector<std::string>& arguments) {
    CLI::App app("A real-time Julia set viewer. With no command it opens the window.",
                 "juliascope");
    app.formatter(std::make_shared<PlainHelp>());
    app.set_version_flag("--version", "juliascope " JULIASCOPE_VERSION);
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    app.allow_windows_style_options(false);  // They would take paths that start with a slash.
    app.require_subcommand(0, 1);

    std::map<const CLI::App*, Run> runs;
    for (const auto& [name, define] : {std::pair{"render", &defineRender},
                                       {"animate", &defineAnimate},
                                       {"find", &defineFind},
                                       {"describe", &defineDescribe},
                                       {"entries", &defineEntries},
                                       {"bench", &defineBench},
                                       {"devices", &defineDevices},
                                       {FormulaTrial::command, &defineTryFormula}}) {
        CLI::App* command = app.add_subcommand(name);
        runs[command] = define(*command);
    }
    runs[&app] = defineViewer(app);
    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        throw InputError(fmt::format("{}; see --help", error.what()));
    }
    const auto chosen = app.get_subcommands();
    if (!chosen.empty() && !app.parse_order().empty()) {
        throw InputError(fmt::format("{} must come after `{}`",
                                     app.parse_order().front()->get_name(),
                                     chosen.front()->get_name()));
    }
    runs.at(chosen.empty() ? &app : chosen.front())();
    return 0;
}

int fail(std::string_view error, int status) {
    warn(error);
    showIfUnheard(error);
    return status;
}

}  // namespace
}  // namespace juliascope

int main(int argc, char** argv) {
    using namespace juliascope;
    try {
        return dispatch(startUp(argc, argv));
    } catch (const InputError& error) {
        return fail(error.what(), badInputStatus);
    } catch (const std::exception& error) {
        return fail(describe(error), 1);
    }
}
