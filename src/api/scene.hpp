#pragma once

#include <map>
#include <optional>

#include "api/arguments.hpp"
#include "api/builders.hpp"
#include "api/handles.hpp"
#include "api/joint_assembly.hpp"
#include "api/query_reports.hpp"
#include "api/recent_shapes.hpp"
#include "blitz/entities.hpp"
#include "world/world.hpp"

namespace nwphx {

/// What a snapshot keeps: a world, and the handles that the game knows it by.
struct SceneState {
    explicit SceneState(HandleCounter& counter) : handles(counter) {}

    struct Assembly {
        BodyId body = BodyId::None;
        Cloned<JointAssembly> parts;
    };

    World world;
    Handles handles;
    BodyId floor = BodyId::None;
    std::vector<int> roster;             ///< the handles of all bodies but the floor
    std::map<int, Assembly> assemblies;  ///< by handle
    std::size_t jointCount = 0;          ///< of those with a handle, assemblies included
};

/// All that phWorldCreate makes and phWorldDestroy frees.
struct Scene : SceneState {
    Scene(HandleCounter& counter, bool hasFloor);

    /// Each returns the new body's handle.
    int addBody(ShapePtr shape, const MassProperties& mass);
    int addStaticBody(ShapePtr shape) { return addBody(std::move(shape), {}); }

    /// `setUp(BodyId)` finishes the body. If that throws, the body is removed again.
    template <class SetUp>
    int addBody(ShapePtr shape, const MassProperties& mass, const SetUp& setUp) {
        const int body = addBody(std::move(shape), mass);
        try {
            setUp(bodyFrom(ARG(body)));
        } catch (...) {
            removeBody(bodyFrom(ARG(body)));
            throw;
        }
        return body;
    }

    /// Its joints go with it.
    void removeBody(BodyId id);
    void removeJoint(int handle);
    /// For a body that is about to end: keeps its entity in mind if a snapshot could bring it back.
    void releaseEntity(BodyId id) noexcept;

    /// A body, or the floor.
    BodyId bodyOrFloorFrom(IntArgument handle) {
        return static_cast<BodyId>(handles.at(handle, HandleKind::Body).index);
    }

    BodyId bodyFrom(IntArgument handle) {
        const BodyId id = bodyOrFloorFrom(handle);
        if (id == floor)
            refuse(
                handle,
                "is the floor, which takes only the getters and the material, data, group and ray commands");
        return id;
    }

    [[nodiscard]] MaterialId materialFrom(IntArgument material) const;
    [[nodiscard]] int handleOf(BodyId id) const { return id == BodyId::None ? 0 : world.bodies[id].tag; }

    Entities entities;
    QueryReports queries;
    RecentShapes shapes;
    WorldEvent event;                     ///< the one that the game has taken last
    std::map<int, SceneState> snapshots;  ///< by handle

    // Each is there between its Begin and its End.
    std::optional<CompoundBuilder> compound;
    std::optional<CompoundBuilder> compoundEx;
    std::optional<LevelBuilder> level;
};

/// The builder that the command `begin` has started.
template <class Builder>
Builder& begun(std::optional<Builder>& builder, const char* begin) {
    if (!builder) refuse(begin, "must be called first");
    return *builder;
}

}  // namespace nwphx
