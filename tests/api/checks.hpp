#pragma once

#include <fstream>
#include <sstream>

#include "support/fixture.hpp"

namespace nwphx::test {

inline constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();

/// CHECK_THAT(takeError(), names("phBodySetMass", "mass is negative"))
inline auto names(const std::string& command, const std::string& cause) {
    return Catch::Predicate<std::string>(
        [=](const std::string& error) {
            return error.starts_with(command + ": ") && error.find(cause) != std::string::npos;
        },
        "is an error of " + command + " that says: " + cause);
}

/// All that the getters say of a body.
inline std::vector<float> stateOf(int body) {
    std::vector<float> state{phBodyGetMass(body), static_cast<float>(phBodyGetSleep(body)),
                             static_cast<float>(phBodyGetMat(body))};
    for (const auto getter : {position, angles, velocity, omega, moments, massCentre}) {
        const Vec3 value = getter(body);
        state.insert(state.end(), {value.x(), value.y(), value.z()});
    }
    return state;
}

inline std::vector<std::string> linesOfFile(const std::string& path) {
    std::ifstream file(path);
    std::vector<std::string> lines;
    for (std::string line; std::getline(file, line);) lines.push_back(line);
    return lines;
}

/// A unit cube that has fallen asleep by itself on the floor.
inline int sleepingCube(float x = 0) {
    const int cube = cubeAt({x, 0.5F, 0});
    REQUIRE(stepUntilAsleep(cube));
    return cube;
}

}  // namespace nwphx::test
