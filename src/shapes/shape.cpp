#include "shapes/shape.hpp"

#include <cassert>

#include "shapes/tuning.hpp"

namespace nwphx {
namespace {

struct ShapeExtent {
    Aabb bounds;
    float innerRadius;
    float outerRadius;
};

ShapeExtent extentOfBounds(const Aabb& bounds) {
    const Vec3d furthest = bounds.max().cwiseMax(-bounds.min()).cast<double>();
    return {bounds, infinity, static_cast<float>(furthest.norm())};
}

struct MeasureShape {
    ShapeExtent operator()(const NullShape& /*null*/) const { return extentOfBounds(Aabb(Vec3::Zero())); }
    ShapeExtent operator()(const Floor& /*floor*/) const {
        return extentOfBounds({Vec3::Constant(-tuning::unboundedExtent),
                               Vec3(tuning::unboundedExtent, 0, tuning::unboundedExtent)});
    }
    ShapeExtent operator()(const Convex& convex) const {
        return {boundsOf(convex), innerRadiusOf(convex), outerRadiusOf(convex)};
    }
    ShapeExtent operator()(const Compound& compound) const {
        ShapeExtent extent = extentOfBounds(compound.bounds());
        float partsRadius = 0;
        for (const Part& part : compound.parts()) {
            extent.innerRadius = std::min(extent.innerRadius, innerRadiusOf(*part.convex));
            partsRadius = std::max(partsRadius, part.pose.position.norm() + outerRadiusOf(*part.convex));
        }
        extent.outerRadius = std::min(extent.outerRadius, partsRadius);
        return extent;
    }
    ShapeExtent operator()(const Level& level) const {
        return extentOfBounds(level.bounds().isEmpty() ? Aabb(Vec3::Zero()) : level.bounds());
    }
    ShapeExtent operator()(const Terrain& terrain) const { return extentOfBounds(terrain.bounds()); }
};

}  // namespace

ShapePtr makeShape(Shape::Geometry geometry) {
    const ShapeExtent extent = std::visit(MeasureShape(), geometry);
    assert(!extent.bounds.isEmpty());
    return std::make_shared<const Shape>(
        Shape{std::move(geometry), extent.bounds, extent.innerRadius, extent.outerRadius});
}

}  // namespace nwphx
