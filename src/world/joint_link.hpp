#pragma once

#include "base/cloned.hpp"
#include "joints/joint.hpp"
#include "world/body.hpp"

namespace nwphx {

/// A joint in its place between two bodies. None stands for the world.
struct JointLink {
    Cloned<Joint> joint;
    BodyId a = BodyId::None;
    BodyId b = BodyId::None;
    WorldPose frameA;  ///< in A's body coordinates
    WorldPose frameB;
    JointMemory memory;
    bool collide = false;
    bool broken = false;   ///< holds nothing any more
    bool idle = false;     ///< is broken, or has a disabled body
    float breakForce = 0;  ///< 0 is no limit
    float breakTorque = 0;
    Urge heldUrge{};       ///< the mean over the time that the Clock has left over
    std::int32_t tag = 0;  ///< free to set: the owner's name for the joint

    [[nodiscard]] BodyId other(BodyId body) const { return body == a ? b : a; }
};

}  // namespace nwphx
