#pragma once

#include <map>
#include <optional>

#include "api/arguments.hpp"
#include "api/builders.hpp"
#include "api/handles.hpp"
#include "api/joint_assembly.hpp"
#include "api/query_reports.hpp"
#include "blitz/entities.hpp"
#include "world/world.hpp"

namespace nwphx {

/// All that phWorldCreate makes and phWorldDestroy frees: a world, and the game's view of it.
struct Scene {
    Scene(HandleCounter& counter, bool hasFloor);

    /// Each returns the new body's handle.
    int addBody(ShapePtr shape, const MassProperties& mass);
    int addStaticBody(ShapePtr shape) { return addBody(std::move(shape), {}); }

    /// Its joints go with it.
    void removeBody(BodyId id);
    void removeJoint(int handle);

    /// A body, or the floor.
    BodyId bodyOrFloorFrom(IntArgument handle) {
        return static_cast<BodyId>(handles.at(handle, HandleKind::Body).index);
    }

    BodyId bodyFrom(IntArgument handle) {
        const BodyId id = bodyOrFloorFrom(handle);
        if (id == floor)
            refuse(handle,
                   "is the floor, which takes only the getters and the material, data and ray commands");
        return id;
    }

    [[nodiscard]] MaterialId materialFrom(IntArgument material) const;
    [[nodiscard]] int handleOf(BodyId id) const { return id == BodyId::None ? 0 : world.bodies[id].tag; }

    World world;
    Handles handles;
    Entities entities;
    BodyId floor = BodyId::None;
    QueryReports queries;

    struct Assembly {
        BodyId body = BodyId::None;
        std::unique_ptr<JointAssembly> parts;
    };
    std::map<int, Assembly> assemblies;  ///< by handle
    std::size_t jointCount = 0;          ///< of those with a handle, assemblies included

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
