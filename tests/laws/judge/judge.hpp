// Plays a scene, and checks it against the laws.
#pragma once

#include <array>
#include <functional>
#include <limits>

#include "laws/scene/builder.hpp"

namespace nwphx::laws {

enum class Law : std::uint8_t { Energy, Momentum, Rest, Walls, Joints, Motion };

inline constexpr std::array lawNames{"energy", "momentum", "rest", "walls", "joints", "motion"};

inline const char* nameOf(Law law) {
    return lawNames[static_cast<int>(law)];
}

struct Violation {
    Law law;
    int steps;     ///< taken when the law was first broken
    double ratio;  ///< of the worst in the second after that, to what the law allows
    std::string what;
};

struct Trial {
    std::optional<Law> only{};  ///< leaves the other laws out

    /// Called after each step with the steps taken, so that a test can break a law on purpose.
    std::function<void(const Built&, int)> meddle{};

    /// Gives up on a scene that is still lawful after so many steps.
    int mostSteps = std::numeric_limits<int>::max();
};

/// The first law that the scene breaks, if any. Replaces the world.
std::optional<Violation> judge(const Scene& scene, const Trial& trial = {});

}  // namespace nwphx::laws
