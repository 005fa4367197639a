// The narrow phase between two convex shapes at fixed poses. Everything is in the frame of shape A.
#pragma once

#include <array>

#include "base/pose.hpp"
#include "collision/convex/contact_reach.hpp"
#include "collision/manifold.hpp"
#include "shapes/convex.hpp"

namespace nwphx {

using Corners = std::array<Vec3, 3>;

/// The manifold on the axis of minimum penetration or maximum separation. It includes the closest or deepest
/// point, and other points up to a separation of `margin`. False where the shapes are farther apart than
/// that.
bool collideConvex(const Convex& a, const Convex& b, const Pose& poseOfB, float margin, Manifold& manifold);

/// The same for shapes that move. Where it returns false, it sets `clearance` to a distance that they are at
/// least apart.
bool collideConvex(const Convex& a, const Convex& b, const Pose& poseOfB, const ContactReach& reach,
                   Manifold& manifold, float& clearance);

/// The same with a triangle as a flat, two-sided convex shape. Its face wins a near tie against an edge.
bool collideTriangle(const Convex& a, const Corners& triangle, float margin, Manifold& manifold);

/// The same on a given axis, the triangle's unit `normal`: the points of A's lowest feature that lie over the
/// triangle, however deep. False where there are none within `margin`.
bool collideTriangleFace(const Convex& a, const Corners& triangle, const Vec3& normal, float margin,
                         Manifold& manifold);

/// The same with the half-space where `normal . x < offset`.
bool collideHalfSpace(const Convex& a, const Vec3& normal, float offset, float margin, Manifold& manifold);

}  // namespace nwphx
