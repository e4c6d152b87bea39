#pragma once

namespace juliascope {

/// The last touches to a whole picture. Each is from -1 to 1, and keeps black and white as they
/// are.
struct Grade {
    double brightness = 0;
    double contrast = 0;
    double saturation = 0;

    bool operator==(const Grade&) const = default;
};

}  // namespace juliascope
