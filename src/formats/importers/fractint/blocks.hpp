#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace juliascope {

/// `head { body }`, of which `.par` and `.frm` files are made.
struct Block {
    std::string head;
    std::string body;  ///< As it is written, with its comments.
    int line = 0;      ///< Of its opening brace.
    bool closed = false;

    /// The first word of its head.
    [[nodiscard]] std::string name() const;
    /// The same without `frm:`, and without what follows it in brackets.
    [[nodiscard]] std::string formulaName() const;
    /// Whether it is marked as a formula, as it must be in a `.par` file.
    [[nodiscard]] bool isMarkedFormula() const;
    /// One line for each, without the semicolons.
    [[nodiscard]] std::string comments() const;
};

/// Blocks named `comment` are left out, as is any text between the blocks. An opening brace always
/// starts a new one, so a block that is not closed spoils no other.
std::vector<Block> blocksOf(std::string_view text);

}  // namespace juliascope
