// What only some bodies have. The world keeps it apart from them, so that the others pay nothing for it.
#pragma once

#include <optional>
#include <vector>

#include "world/body.hpp"

namespace nwphx {

struct Kinematic {
    WorldPose goal;                       ///< where the game has put it
    std::optional<double> secondsToGoal;  ///< none for the end of the next step
    bool coasts = false;                  ///< moves at its body's velocity, and not toward the goal
    bool stepped = false;
    Twist velocity;  ///< in the last step
    Twist gain;      ///< of velocity, from the step before that
    WorldPose next;  ///< at the end of the step under way
};

struct Trigger {
    /// A body that is near, as it was last seen.
    struct Visitor {
        BodyId body;
        std::int32_t tag;
        WorldPose pose;
        float reach;  ///< tells a character that has crouched
        bool inside = false;
        bool passed = false;  ///< right through, within the last step
    };

    BodyId body = BodyId::None;
    WorldPose pose;                 ///< as last seen
    std::vector<Visitor> visitors;  ///< in order of tag
};

/// What a character stands on.
struct Foothold {
    BodyId body = BodyId::None;
    std::int32_t tag = 0;
    MaterialId material = 0;
    Vec3 normal = Vec3::Zero();  ///< of the ground; at the edge of a step, of its top
    float upness = 1;            ///< the Y of the steepest normal of touch that bears the character
    float height = 0;            ///< of the touch, over the feet
    float risingSpeed = 0;
    Vec3d feet = Vec3d::Zero();  ///< where they were when it was found
};

struct Character {
    /// Off the cosine, so that a slope of just the greatest angle counts, and level ground always does.
    static constexpr float slopeTolerance = 1e-4F;

    float radius = 0;
    float height = 0;
    float stepHeight = 0;
    float slopeCosine = 0.642788F - slopeTolerance;  ///< 50 degrees
    float pushForce = 0;
    Vec3 walk = Vec3::Zero();    ///< the level velocity that the game wants
    Vec3 stride = Vec3::Zero();  ///< the velocity that came of it in the last step, besides the body's own
    float secondsStalled = 0;
    Foothold foothold{};
    Vec3d start = Vec3d::Zero();  ///< of the step under way
    Vec3 move = Vec3::Zero();     ///< its walk in that step
};

}  // namespace nwphx
