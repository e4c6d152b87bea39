#include "formats/xaos.hpp"

#include <map>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/import.hpp"

namespace juliascope {
namespace {

/// The words of each command. A later one replaces an earlier one of the same name.
using XaosCommands = std::map<std::string, std::string>;

XaosCommands readCommands(std::string_view text) {
    const XaosCommands defaults{
        {"formula", "'mandel"},      {"julia", "#f"}, {"juliaseed", "0 0"}, {"maxiter", "170"},
        {"view", "-0.75 0 2.5 2.5"}, {"angle", "0"},  {"plane", "0"}};
    XaosCommands commands;
    std::optional<std::string> open;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == ';' || (text[at] == '"' && open)) {
            at = std::min(text.find(text[at] == ';' ? '\n' : '"', at + 1), text.size());
            if (open) {
                *open += ' ';
            }
        } else if (text[at] == '(' && !open) {
            open = "";
        } else if (text[at] == ')' && open) {
            const std::string_view whole = trimmed(*open);
            const std::string_view name = whole.substr(0, whole.find_first_of(" \t\n"));
            commands[lowercase(name)] = trimmed(whole.substr(name.size()));
            open.reset();
        } else if (open) {
            *open += text[at];
        }
    }
    if (open || commands.empty()) {
        throw InputError(open ? "no ) closes " + excerpt('(' + *open) : "it has no XaoS commands");
    }
    commands.insert(defaults.begin(), defaults.end());
    return commands;
}

void requireQuadratic(const XaosCommands& commands) {
    if (const std::string& formula = commands.at("formula"); formula != "'mandel") {
        throw InputError(fmt::format("its formula is {}; only 'mandel' can be opened",
                                     excerpt(replaced(formula, "'", ""))));
    }
    if (commands.at("plane") != "0") {
        throw InputError(fmt::format(
            "it shows the set in plane {}, another projection; only plane 0 can be opened",
            excerpt(commands.at("plane"))));
    }
}

std::vector<HarmlessKey> harmlessXaosCommands() {
    std::vector<HarmlessKey> harmless{{"outcoloring", {"0"}},  {"incoloring", {"0"}},
                                      {"outtcoloring", {"0"}}, {"intcoloring", {"0"}},
                                      {"cycling", {"#f"}},     {"perturbation", {"0 0"}}};
    // Those that are carried over, and those for speed and timing.
    for (const char* key : {"initstate", "formula", "julia", "juliaseed", "maxiter", "view",
                            "angle", "plane", "periodicity", "range", "fastmode", "fastjulia",
                            "fastrotate", "cyclingspeed", "letterspersec", "usleep", "wait"}) {
        harmless.push_back({key});
    }
    return harmless;
}

Import importCommands(const XaosCommands& commands, const Scene& base) {
    requireQuadratic(commands);
    const auto numbers = [&](const char* key, std::size_t count) {
        return importNumbers(key, wordsOf(commands.at(key)), count, count);
    };
    // XaoS' imaginary axis points down, so the same picture is that of the conjugates.
    const auto seed = numbers("juliaseed", 2);
    const auto view = numbers("view", 4);
    Import import(base);
    import.scene.plane = commands.at("julia") == "#t" ? Plane::Julia : Plane::Parameter;
    import.set("seed", Point{seed[0], -seed[1]}.text());
    import.set("center", Point{view[0], -view[1]}.text());
    import.set("rotation", commands.at("angle"));
    import.set("iterations", commands.at("maxiter"));
    // The view is fitted inside the frame.
    const double log2ToFitWidth =
        view[2].log2() + std::log2(static_cast<double>(base.size.height) / base.size.width);
    import.set("span", view[3].text());
    if (log2ToFitWidth > view[3].log2()) {
        import.set("span", spanFromLog2(log2ToFitWidth).text());
    }
    import.dropAllBut(harmlessXaosCommands(), commands, "XaoS' ");
    return import;
}

}  // namespace

Opened importXaos(std::string_view text, const fs::path& origin, const Scene& base) {
    return importNamed(origin.string(), [&] { return importCommands(readCommands(text), base); });
}

}  // namespace juliascope
