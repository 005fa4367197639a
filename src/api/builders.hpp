// Shapes that a game gives piece by piece, between a Begin and an End. A failed piece changes nothing.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "shapes/mass_properties.hpp"
#include "world/state/body.hpp"

namespace nwphx {

class CompoundBuilder {
public:
    void addHull(std::span<const Vec3> points, float mass);
    /// False, and adds nothing, where the mass would be past the limit.
    [[nodiscard]] bool addHullOfDensity(std::span<const Vec3> points, float density);

    /// Adds a solid body's shape and mass, as they lie in the world.
    void addBody(const Body& body);

    [[nodiscard]] std::size_t partCount() const { return parts_.size(); }

    /// It has a part.
    [[nodiscard]] ShapePtr shape() const;

    /// The sum of what the parts brought; nothing if none had mass.
    [[nodiscard]] std::optional<MassProperties> summedMass() const;

private:
    void add(const ShapePtr& solid, const MassProperties& mass, const Pose& pose = {});

    std::vector<Part> parts_;
    std::vector<MassProperties> masses_;
};

class LevelBuilder {
public:
    /// For the triangles that are added from now on.
    void setMaterial(MaterialId material) { material_ = material; }

    void addTriangle(const Vec3& a, const Vec3& b, const Vec3& c);
    [[nodiscard]] std::size_t triangleCount() const { return materials_.size(); }

    [[nodiscard]] ShapePtr shape() const;
    /// With the reverse of each triangle too.
    [[nodiscard]] ShapePtr twoSidedShape() const;

private:
    std::vector<Vec3> corners_;
    std::vector<MaterialId> materials_;
    MaterialId material_ = bodyMaterial;
};

/// 1 for a convex shape.
std::size_t partCountOf(const Shape& solid);

ShapePtr makeHull(std::span<const Vec3> points);

/// `mass`, spread evenly through a shape.
MassProperties spreadThrough(const Shape& shape, float mass);

}  // namespace nwphx
