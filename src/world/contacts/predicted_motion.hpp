#pragma once

#include "world/state/feature.hpp"

namespace nwphx {

/// Works out an awake body's PredictedMotion from its damping and forces. On any thread.
void predictMotion(const World& world, Body& body, const StepContext& step);

/// The body's velocity after Newton's damping, which acts once in a step.
Twist dampedVelocity(const Body& body, float seconds);

/// A bound on the arc through which a rotation takes any point of a body. A log that rolls has a short one.
float longestArc(const Body& body, const Vec3& rotation);

/// The damped velocity for a step or a slice. Slices have had their damping before the first.
Twist startVelocityOf(const Body& body, const StepContext& step);

/// `omega` without the spin about an axis of symmetry, which changes nothing that collision sees.
Vec3 visibleSpin(const Body& body, const Vec3& omega);

/// Holds all that the body may meet in this step.
Aabb sweptAabbOf(const Body& body);

/// Whether two dynamic bodies come near in this step, by their swept AABBs and then their bounding spheres.
bool mayMeet(const Body& a, const Body& b);

/// How far the game has moved the static body B, at the centre of A, if that is less than A's diameter.
Vec3 displacementOf(const Body& a, const Body& b);

}  // namespace nwphx
