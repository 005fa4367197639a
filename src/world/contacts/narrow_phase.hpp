#pragma once

#include "collision/collider.hpp"
#include "world/state/world.hpp"

namespace nwphx {

/// Keeps a contact's manifolds true to its bodies' poses. Each thread needs its own.
class NarrowPhase {
public:
    /// Changes nothing of the world but `contact`.
    void update(const World& world, Contact& contact, float seconds);

private:
    void findManifolds(Contact& contact, const Body& a, const Body& b, const Vec3& probe,
                       const TriangleFilter* filter);

    Collider collider_;
    std::vector<Manifold> found_;
    std::vector<PersistentManifold> former_;
};

}  // namespace nwphx
