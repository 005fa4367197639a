// The solid that stands for each convex shape.
#pragma once

#include "collision/flat_solids.hpp"
#include "collision/round_solids.hpp"

namespace nwphx {

inline CapsuleSolid solidOf(const Sphere& sphere, const Placement& at) {
    return {{sphere.radius, 0}, at};
}
inline CapsuleSolid solidOf(const Capsule& capsule, const Placement& at) {
    return {capsule, at};
}
inline FrustumSolid solidOf(const Cylinder& cylinder, const Placement& at) {
    return {cylinder.radius, cylinder.radius, cylinder.halfHeight, at};
}
inline FrustumSolid solidOf(const Cone& cone, const Placement& at) {
    return {cone.radius, 0, cone.halfHeight, at};
}
inline EllipsoidSolid solidOf(const Ellipsoid& ellipsoid, const Placement& at) {
    return {ellipsoid, at};
}
inline HullSolid solidOf(const Hull& hull, const Placement& at) {
    return {hull, at};
}

/// Returns `use(solid)`. The solid refers to `convex` and `placement`.
template <class Use>
auto withSolid(const Convex& convex, const Placement& placement, const Use& use) {
    return std::visit([&](const auto& shape) { return use(solidOf(shape, placement)); }, convex);
}

}  // namespace nwphx
