#pragma once

#include "collision/collider.hpp"
#include "world/state/world.hpp"

namespace nwphx {

/// Keeps a contact's manifolds true to its bodies' poses. Each thread needs its own.
class NarrowPhase {
public:
    /// Changes nothing of the world but `contact`.
    /// Returns whether it has found them afresh.
    bool update(const World& world, Contact& contact, float seconds);

    /// Those that the last fresh ones replaced.
    [[nodiscard]] std::span<const PersistentManifold> formerManifolds() const { return former_; }

private:
    void findManifolds(const World& world, Contact& contact, const Body& a, const Body& b, const Vec3& probe,
                       const TriangleFilter* filter);
    void removeHiddenEdges(const World& world, const Contact& contact, const ShapePair& pair);

    Collider collider_;
    std::vector<Manifold> found_;
    std::vector<Manifold> onFace_;
    std::vector<PersistentManifold> former_;
};

}  // namespace nwphx
