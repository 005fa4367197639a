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

/// How A rotates in the coming step.
struct Spin {
    Vec3 rotation = Vec3::Zero();  ///< a rotation vector
    Vec3 centre = Vec3::Zero();    ///< in A's frame
    float margin = 0;              ///< the part of the speculative margin that allows for it
};

struct ShapePair {
    const Shape& a;  ///< a solid
    WorldPose poseA;
    const Shape& b;
    WorldPose poseB;
    Vec3 motion;                             ///< the translation of A relative to B in the coming step
    const TriangleFilter* filter = nullptr;  ///< none accepts all
    Spin spin{};
};

}  // namespace nwphx
