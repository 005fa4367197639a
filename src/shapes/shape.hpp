// What a body is made of. Shapes are immutable and shared between bodies.
#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "shapes/compound.hpp"
#include "shapes/convex.hpp"
#include "shapes/mesh/level.hpp"
#include "shapes/mesh/terrain.hpp"
#include "shapes/ray.hpp"

namespace nwphx {

/// Collides with nothing.
struct NullShape {};

/// Endless, and solid below y = 0.
struct Floor {};

struct Shape {
    using Geometry = std::variant<NullShape, Floor, Convex, Compound, Level, Terrain>;

    Geometry geometry;
    Aabb bounds;        ///< local. A null shape's is a point; the floor's and a terrain's extend far below
    float innerRadius;  ///< of the thinnest convex part; infinite for a null shape, floor, level or terrain
    float outerRadius;  ///< of a ball about the local origin that holds the shape

    template <class Kind>
    [[nodiscard]] bool is() const {
        return std::holds_alternative<Kind>(geometry);
    }

    /// Only solids have volume, and only they and null shapes can be dynamic.
    [[nodiscard]] bool isSolid() const { return is<Convex>() || is<Compound>(); }
};

using ShapePtr = std::shared_ptr<const Shape>;

ShapePtr makeShape(Shape::Geometry geometry);

/// The first hit, in the shape's frame. A ray ignores a solid that it starts inside, and back faces.
std::optional<RayHit> castRay(const Shape& shape, const Ray& ray);

}  // namespace nwphx
