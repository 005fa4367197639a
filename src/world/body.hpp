#pragma once

#include <cstdint>
#include <optional>

#include "base/pose.hpp"
#include "shapes/shape.hpp"
#include "world/materials.hpp"

namespace nwphx {

enum class BodyId : std::uint32_t { None = UINT32_MAX };

struct Water {
    Vec3d point;  ///< on the surface
    Vec3 normal;  ///< unit, out of the water
    float density;
    float linearDamping;  ///< a rate per second when wholly submerged; not negative
    float angularDamping;

    bool operator==(const Water&) const = default;
};

struct SleepThreshold {
    float speed = 0.015F;
    float spin = 0.015F;  ///< radians a second
    int steps = 20;

    bool operator==(const SleepThreshold&) const = default;
};

enum class Activity : std::uint8_t {
    Awake,
    Asleep,   ///< fell asleep by itself; wakes at whatever could move it
    Frozen,   ///< put to sleep by the game; static to its neighbours until it is pushed or hit
    Outside,  ///< beyond the world's box
};

/// Read any member; change one through the functions of world/, unless it is marked as free to set.
struct Body {
    ShapePtr shape;
    WorldPose pose;                ///< of the local origin
    Vec3 velocity = Vec3::Zero();  ///< of the centre of mass
    Vec3 omega = Vec3::Zero();     ///< radians a second, in world axes

    float mass = 0;                             ///< 0 is static
    Vec3 massCentre = Vec3::Zero();             ///< in body coordinates
    Mat3d inertiaOverMass = Mat3d::Identity();  ///< in body axes; a moment of 0 locks its axis
    double volume = 0;

    MaterialId material = 0;
    Activity activity = Activity::Awake;
    bool feelsGravity = true;
    bool continuous = false;    ///< free to set
    bool visibleToRays = true;  ///< free to set
    std::int32_t tag = 0;       ///< free to set: the owner's name for the body

    [[nodiscard]] bool isStatic() const { return mass == 0; }
    [[nodiscard]] Vec3d centre() const { return pose * massCentre; }
    [[nodiscard]] Vec3 velocityAt(const Vec3d& point) const {
        return velocity + omega.cross((point - centre()).cast<float>());
    }
};

}  // namespace nwphx
