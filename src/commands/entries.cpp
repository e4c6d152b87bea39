#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "formats/importers/entry_names.hpp"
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

std::vector<std::size_t> chosenEntries(const Collection& collection, const EntriesFlags& flags) {
    std::vector<std::size_t> all(collection.entries.size());
    std::iota(all.begin(), all.end(), 0);
    if (flags.entry.empty()) {
        return all;
    }
    std::vector<std::string> labels;
    std::ranges::transform(collection.entries, std::back_inserter(labels),
                           &Collection::Entry::label);
    const EntryNames names(labels);
    if (const auto index = names.find(flags.entry)) {
        return {*index};
    }
    names.refuse(flags.file, flags.entry, "--entry", all);
}

void listEntries(const EntriesFlags& flags) {
    const std::optional<Collection> collection = readCollection(flags.file);
    if (!collection) {
        throw InputError(flags.file + " is no .par or .frm file");
    }
    for (const std::size_t index : chosenEntries(*collection, flags)) {
        const auto& [label, comment, line, text, kind] = collection->entries[index];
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
