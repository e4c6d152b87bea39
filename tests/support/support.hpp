#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "compute/program_library.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"
#include "scene/scene.hpp"

namespace juliascope {

using testing::HasSubstr;
using Words = std::vector<std::string>;

class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] const fs::path& path() const { return path_; }
    std::string operator/(std::string_view name) const { return (path_ / name).string(); }

    /// Returns the new file's path.
    [[nodiscard]] std::string with(std::string_view name, std::string_view content) const;

    [[nodiscard]] Words names() const;

private:
    fs::path path_;
};

/// JULIASCOPE_TEST_DEVICE, as `--device` takes it.
std::string testDeviceName();
ProgramLibrary& testPrograms();

/// The default scene at a density of 1, with settings as flags give them, such as {"seed", "i"}.
Scene sceneWith(std::initializer_list<std::pair<std::string_view, std::string>> settings);

struct Finished {
    int status = 0;
    std::string output;
    std::string errors;
};
Finished run(const Words& command);

fs::path besideTests(const char* program);

/// The command for the program under test, on the test device. `environment` is for env(1).
Words juliascopeCommand(const Words& arguments, const Words& environment = {});
Finished runJuliascope(const Words& arguments, const Words& environment = {});

Words operator+(Words first, const Words& second);

struct Picture {
    Size size;
    std::string rgb;  ///< With alpha too, if the file has that.
};
Picture readPng(const fs::path& path, int bitDepth = 8);

/// Between the 8-bit levels of two pictures. 256 if their sizes differ.
int largestDifference(std::string_view a, std::string_view b);
double meanDifference(std::string_view a, std::string_view b);

/// Polls until `condition` holds, and gives up after a time that only a hang would take.
bool eventually(const std::function<bool()>& condition);

/// The message of the InputError that `attempt` throws, or "accepted".
std::string refusal(const std::function<void()>& attempt);

}  // namespace juliascope
