// Whether two bodies collide, and how.
#pragma once

#include "collision/shape_pair.hpp"
#include "world/world.hpp"

namespace nwphx {

/// How two bodies meet now. Only B may be a level.
Surface surfaceOf(const World& world, BodyId a, BodyId b);

/// The same at a patch, where a triangle may have a material of its own.
inline Surface surfaceAt(const World& world, const Contact& contact, const ContactPatch& patch) {
    if (patch.material == bodyMaterial) return contact.surface;
    return world.materials.between(world.bodies[contact.a].material, patch.material);
}

inline MaterialId materialOn(const Body& body, MaterialId ofTriangle) {
    return ofTriangle == bodyMaterial ? body.material : ofTriangle;
}

/// The triangles of B whose materials A collides with.
class CollidableTriangles final : public TriangleFilter {
public:
    CollidableTriangles(const World& world, const Body& a, const Body& b)
        : materials_(world.materials), a_(a), b_(b) {}

    [[nodiscard]] bool accepts(MaterialId material) const override {
        return materials_.between(a_.material, materialOn(b_, material)).collidable;
    }

    /// For a ShapePair.
    [[nodiscard]] const TriangleFilter* where(const Surface& surface) const {
        return surface.mixed ? this : nullptr;
    }

private:
    const Materials& materials_;
    const Body& a_;
    const Body& b_;
};

/// Wakes the bodies of a contact if its surface has changed.
void reviewSurface(World& world, ContactId id);
void reviewSurfaces(World& world, BodyId id);

// Each holds for the bodies that these carry too.
void setGroups(World& world, BodyId id, const Groups& groups);
void setCollidesWith(World& world, BodyId a, BodyId b, bool collides);

}  // namespace nwphx
