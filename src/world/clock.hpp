// Fixed steps from real time, and the poses between them.
#pragma once

#include "world/world.hpp"

namespace nwphx {

void setClock(World& world, float step, float mostSeconds);

/// Takes the steps that fit into `seconds` and the time left over, and returns their number. What the game
/// has given for the next step acts for `seconds`. If memory runs out it throws, and the steps so far stand.
int advanceClock(World& world, float seconds);

/// For a plain step: from now on bodies are drawn where they are. `Clock::redrawn` lists those that were not.
void stopInterpolating(World& world);

/// Call once the bodies of `Clock::redrawn` have been drawn. Those that are on their way stay in it.
void noteDrawn(World& world);

WorldPose interpolatedPose(const World& world, const Body& body);

/// After an update, a body is drawn one step in the past, on the way between its last two poses.
inline WorldPose drawnPose(const World& world, BodyId id) {
    return world.clock.interpolates ? interpolatedPose(world, world.bodies[id]) : world.bodies[id].pose;
}

}  // namespace nwphx
