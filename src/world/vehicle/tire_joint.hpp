#pragma once

#include "world/bodies/joints.hpp"

namespace nwphx {

inline JointId tireJointId(const World& world, BodyId tire) {
    assert(world.bodies[tire].status.role == Role::Tire && world.bodies[tire].links.joints.size() == 1);
    return world.bodies[tire].links.joints.front();
}

/// `AnyWorld` is World, const or not.
template <class AnyWorld>
auto& tireJointOf(AnyWorld& world, BodyId tire) {
    return jointAs<TireJoint>(world, tireJointId(world, tire));
}

}  // namespace nwphx
