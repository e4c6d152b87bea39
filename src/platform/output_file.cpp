#include "platform/output_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <mutex>
#include <random>
#include <set>
#include <system_error>

namespace juliascope {

namespace {

/// Static, as it serves a process that is ending, on whichever thread notices that.
struct Unfinished {
    std::mutex mutex;
    std::set<fs::path> paths;
};

Unfinished& unfinished() {
    static Unfinished files;
    return files;
}

}  // namespace

OutputFile::OutputFile(fs::path path, Old old, Sync sync)
    : path_(std::move(path)), old_(old), sync_(sync) {
    std::error_code error;
    const fs::file_status replaced =
        old == Old::Replace ? fs::status(path_, error) : fs::file_status();
    if (error && error != std::errc::no_such_file_or_directory) {
        fail(error.value());
    }
    if (fs::exists(replaced)) {
        if (!fs::is_regular_file(replaced)) {
            fail(fs::is_directory(replaced) ? EISDIR : ENOTSUP);
        }
        if (access(path_.c_str(), W_OK) != 0) {
            fail(errno);
        }
        path_ = fs::canonical(path_);  // Replace what a link points to, not the link.
    }
    temporary_ =
        path_.parent_path() / fmt::format(".juliascope-{:08x}.part", std::random_device()());
    file_.reset(std::fopen(temporary_.c_str(), "wbx"));
    if (!file_) {
        fail(errno);
    }
    if (fs::exists(replaced)) {
        fs::permissions(temporary_, replaced.permissions(), error);
    }
    const std::scoped_lock lock(unfinished().mutex);
    unfinished().paths.insert(temporary_);
}

OutputFile::~OutputFile() {
    std::error_code ignored;
    fs::remove(temporary_, ignored);
    const std::scoped_lock lock(unfinished().mutex);
    unfinished().paths.erase(temporary_);
}

void OutputFile::removeUnfinished() {
    const std::scoped_lock lock(unfinished().mutex);
    for (const fs::path& path : unfinished().paths) {
        std::error_code ignored;
        fs::remove(path, ignored);
    }
}

void OutputFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
        fail(errno);
    }
}

void OutputFile::commit() {
    if (std::fflush(file_.get()) != 0) {
        fail(errno);
    }
    // EINVAL is a file system that has no such thing.
    if (sync_ == Sync::Wait && fsync(fileno(file_.get())) != 0 && errno != EINVAL) {
        fail(errno);
    }
    path_ = old_ == Old::Keep ? unusedPath(path_) : path_;
    if (std::fclose(file_.release()) != 0 || std::rename(temporary_.c_str(), path_.c_str()) != 0) {
        fail(errno);
    }
}

void OutputFile::fail(int error) const {
    throw std::system_error(error, std::generic_category(), "cannot write " + path_.string());
}

void writeFile(const fs::path& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace juliascope
