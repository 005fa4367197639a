#pragma once

#include <array>
#include <optional>
#include <set>

#include "fuzz/calls/script.hpp"

namespace nwphx::test {

/// A body's x, y, z, pitch, yaw, roll, speed and spin.
using Motion = std::array<double, 8>;

/// What came of playing a script.
struct Playback {
    std::string fault;             ///< the first, or nothing
    std::vector<double> readings;  ///< each result, and the bodies' motion after each step
    Script accepted;               ///< the calls that were not refused, up to the first step that failed
    std::optional<std::size_t> readingsAtFailedStep;
    std::vector<Motion> lastMotion;
    std::set<std::string> refusedCommands;
    int failedAllocations = 0;
    int contacts = 0;  ///< summed over bodies and steps
};

enum class OutOfMemory { GoOn, TryAgain };

/// Plays from no world and the default options, and leaves them so. It is a fault where a result is not
/// finite, a body is too fast, an error is unclear, a refusal does not give 0, or a failed step has moved a
/// body.
Playback play(const Script& script, OutOfMemory response = OutOfMemory::GoOn);

/// As `play`. It is also a fault where a second playing, without the refused calls, differs in any bit.
Playback playAndCompare(const Script& script, OutOfMemory response = OutOfMemory::GoOn);

/// A faulty script without the calls that its fault does not need.
Script shortened(Script script);

}  // namespace nwphx::test
