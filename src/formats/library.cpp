#include "formats/library.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "formats/layer_table.hpp"
#include "formats/palette_table.hpp"
#include "formats/toml_text.hpp"
#include "platform/environment.hpp"
#include "platform/output_file.hpp"

namespace juliascope {
namespace {

template <typename Item>
struct Stored;

template <>
struct Stored<Palette> {
    static constexpr std::string_view key = "palette";
    static constexpr auto read = paletteFromTable;
    static constexpr auto format = formatPalette;
    static constexpr auto builtIn = findPalette;
};

template <>
struct Stored<Look> {
    static constexpr std::string_view key = "look";
    static constexpr auto read = lookFromTable;
    static constexpr auto format = formatLook;
    static constexpr auto builtIn = findLook;
};

}  // namespace

template <typename Item>
fs::path Library<Item>::usualFile() {
    return dataFolder() / fmt::format("{}s.toml", Stored<Item>::key);
}

template <typename Item>
Library<Item> Library<Item>::read(const fs::path& file) {
    Library library;
    if (std::error_code error; !fs::exists(file, error)) {
        return library;
    }
    const toml::table table = parseToml(readText(file), file.string());
    checkKeys(table, {Stored<Item>::key});
    const toml::node* list = table.get(Stored<Item>::key);
    if (list == nullptr) {
        return library;
    }
    if (!list->is_array_of_tables()) {
        refuseAt(list->source(), fmt::format("{0}: expected [[{0}]] tables", Stored<Item>::key));
    }
    for (const toml::node& item : *list->as_array()) {
        library.keep(Stored<Item>::read(*item.as_table()));
    }
    return library;
}

template <typename Item>
void Library<Item>::write(const fs::path& file) const {
    std::string text;
    for (const Item& item : items_) {
        text += fmt::format("[[{}]]\n{}\n", Stored<Item>::key, Stored<Item>::format(item));
    }
    // What could not be read back must not take the old file's place.
    parseToml(text, file.string());
    fs::create_directories(file.parent_path());
    writeFile(file, text);
}

template <typename Item>
const Item* Library<Item>::find(std::string_view name) const {
    const auto found = std::ranges::find(items_, lowercase(name),
                                         [](const Item& item) { return lowercase(item.name); });
    return found != items_.end() ? &*found : nullptr;
}

template <typename Item>
std::string Library<Item>::freeName(std::string_view wanted) const {
    const std::string stem(trimmed(wanted).empty() ? "custom" : trimmed(wanted));
    std::string name = stem;
    for (int number = 2; find(name) != nullptr || Stored<Item>::builtIn(name); ++number) {
        name = fmt::format("{} {}", stem, number);
    }
    return name;
}

template <typename Item>
void Library<Item>::keep(Item item) {
    if (std::ranges::count(items_, item) > 0) {
        return;
    }
    if (items_.size() >= mostItems) {
        throw InputError(
            fmt::format("the library is full, with {} {}s", mostItems, Stored<Item>::key));
    }
    item.name = freeName(item.name);
    items_.push_back(std::move(item));
}

template <typename Item>
void Library<Item>::replace(Item item) {
    if (const auto found = std::ranges::find(items_, item.name, &Item::name);
        found != items_.end()) {
        *found = std::move(item);
    }
}

template <typename Item>
void Library<Item>::rename(const std::string& name, const std::string& wanted) {
    if (const auto found = std::ranges::find(items_, name, &Item::name); found != items_.end()) {
        found->name.clear();
        found->name = freeName(wanted);
    }
}

template <typename Item>
void Library<Item>::remove(const std::string& name) {
    std::erase_if(items_, [&](const Item& item) { return item.name == name; });
}

template <typename Item>
void Library<Item>::move(const std::string& name, int places) {
    const auto found = std::ranges::find(items_, name, &Item::name);
    if (found != items_.end()) {
        const auto place =
            std::clamp(found - items_.begin() + places, std::ptrdiff_t{0}, std::ssize(items_) - 1);
        Item moved = std::move(*found);
        items_.erase(found);
        items_.insert(items_.begin() + place, std::move(moved));
    }
}

template class Library<Palette>;
template class Library<Look>;

}  // namespace juliascope
