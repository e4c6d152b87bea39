#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compute/opencl.hpp"

namespace juliascope {

struct Device {
    int index = 0;  ///< As `devices` lists it.
    cl::Device handle;
    cl::Platform platform;
    std::string name;
    std::string platformName;
    std::string driverVersion;
    std::string extensions;
    bool isCpu = false;
    bool isDiscrete = false;  ///< A GPU with memory of its own.
    bool hasDouble = false;
    bool hasImages = false;
    int computeUnits = 1;
    int megahertz = 0;
    int maxImageSide = 0;

    [[nodiscard]] bool has(std::string_view extension) const;
};

/// A guess from what the drivers report; nothing is measured.
bool isFaster(const Device& one, const Device& other);

/// Every device of every driver. Says what to install if there is none.
std::vector<Device> listDevices();

/// The devices that `wanted` names and that can draw, best first: GPUs before CPUs. `wanted` is an
/// index, part of a name, or empty for all. Never empty.
std::vector<Device> candidateDevices(std::string_view wanted);

}  // namespace juliascope
