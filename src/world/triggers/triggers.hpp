// Events of where bodies are. Each function may be repeated after a failed allocation, and loses nothing.
#pragma once

#include "collision/collider.hpp"
#include "world/state/feature.hpp"

namespace nwphx {

/// The body is a solid.
void setTrigger(World& world, BodyId id, bool trigger);

class TriggerFeature final : public Feature {
public:
    void commit(World& /*world*/, float seconds) noexcept override { seconds_ = seconds; }

    /// Tells what has entered and left each trigger.
    void observe(World& world) override;

private:
    bool refresh(World& world, Handle handle, Trigger& trigger);
    void findOverlaps(const World& world, const Trigger& trigger);
    bool isInside(const Body& body, const Body& sensor, bool wasInside);

    float seconds_ = 0;
    Collider collider_;
    std::vector<Manifold> manifolds_;
    std::vector<Trigger::Overlap> overlaps_;
};

/// Tells which of the dirty bodies have left the world's box.
void addDepartureEvents(World& world);

}  // namespace nwphx
