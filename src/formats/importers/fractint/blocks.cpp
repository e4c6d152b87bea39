#include "formats/importers/fractint/blocks.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formula/fractint/source.hpp"

namespace juliascope {
namespace {

class BlockSplitter {
public:
    void readLine(std::string_view line, int number) {
        for (;;) {
            const std::size_t mark = std::min(line.find_first_of("{};"), line.size());
            const char letter = mark < line.size() ? line[mark] : ';';
            const std::string_view before = line.substr(0, mark);
            if (isOpen_ && letter != '{') {
                blocks_.back().body +=
                    letter == '}' ? std::string(before) : std::string(line) + '\n';
                blocks_.back().closed = letter == '}';
                isOpen_ = letter != '}';
            }
            // A head may have a line of its own.
            head_ = trimmed(before).empty() ? head_ : trimmed(before);
            if (letter == ';') {
                return;
            }
            if (letter == '{') {
                blocks_.push_back({.head = std::string(head_), .line = number});
                isOpen_ = true;
            }
            head_ = {};
            line.remove_prefix(mark + 1);
        }
    }

    std::vector<Block> finish() {
        std::erase_if(blocks_, [](const Block& block) {
            return block.head.empty() || lowercase(block.name()) == "comment";
        });
        return std::move(blocks_);
    }

private:
    std::vector<Block> blocks_;
    std::string_view head_;
    bool isOpen_ = false;
};

}  // namespace

std::string Block::name() const {
    return std::string(wordsOf(head).front());
}

std::string Block::formulaName() const {
    const std::string word = name().substr(isMarkedFormula() ? fractint::prefix.size() : 0);
    return word.substr(0, word.find_first_of("(["));
}

bool Block::isMarkedFormula() const {
    return fractint::isSource(head);
}

std::string Block::comments() const {
    std::string all;
    for (const std::string_view row : split(body, '\n')) {
        const std::size_t begin = std::min(row.find_first_not_of(';', row.find(';')), row.size());
        if (const std::string_view words = trimmed(row.substr(begin)); !words.empty()) {
            all += (all.empty() ? "" : "\n") + std::string(words);
        }
    }
    return all;
}

std::vector<Block> blocksOf(std::string_view text) {
    // Such as the Ctrl-Z that ends a file of DOS, which may have been joined to another since.
    std::string plain(text);
    std::ranges::replace_if(
        plain,
        [](char letter) {
            return static_cast<unsigned char>(letter) < ' ' && letter != '\n' && letter != '\t';
        },
        ' ');
    BlockSplitter splitter;
    for (int number = 1; const std::string_view line : split(plain, '\n')) {
        splitter.readLine(line, number++);
    }
    return splitter.finish();
}

}  // namespace juliascope
