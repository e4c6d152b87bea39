#pragma once

#include "base/worker.hpp"
#include "compute/device.hpp"
#include "viewer/state/entry_browser.hpp"

namespace juliascope {

/// Opens the entries that a browser wants, in the background.
class EntryOpener {
public:
    EntryOpener() : worker_([this](const Job& job) { openAll(job); }) {}

    /// True if the browser has new tiles. An entry that the device cannot draw gets a problem.
    bool update(EntryBrowser& browser, const Device& device);
    [[nodiscard]] bool underWay() const { return !worker_.idle(); }

private:
    struct Job {
        std::shared_ptr<const Collection> collection;
        std::vector<std::size_t> indices;
        Scene base;
        bool hasDouble = false;
    };
    struct Result {
        std::shared_ptr<const Collection> collection;
        std::size_t index = 0;
        EntryBrowser::Tile tile;
    };

    void openAll(const Job& job);

    Job posted_;
    Worker<Job, Result> worker_;  // Last, so that it ends first.
};

}  // namespace juliascope
