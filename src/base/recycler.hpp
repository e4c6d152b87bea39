#pragma once

#include <algorithm>
#include <memory>
#include <vector>

namespace juliascope {

/// Hands out things that are slow to make, and hands them out again once nobody holds them.
template <typename Item>
class Recycler {
public:
    /// When it has to make one, it keeps at most `spares` of those that nobody holds.
    explicit Recycler(std::size_t spares) : spares_(spares) {}

    /// One for which `fits` is true, or else the shared_ptr that `make` returns.
    template <typename Fits, typename Make>
    std::shared_ptr<Item> take(Fits fits, Make make) {
        for (const std::shared_ptr<Item>& item : items_) {
            if (isSpare(item) && fits(*item)) {
                return item;
            }
        }
        keepSpares(spares_);
        return items_.emplace_back(make());
    }

    /// The oldest go first.
    void keepSpares(std::size_t count) {
        auto surplus = std::ranges::count_if(items_, isSpare) - static_cast<std::ptrdiff_t>(count);
        std::erase_if(items_, [&](const auto& item) { return isSpare(item) && surplus-- > 0; });
    }

    [[nodiscard]] const std::vector<std::shared_ptr<Item>>& all() const { return items_; }

private:
    static bool isSpare(const std::shared_ptr<Item>& item) { return item.use_count() == 1; }

    std::size_t spares_;
    std::vector<std::shared_ptr<Item>> items_;
};

}  // namespace juliascope
