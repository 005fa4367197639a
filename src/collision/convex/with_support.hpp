// The support mapping of each convex shape.
#pragma once

#include "collision/convex/flat_supports.hpp"
#include "collision/convex/round_supports.hpp"

namespace nwphx {

inline CapsuleSupport supportOf(const Sphere& sphere, const Placement& at) {
    return {{sphere.radius, 0}, at};
}
inline CapsuleSupport supportOf(const Capsule& capsule, const Placement& at) {
    return {capsule, at};
}
inline FrustumSupport supportOf(const Cylinder& cylinder, const Placement& at) {
    return {cylinder.radius, cylinder.radius, cylinder.halfHeight, at};
}
inline FrustumSupport supportOf(const Cone& cone, const Placement& at) {
    return {cone.radius, 0, cone.halfHeight, at};
}
inline EllipsoidSupport supportOf(const Ellipsoid& ellipsoid, const Placement& at) {
    return {ellipsoid, at};
}
inline HullSupport supportOf(const Hull& hull, const Placement& at) {
    return {hull, at};
}

/// Returns `use(support)`. The mapping refers to `convex` and `placement`.
template <class Use>
auto withSupport(const Convex& convex, const Placement& placement, const Use& use) {
    return std::visit([&](const auto& shape) { return use(supportOf(shape, placement)); }, convex);
}

}  // namespace nwphx
