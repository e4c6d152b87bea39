#include "support/support.hpp"

#include <spng.h>

#include <cstdlib>
#include <numeric>
#include <random>
#include <thread>

#include "base/errors.hpp"
#include "formats/catalog.hpp"
#include "formats/native/scene_file.hpp"
#include "formats/outputs/png.hpp"
#include "formats/settings/settings.hpp"
#include "platform/output_file.hpp"

namespace juliascope {
namespace {

int levelDifference(char a, char b) {
    return std::abs(static_cast<unsigned char>(a) - static_cast<unsigned char>(b));
}

}  // namespace

TemporaryFolder::TemporaryFolder() {
    do {
        path_ = fs::temp_directory_path() /
                ("juliascope-test-" + std::to_string(std::random_device()()));
    } while (!fs::create_directory(path_));
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string TemporaryFolder::with(std::string_view name, std::string_view content) const {
    fs::create_directories((path_ / name).parent_path());
    writeFile(path_ / name, content);
    return *this / name;
}

Words TemporaryFolder::names() const {
    Words found;
    for (const auto& entry : fs::recursive_directory_iterator(path_)) {
        found.push_back(entry.path().lexically_relative(path_).generic_string());
    }
    std::ranges::sort(found);
    return found;
}

std::string testDeviceName() {
    const char* name = std::getenv("JULIASCOPE_TEST_DEVICE");
    return name != nullptr ? name : "";
}

ProgramLibrary& testPrograms() {
    // Never destroyed: at exit the driver may already be gone.
    // NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
    static auto& programs =
        *new ProgramLibrary(Compute(candidateDevices(testDeviceName()).front()));
    return programs;
}

Scene sceneWith(std::initializer_list<std::pair<std::string_view, std::string>> settings) {
    Scene scene = parseScene("version = 1", "sceneWith");
    for (const auto& [name, value] : settings) {
        findSetting(name)->apply(scene, value);
    }
    return scene;
}

Finished run(const Words& command) {
    Process process(command);
    const int status = process.wait();
    return {status, process.output(), process.errors()};
}

fs::path besideTests(const char* program) {
    return programPath().replace_filename(program).replace_extension(programPath().extension());
}

Words juliascopeCommand(const Words& arguments, const Words& environment) {
    const Words without{"devices", "find", "describe", "--device"};
    const bool takesDevice = std::ranges::find_first_of(arguments, without) == arguments.end();
    const Words device =
        takesDevice && !testDeviceName().empty() ? Words{"--device=" + testDeviceName()} : Words{};
    return Words{"env"} + environment + Words{besideTests("juliascope").string()} + arguments +
           device;
}

Finished runJuliascope(const Words& arguments, const Words& environment) {
    return run(juliascopeCommand(arguments, environment));
}

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Picture readPng(const fs::path& path, int bitDepth) {
    const std::string file = readFile(path);
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context(spng_ctx_new(0),
                                                                      spng_ctx_free);
    spng_set_png_buffer(context.get(), file.data(), file.size());
    spng_ihdr header{};
    EXPECT_EQ(spng_get_ihdr(context.get(), &header), 0);
    EXPECT_EQ(header.bit_depth, bitDepth);
    const Size size{static_cast<int>(header.width), static_cast<int>(header.height)};
    std::string rgb(
        size.area() * (header.color_type == SPNG_COLOR_TYPE_TRUECOLOR_ALPHA ? 4 : 3) * bitDepth / 8,
        '\0');
    EXPECT_EQ(spng_decode_image(context.get(), rgb.data(), rgb.size(), SPNG_FMT_PNG, 0), 0);
    return {size, rgb};
}

int largestDifference(std::string_view a, std::string_view b) {
    const auto larger = [](int x, int y) { return std::max(x, y); };
    return a.size() != b.size()
               ? 256
               : std::inner_product(a.begin(), a.end(), b.begin(), 0, larger, levelDifference);
}

double meanDifference(std::string_view a, std::string_view b) {
    return a.size() != b.size() ? 256
                                : std::inner_product(a.begin(), a.end(), b.begin(), 0.0,
                                                     std::plus(), levelDifference) /
                                      static_cast<double>(a.size());
}

bool eventually(const std::function<bool()>& condition) {
    for (const Stopwatch waited; waited.seconds() < 120;
         std::this_thread::sleep_for(Seconds(0.02))) {
        if (condition()) {
            return true;
        }
    }
    return false;
}

std::string refusal(const std::function<void()>& attempt) {
    try {
        attempt();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace juliascope
