#pragma once

#include "shapes/shape.hpp"

namespace nwphx {

/// The solid that a list of triangles encloses, as a compound that keeps the mesh. Where that solid is
/// convex, or there is none, the hull of the corners. They are finite, and there is at least one.
ShapePtr makeMeshShape(std::span<const Vec3> corners);

}  // namespace nwphx
