#pragma once

#include "base/pose.hpp"
#include "shapes/material_id.hpp"
#include "shapes/shape.hpp"

namespace nwphx {

/// Chooses, by their materials, the triangles of B that A collides with. Those of `bodyMaterial` are asked
/// about too.
class TriangleFilter {
public:
    [[nodiscard]] virtual bool accepts(MaterialId material) const = 0;

protected:
    ~TriangleFilter() = default;
};

struct ShapePair {
    const Shape& a;  ///< a solid
    WorldPose poseA;
    const Shape& b;
    WorldPose poseB;
    Vec3 motion;                             ///< the translation of A relative to B in the coming step
    const TriangleFilter* filter = nullptr;  ///< none accepts all
};

}  // namespace nwphx
