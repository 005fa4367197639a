// What only some bodies have. The world keeps it apart from them, so that the others pay nothing for it.
#pragma once

#include <optional>
#include <vector>

#include "world/state/body.hpp"

namespace nwphx {

struct Kinematic {
    WorldPose target;                       ///< where the game has put it
    std::optional<double> secondsToTarget;  ///< none for the end of the next step
    bool coasts = false;                    ///< moves at its body's velocity, and not toward the target
    bool stepped = false;
    Twist velocity;       ///< in the last step
    Twist deltaVelocity;  ///< from the step before that
    WorldPose next;       ///< at the end of the step under way
};

/// A sensor.
struct Trigger {
    /// A body whose AABB overlaps, as it was last seen.
    struct Overlap {
        BodyRef body;
        WorldPose pose;
        float outerRadius;  ///< tells a character that has crouched
        bool inside = false;
        bool passed = false;  ///< right through, within the last step
    };

    BodyId body = BodyId::None;
    WorldPose pose;                 ///< as last seen
    std::vector<Overlap> overlaps;  ///< in order of handle
};

/// What a character stands on.
struct Foothold {
    BodyRef body{};
    MaterialId material = 0;
    Vec3 normal = Vec3::Zero();  ///< of the ground; at the edge of a step, of its top
    float contactNormalY = 1;    ///< of the steepest contact normal that bears the character
    float height = 0;            ///< of the contact, over the feet
    float risingSpeed = 0;
    Vec3d feet = Vec3d::Zero();  ///< where they were when it was found
};

struct Character {
    float radius = 0;
    float height = 0;
    float stepHeight = 0;
    float slopeCosine = tuning::defaultSlopeCosine - tuning::slopeCosineTolerance;
    float pushForce = 0;
    Vec3 walk = Vec3::Zero();    ///< the level velocity that the game wants
    Vec3 stride = Vec3::Zero();  ///< the velocity that came of it in the last step, besides the body's own
    float secondsStalled = 0;
    Foothold foothold{};
    Vec3 move = Vec3::Zero();  ///< its walk in the step under way
};

}  // namespace nwphx
