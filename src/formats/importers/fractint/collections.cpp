#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "base/text.hpp"
#include "formats/importers/entry_names.hpp"
#include "formats/importers/fractint/frm_import.hpp"
#include "formats/importers/fractint/par_file.hpp"
#include "formats/importers/importers.hpp"

namespace juliascope {
namespace {

EntryNames labelsOf(const std::vector<Block>& blocks, std::string (Block::*name)() const) {
    std::vector<std::string> names(blocks.size());
    std::ranges::transform(blocks, names.begin(), name);
    return EntryNames(names);
}

std::vector<Collection::Entry> entriesOf(const std::vector<Block>& blocks,
                                         const EntryNames& labels) {
    std::vector<Collection::Entry> entries;
    entries.reserve(blocks.size());
    for (const Block& block : blocks) {
        entries.push_back({labels[entries.size()], block.comments(), block.line, block.body});
    }
    return entries;
}

/// Blocks of other kinds have a prefix such as `frm:`, and braces in a mail hold no keys.
bool isParEntry(const Block& block) {
    const std::string name = block.name();
    return (name.size() <= 3 || name[3] != ':') && !ParEntry::of(block).values.empty();
}

std::vector<Block> formulasIn(std::string_view text, const fs::path& origin) {
    std::vector<Block> blocks = blocksOf(text);
    std::erase_if(blocks, [&](const Block& block) {
        return block.formulaName().empty() ||
               (extensionOf(origin) == ".par" && !block.isMarkedFormula());
    });
    if (blocks.empty()) {
        throw InputError(origin.string() + " has no Fractint formulas");
    }
    return blocks;
}

/// Of the one that is wanted, or else of the only one.
std::size_t chosenIndex(const EntryNames& labels, std::size_t count, const fs::path& origin,
                        const std::string& wanted, const char* flag) {
    if (const auto index = labels.find(wanted); index || (wanted.empty() && count == 1)) {
        return index.value_or(0);
    }
    std::vector<std::size_t> all(count);
    std::iota(all.begin(), all.end(), 0);
    labels.refuse(origin.string(), wanted, flag, all);
}

std::size_t chosenParEntry(const std::vector<Block>& blocks, const fs::path& origin,
                           const std::string& wanted) {
    const EntryNames labels = labelsOf(blocks, &Block::name);
    if (const auto index = labels.find(wanted)) {
        return *index;
    }
    std::vector<std::size_t> julias;
    std::vector<std::size_t> usable;
    std::set<std::string> types;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const std::string type = ParEntry::of(blocks[index]).type();
        types.insert(type);
        if (isKnownParType(type)) {
            (type == "julia" ? julias : usable).push_back(index);
        }
    }
    usable.insert(usable.begin(), julias.begin(), julias.end());
    if (usable.empty()) {
        throw InputError(
            fmt::format("{} has only entries of type {}, which juliascope does not draw",
                        origin.string(), fmt::join(types, ", ")));
    }
    // A lone Julia set is the one to open, whatever else there is.
    if (wanted.empty() && (julias.size() == 1 || usable.size() == 1)) {
        return usable.front();
    }
    labels.refuse(origin.string(), wanted, "--entry", usable);
}

std::vector<Block> parEntriesIn(std::vector<Block> blocks, const fs::path& origin) {
    std::erase_if(blocks, std::not_fn(isParEntry));
    if (blocks.empty()) {
        throw InputError(origin.string() + " has no Fractint entries");
    }
    return blocks;
}

Opened openParBlock(const Block& block, const fs::path& origin, FormulaFinder& formulas,
                    const Scene& base) {
    return importNamed(fmt::format("{}:{}: {}", origin.string(), block.line, block.name()), [&] {
        if (!block.closed) {
            throw InputError("no } closes it");
        }
        Import import = importParEntry(ParEntry::of(block), origin, formulas, base);
        const std::string credit = block.name() + '\n' + block.comments();
        import.set("credit",
                   credit.substr(0, letterEnd(credit, std::min(credit.size(), longestCredit - 4))));
        return import;
    });
}

}  // namespace

Collection collectParEntries(std::string_view text, const fs::path& origin) {
    const std::vector<Block> all = blocksOf(text);
    std::vector<Block> blocks = parEntriesIn(all, origin);
    std::vector<Collection::Entry> entries = entriesOf(blocks, labelsOf(blocks, &Block::name));
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const ParEntry entry = ParEntry::of(blocks[index]);
        entries[index].kind = entry.type() == "formula" ? entry.word("formulaname") : entry.type();
    }
    return {origin, std::move(entries),
            [blocks = std::move(blocks), origin,
             formulas = std::make_shared<FormulaFinder>(origin, all)](std::size_t index,
                                                                      const Scene& base) {
                return openParBlock(blocks.at(index), origin, *formulas, base);
            }};
}

Collection collectFormulas(std::string_view text, const fs::path& origin) {
    std::vector<Block> blocks = formulasIn(text, origin);
    return {origin, entriesOf(blocks, labelsOf(blocks, &Block::formulaName)),
            [blocks = std::move(blocks), origin](std::size_t index, const Scene& base) {
                return importFormula({origin, blocks.at(index)}, base).finish(origin.string());
            }};
}

Opened importFractint(std::string_view text, const fs::path& origin, const OpenOptions& options) {
    const std::vector<Block> all = blocksOf(text);
    const std::vector<Block> blocks = parEntriesIn(all, origin);
    FormulaFinder formulas(origin, all);
    return openParBlock(blocks[chosenParEntry(blocks, origin, options.entry)], origin, formulas,
                        options.base);
}

Opened importFractintFormula(std::string_view text, const fs::path& origin,
                             const OpenOptions& options) {
    const std::vector<Block> blocks = formulasIn(text, origin);
    const std::size_t index = chosenIndex(labelsOf(blocks, &Block::formulaName), blocks.size(),
                                          origin, options.entry, "--entry");
    return importFormula({origin, blocks[index]}, options.base).finish(origin.string());
}

Formula readFractintFormula(const fs::path& path, const std::string& entry) {
    const std::vector<Block> blocks = formulasIn(readImportedText(path), path);
    const std::size_t index = chosenIndex(labelsOf(blocks, &Block::formulaName), blocks.size(),
                                          path, entry, "--formula-entry");
    return formulaOfBlock({path, blocks[index]});
}

}  // namespace juliascope
