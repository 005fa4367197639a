// What a game does to push bodies. Everything is in world space; static bodies ignore it all.
#pragma once

#include "world/state/world.hpp"

namespace nwphx {

void addForce(World& world, BodyId id, const Vec3& force);
void addTorque(World& world, BodyId id, const Vec3& torque);
void addForceAt(World& world, BodyId id, const Vec3& force, const Vec3d& point);
inline void clearForces(World& world, BodyId id) {
    world.bodies[id].forces.accumulated = {};
}

/// Applies, at once, the impulse at `point` that changes that point's velocity by `change`.
void changeVelocityAt(World& world, BodyId id, const Vec3d& point, const Vec3& change);

/// Adds momentum at once; `angular` is about the centre of mass.
void applyImpulse(World& world, BodyId id, const Vec3d& linear, const Vec3d& angular);

/// Pulls each centre of mass within `radius` with `constant + inverse / d + inverseSquare / d^2`.
struct Magnet {
    Vec3d point;
    float radius;
    float constant;
    float inverse;
    float inverseSquare;
    float cap;  ///< on the size of the force, if positive
};

/// Acts for the next step.
void magnetize(World& world, const Magnet& magnet);

}  // namespace nwphx
