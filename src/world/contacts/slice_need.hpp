// Collision is planned along straight lines, with anchors and normals that stay put. Where that is too rough
// for a whole step, the step is cut into slices: see step/slicer.hpp. These say into how many.
#pragma once

#include <span>

#include "world/state/world.hpp"

namespace nwphx {

/// Where a pair was nearest when its manifolds were last found.
struct FormerContact {
    Vec3d offset;
    std::span<const PersistentManifold> manifolds;
};

/// For a contact that has manifolds, from its bodies' predicted motion.
float slicesForContact(const Contact& contact, const FormerContact& former, const Body& a, const Body& b);

/// For a body that constraints hold: their torque and its gyroscopic torque take turns once in each slice.
float slicesForGyroscope(const Body& body, float seconds);

/// For a body that its joints have moved by `delta`, which may be farther than collision has looked.
float slicesForSurprise(const Body& body, const Vec3& deltaPosition, const Quat& deltaRotation);

}  // namespace nwphx
