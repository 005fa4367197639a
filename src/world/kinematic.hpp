// A kinematic body is a static one that travels to where the game puts it. In a step in which it moves it is
// "driven", and the solver sees its velocity.
#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Switched off, a body with mass keeps its velocity.
void setKinematic(World& world, BodyId id, bool kinematic);

/// The body's pose as the game has last given it, which a kinematic one may not have reached yet.
inline const WorldPose& givenPose(const World& world, BodyId id) {
    return world.bodies[id].kinematic ? world.kinematics.at(id).goal : world.bodies[id].pose;
}

/// Sets a kinematic body's goal. False where it has no way to travel: it is new or disabled.
bool aimKinematic(World& world, BodyId id, const WorldPose& goal);
/// From now on a kinematic body moves at the velocity that the game sets.
void startCoasting(World& world, BodyId id);

/// Plans the flight of each kinematic body, and wakes what it touches.
void planDrives(World& world, float seconds);
/// Moves them. Does not allocate.
void finishDrives(World& world, float seconds);

inline bool isDriven(const World& world, BodyId id) {
    return !world.kinematics.empty() && id != BodyId::None && world.bodies[id].flight.driven;
}

/// The point at `lever` from a driven body's centre, as a body for the solver.
SolverBody driverAt(const Body& body, const Vec3& lever, int substeps, float seconds);

}  // namespace nwphx
