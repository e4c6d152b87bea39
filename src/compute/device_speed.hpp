#pragma once

#include "compute/program_library.hpp"

namespace juliascope {

/// The rate of a kernel whose launches take `secondsFor` so many rounds. Other queues and the
/// compiler may hold a launch up, so launches grow until two in a row agree, and the best counts.
double roundsPerSecond(const std::function<double(int rounds)>& secondsFor);

/// Sets `Compute::speed` for a GPU, by timing a few launches of under a millisecond. What a driver
/// reports says little of that: a compute unit has from 8 to 128 lanes, and double runs at a half
/// to a sixty-fourth of the rate of float. False if its program is not built within `patience`.
///
/// A CPU has no watchdog, and is not measured.
bool measureSpeed(ProgramLibrary& programs, Precision precision, Seconds patience);

}  // namespace juliascope
