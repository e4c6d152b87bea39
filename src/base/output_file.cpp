#include "base/output_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>

namespace juliascope {

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
    std::error_code error;
    const fs::file_status old = fs::status(path_, error);
    if (fs::exists(old)) {
        if (!fs::is_regular_file(old)) {
            fail(fs::is_directory(old) ? EISDIR : ENOTSUP);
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
    if (fs::exists(old)) {
        fs::permissions(temporary_, old.permissions(), error);
    }
}

OutputFile::~OutputFile() {
    std::error_code ignored;
    fs::remove(temporary_, ignored);
}

void OutputFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
        fail(errno);
    }
}

void OutputFile::commit() {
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
