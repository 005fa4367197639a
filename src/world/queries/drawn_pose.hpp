#pragma once

#include "world/state/world.hpp"

namespace nwphx {

/// Interpolation: after an update a body is drawn one step in the past, between its last two poses.
WorldPose interpolatedPose(const World& world, const Body& body);

inline WorldPose drawnPose(const World& world, BodyId id) {
    return world.clock.interpolates ? interpolatedPose(world, world.bodies[id]) : world.bodies[id].state.pose;
}

}  // namespace nwphx
