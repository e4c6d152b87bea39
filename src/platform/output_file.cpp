#include "platform/output_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <mutex>
#include <random>
#include <set>

#include "platform/disk.hpp"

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
    if (error != std::errc::no_such_file_or_directory) {
        check(error);
    }
    if (fs::exists(replaced)) {
        if (!fs::is_regular_file(replaced)) {
            check(std::make_error_code(fs::is_directory(replaced) ? std::errc::is_a_directory
                                                                  : std::errc::not_supported));
        }
        check(writeProtection(path_));
        path_ = resolved(path_);  // Replace what a link points to, not the link.
    }
    temporary_ =
        path_.parent_path() / fmt::format(".juliascope-{:08x}.part", std::random_device()());
    file_ = openBinary(temporary_, Opening::WriteNew, error);
    check(error);
    if (fs::exists(replaced)) {
        fs::permissions(temporary_, replaced.permissions(), error);
    }
    const std::scoped_lock lock(unfinished().mutex);
    unfinished().paths.insert(temporary_);
}

OutputFile::~OutputFile() {
    file_.reset();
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
    require(std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size());
}

void OutputFile::commit() {
    require(std::fflush(file_.get()) == 0);
    if (sync_ == Sync::Wait) {
        check(waitForDisk(file_));
    }
    path_ = old_ == Old::Keep ? unusedPath(path_) : path_;
    require(std::fclose(file_.release()) == 0);
    check(renameOver(temporary_, path_));
}

void OutputFile::check(const std::error_code& error) const {
    if (error) {
        throw std::system_error(error, "cannot write " + path_.string());
    }
}

void OutputFile::require(bool succeeded) const {
    if (!succeeded) {
        check({errno != 0 ? errno : EIO, std::generic_category()});
    }
}

void writeFile(const fs::path& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace juliascope
