#pragma once

#include <vector>

#include "world/bodies/invalidate.hpp"

namespace nwphx {

/// An undo log. A step that runs out of memory must move no body, so whatever changes one before the solver
/// has finished records it here first.
class Journal {
public:
    void record(const World& world, BodyId id) { entries_.push_back({id, world.bodies[id].state}); }
    void clear() noexcept { entries_.clear(); }

    void rollBack(World& world) noexcept {
        for (; !entries_.empty(); entries_.pop_back()) {
            const auto& [id, state] = entries_.back();
            Body& body = world.bodies[id];
            body.predicted.impactTranslation.setZero();
            if (std::exchange(body.state, state).pose != state.pose) invalidate(world, id, Change::Walked);
        }
    }

private:
    struct Entry {
        BodyId id;
        BodyState state;
    };

    std::vector<Entry> entries_;
};

}  // namespace nwphx
