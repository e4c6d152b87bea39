#include "viewer/jobs/entry_opener.hpp"

#include <algorithm>

#include "render/scene_limits.hpp"

namespace juliascope {

bool EntryOpener::update(EntryBrowser& browser, const Device& device) {
    bool hasNews = false;
    for (Result& result : worker_.take()) {
        if (result.collection == browser.collection) {
            browser.tiles[result.index] = std::move(result.tile);
            hasNews = true;
        }
    }
    if (!browser.wanted.empty() && (posted_.collection != browser.collection ||
                                    !std::ranges::includes(posted_.indices, browser.wanted))) {
        posted_ = {browser.collection, browser.wanted, browser.base, device.hasDouble};
        worker_.post(posted_);
    }
    return hasNews;
}

void EntryOpener::openAll(const Job& job) {
    for (const std::size_t index : job.indices) {
        worker_.yield();
        Result result{job.collection, index};
        try {
            Opened opened = job.collection->open(index, job.base);
            requireArithmetic(opened.scene, job.hasDouble);
            result.tile.opened = std::move(opened);
        } catch (const InputError& error) {
            result.tile.problem = error.what();
        }
        worker_.deliver(std::move(result));
    }
}

}  // namespace juliascope
