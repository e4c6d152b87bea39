#pragma once

#include <optional>
#include <string>
#include <vector>

namespace juliascope {

/// The labels by which the entries of a file are chosen. A label is the entry's name, but entries
/// that share the name "a" are "a#1", "a#2" and so on. Case does not count.
class EntryNames {
public:
    explicit EntryNames(const std::vector<std::string>& names);

    [[nodiscard]] const std::string& operator[](std::size_t index) const { return labels_[index]; }
    /// The index of the entry with this label. An empty label finds none.
    [[nodiscard]] std::optional<std::size_t> find(const std::string& label) const;

    /// Throws InputError, which says why `wanted` chose none and lists those `offered`.
    [[noreturn]] void refuse(const std::string& origin, const std::string& wanted, const char* flag,
                             const std::vector<std::size_t>& offered) const;

private:
    std::vector<std::string> labels_;
};

}  // namespace juliascope
