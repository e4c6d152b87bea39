#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "base/errors.hpp"
#include "formats/library.hpp"
#include "scene/scene.hpp"
#include "viewer/state/notices.hpp"

namespace juliascope {

/// One of the user's libraries, as the window has it.
template <typename Item>
class Shelf {
public:
    using Edit = std::function<void(Library<Item>&)>;

    bool shown = false;
    std::string nextName;  ///< For the next one to be kept.

    [[nodiscard]] const Library<Item>& library() const { return library_; }

    /// It shows at once. The file gets it later, on top of what other windows have done to that.
    void edit(const Edit& change) {
        change(library_);
        edits_.push_back(change);
    }

    /// The same, but what is in its way becomes a notice.
    void edit(const Edit& change, Notices& notices) try {
        edit(change);
    } catch (const InputError& error) {
        notices.warn(error.what());
    }

    /// Whether the file should be read now: at first, when the shelf comes to show, and for edits.
    bool takeWishToRead() {
        const bool opens = !std::exchange(wasShown_, shown) && shown;
        return !std::exchange(wasRead_, true) || opens || !edits_.empty();
    }
    std::vector<Edit> takeEdits() { return std::exchange(edits_, {}); }

    /// What the file holds now.
    void update(Library<Item> saved) {
        library_ = std::move(saved);
        for (const Edit& change : edits_) {
            change(library_);
        }
    }

private:
    Library<Item> library_;
    std::vector<Edit> edits_;
    bool wasRead_ = false;
    bool wasShown_ = false;
};

/// The looks that the window offers.
struct Looks : Shelf<Look> {
    /// What they are previewed on. It does not follow the scene while that moves.
    Scene subject;
    /// The scene's latest style that is none of theirs, to go back to.
    std::optional<Style> own;
};

}  // namespace juliascope
