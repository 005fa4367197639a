#include "api/builders.hpp"

#include "api/arguments.hpp"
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

void CompoundBuilder::addHullOfDensity(std::span<const Vec3> points, float density) {
    const ShapePtr hull = makeHull(points);
    MassProperties mass = massPropertiesOf(*hull);
    mass.mass *= density;
    if (mass.mass > limits::number) refuse("density", "gives too large a mass: the limit is 1e18");
    add(hull, mass);
}

void CompoundBuilder::addBody(const Body& body) {
    add(body.shape, {body.givenMass(), body.massCentre.cast<double>(), body.inertiaOverMass},
        {body.pose.position.cast<float>(), body.pose.rotation});
}

void CompoundBuilder::add(const ShapePtr& solid, const MassProperties& mass, const Pose& pose) {
    const std::vector<Part> parts = partsOfSolid(solid);
    checkLimit(parts_.size() + parts.size(), limits::compoundParts, "parts in a compound");
    reserveMore(parts_, parts.size());
    if (mass.mass > 0) masses_.push_back(transformed(mass, pose));
    for (const Part& part : parts) parts_.push_back({part.convex, pose * part.pose});
}

ShapePtr CompoundBuilder::shape() const {
    if (parts_.empty()) refuse("the compound", "has no parts: add a hull or a body first");
    return makeShape(Compound(parts_));
}

std::optional<MassProperties> CompoundBuilder::summedMass() const {
    if (masses_.empty()) return std::nullopt;
    return combined(masses_);
}

void LevelBuilder::addTriangle(const Vec3& a, const Vec3& b, const Vec3& c) {
    checkLimit(corners_.size() / 3 + 1, limits::levelTriangles, "triangles in a level");
    reserveMore(corners_, 3);
    materials_.push_back(material_);
    corners_.insert(corners_.end(), {a, b, c});
}

ShapePtr LevelBuilder::shape() const {
    return makeShape(Level(corners_, materials_));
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
