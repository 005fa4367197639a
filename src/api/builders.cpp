#include "api/builders.hpp"

#include "api/limits.hpp"
#include "base/pool.hpp"

namespace nwphx {
namespace {

/// The parts share the solid's geometry, and keep it alive.
std::vector<Part> partsOfSolid(const ShapePtr& solid) {
    if (const auto* convex = std::get_if<Convex>(&solid->geometry)) return {Part{{solid, convex}, {}}};
    const std::span<const Part> parts = std::get<Compound>(solid->geometry).parts();
    return {parts.begin(), parts.end()};
}

}  // namespace

void CompoundBuilder::addHull(std::span<const Vec3> points, float mass) {
    const ShapePtr hull = makeHull(points);
    add(hull, spreadThrough(*hull, mass));
}

bool CompoundBuilder::addHullOfDensity(std::span<const Vec3> points, float density) {
    const ShapePtr hull = makeHull(points);
    MassProperties mass = massPropertiesOf(*hull);
    mass.mass *= density;
    if (mass.mass > limits::number) return false;
    add(hull, mass);
    return true;
}

void CompoundBuilder::addBody(const Body& body) {
    add(body.shape, {body.mass.given, body.mass.centre.cast<double>(), body.mass.inertiaOverMass},
        {body.state.pose.position.cast<float>(), body.state.pose.rotation});
}

void CompoundBuilder::add(const ShapePtr& solid, const MassProperties& mass, const Pose& pose) {
    const std::vector<Part> parts = partsOfSolid(solid);
    reserveMore(parts_, parts.size());
    if (mass.mass > 0) masses_.push_back(transformed(mass, pose));
    for (const Part& part : parts) parts_.push_back({part.convex, pose * part.pose});
}

ShapePtr CompoundBuilder::shape() const {
    assert(!parts_.empty());
    return makeShape(Compound(parts_));
}

std::optional<MassProperties> CompoundBuilder::summedMass() const {
    if (masses_.empty()) return std::nullopt;
    return combined(masses_);
}

void LevelBuilder::addTriangle(const Vec3& a, const Vec3& b, const Vec3& c) {
    reserveMore(corners_, 3);
    materials_.push_back(material_);
    corners_.insert(corners_.end(), {a, b, c});
}

ShapePtr LevelBuilder::shape() const {
    return makeShape(Level(corners_, materials_));
}

ShapePtr LevelBuilder::twoSidedShape() const {
    LevelBuilder both = *this;
    both.corners_.insert(both.corners_.end(), corners_.rbegin(), corners_.rend());
    both.materials_.insert(both.materials_.end(), materials_.rbegin(), materials_.rend());
    return both.shape();
}

std::size_t partCountOf(const Shape& solid) {
    const auto* compound = std::get_if<Compound>(&solid.geometry);
    return compound != nullptr ? compound->parts().size() : 1;
}

ShapePtr makeHull(std::span<const Vec3> points) {
    return makeShape(Convex(buildHull(points)));
}

MassProperties spreadThrough(const Shape& shape, float mass) {
    MassProperties properties = massPropertiesOf(shape);
    properties.mass = mass;
    return properties;
}

}  // namespace nwphx
