// The conditions that the scenes share, and the shapes and grounds that they are tried with.
#pragma once

#include <cstdint>
#include <functional>

#include "support/fixture.hpp"

namespace nwphx::test {

/// No floor, friction 0.5, restitution 0.
struct Stage : EmptyWorld {
    Stage() {
        phMatSetDefFriction(0.5F, 0.5F);
        phMatSetDefElasticity(0);
    }
};

/// No gravity or friction, restitution 1.
struct ElasticSpace : SpaceWorld {
    ElasticSpace() {
        phMatSetDefFriction(0, 0);
        phMatSetDefElasticity(1);
    }
};

/// Without damping or auto-sleep, so that neither can hide an error.
inline int lively(int body) {
    phBodySetAutoSleep(body, 0);
    return undamped(body);
}

/// Steps for `seconds`, and calls `watch` after each step.
inline void run(
    float seconds, const std::function<void()>& watch = [] {}, float stepLength = frameTime) {
    for (long i = std::lround(seconds / stepLength); i > 0; --i) {
        phWorldStep(stepLength);
        watch();
    }
}

inline float kineticEnergy(int body) {
    const Vec3 spin = axes(body).transpose() * omega(body);
    return 0.5F *
           (phBodyGetMass(body) * velocity(body).squaredNorm() + spin.dot(moments(body).cwiseProduct(spin)));
}

/// Numbers from -1 to 1, the same on every machine.
class Dice {
public:
    explicit Dice(std::uint32_t seed = 12345) : state_(seed) {}

    float operator()() {
        state_ = state_ * 1664525U + 1013904223U;
        return static_cast<float>(state_ >> 8U) / (1U << 23U) - 1;
    }

private:
    std::uint32_t state_;
};

enum class Ground : std::uint8_t { Plane, Box, Level, Terrain };

inline constexpr std::array<Ground, 4> allGrounds{Ground::Plane, Ground::Box, Ground::Level, Ground::Terrain};

inline const char* nameOf(Ground ground) {
    return std::array{"plane", "box", "level", "terrain"}[static_cast<int>(ground)];
}

/// A flat level of `cells` x `cells` squares about the origin.
inline int flatLevel(int cells, float cell, bool twoSided = false) {
    phLevelBuildBegin();
    for (int i = 0; i < cells * cells; ++i) {
        const Eigen::Vector3i square(i % cells - cells / 2, 0, i / cells - cells / 2);
        const auto corner = [&](int x, int z) -> Vec3 {
            return (square + Eigen::Vector3i(x, 0, z)).cast<float>() * cell;
        };
        addFace(corner(0, 0), corner(0, 1), corner(1, 1));
        addFace(corner(0, 0), corner(1, 1), corner(1, 0));
        if (!twoSided) continue;
        addFace(corner(0, 0), corner(1, 1), corner(0, 1));
        addFace(corner(0, 0), corner(1, 0), corner(1, 1));
    }
    return phLevelBuildEnd();
}

/// Flat ground at y = 0, `cells` cells wide about the origin. The plane starts a new world, with its
/// defaults.
inline int makeGround(Ground ground, int cells = 20, float cell = 1) {
    const float width = static_cast<float>(cells) * cell;
    if (ground == Ground::Box) return at({0, -cell, 0}, phBodyCreateBox(width, 2 * cell, width, 0));
    if (ground == Ground::Level) return flatLevel(cells, cell);
    if (ground == Ground::Terrain) {
        const std::vector<float> heights(square(static_cast<std::size_t>(cells) + 1));
        return at({-width / 2, 0, -width / 2}, phTerrainCreate(cells + 1, cell, heights.data()));
    }
    phWorldCreate(1);
    return floorHandle();
}

/// The same, with the Stage's materials on the plane too.
inline int stageGround(Ground ground, int cells = 20, float cell = 1) {
    const int body = makeGround(ground, cells, cell);
    phMatSetDefFriction(0.5F, 0.5F);
    phMatSetDefElasticity(0);
    return body;
}

}  // namespace nwphx::test
