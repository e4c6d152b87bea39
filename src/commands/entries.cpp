#include <fmt/format.h>

#include "base/text.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "formats/open.hpp"

namespace juliascope {
namespace {

struct EntriesFlags {
    std::string file;
    std::string entry;
    bool json = false;
    bool onlyLists = false;
};

/// The message is a refusal or a warning, and is often empty.
std::pair<bool, std::string> tryToOpen(const Collection& collection, std::size_t index) try {
    return {true, collection.open(index, defaultScene()).warning};
} catch (const InputError& error) {
    return {false, error.what()};
}

void listEntries(const EntriesFlags& flags) {
    const std::optional<Collection> collection = readCollection(flags.file);
    if (!collection) {
        throw InputError(flags.file + " is no .par or .frm file");
    }
    bool isFound = false;
    for (std::size_t index = 0; index < collection->entries.size(); ++index) {
        const auto& [label, comment, line, text] = collection->entries[index];
        if (!flags.entry.empty() && lowercase(label) != lowercase(validUtf8(flags.entry))) {
            continue;
        }
        isFound = true;
        Json report{{"entry", label}, {"line", line}, {"comment", comment}, {"text", text}};
        std::string words = label;
        if (!flags.onlyLists) {
            const auto [opens, message] = tryToOpen(*collection, index);
            report.update({{"opens", opens}, {"message", validUtf8(message)}});
            words = fmt::format("{:<24} {}{}{}", label, opens ? "opens" : "refused",
                                message.empty() ? "" : ": ", message);
        }
        fmt::print("{}\n", flags.json ? report.dump() : words);
    }
    if (!isFound) {
        throw InputError(fmt::format("{} has no entry {}", flags.file, excerpt(flags.entry)));
    }
}

}  // namespace

Run defineEntries(CLI::App& command) {
    const auto flags = std::make_shared<EntriesFlags>();
    command.description(
        "List the entries of a Fractint file, and say which open; needs no display and no OpenCL");
    command.add_option("FILE", flags->file, "A .par or .frm file")->type_name("")->required();
    command.add_option("--entry", flags->entry, "Only the one of this name")->type_name("");
    command.add_flag("--json", flags->json, "Print one line of JSON for each, with its comments");
    command.add_flag("--list", flags->onlyLists, "Only list them, which is quicker");
    command.footer("Example:\n  juliascope entries fractint.par");
    return [flags] { listEntries(*flags); };
}

}  // namespace juliascope
