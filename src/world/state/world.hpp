#pragma once

#include <map>
#include <set>
#include <vector>

#include "base/id_set.hpp"
#include "base/pool.hpp"
#include "base/uncopied.hpp"
#include "solver/kernels/simd.hpp"
#include "world/state/body.hpp"
#include "world/state/car.hpp"
#include "world/state/contact.hpp"
#include "world/state/event_queue.hpp"
#include "world/state/joint_link.hpp"
#include "world/state/materials.hpp"
#include "world/state/roles.hpp"
#include "world/state/water_volume.hpp"

namespace nwphx {

/// Free to set between steps.
struct SolverSettings {
    int model = 0;  ///< 0 spends what hard islands need; 1 does not; n >= 2 takes at most n substeps
    bool frictionFromLastStep = false;
    Simd simd = Simd::Best;
    int threads = 0;  ///< at most; 0 is automatic
};

/// A fixed-step accumulator, which turns real time into steps.
struct Clock {
    float step = 1.0F / 60;
    float maxSeconds = 0.25F;     ///< that one update counts
    double leftOver = 0;          ///< not yet stepped
    bool interpolates = false;    ///< the last step was an update's
    std::vector<BodyId> redrawn;  ///< those whose drawn pose may have changed in the last update
};

/// Each grows at a change, so that the queries can tell that their caches are stale.
struct Revisions {
    std::uint64_t proxies = 1;   ///< a dynamic body has come, gone or moved
    std::uint64_t contacts = 1;  ///< the contact reports have changed
};

/// All the state of a simulation, linked by indices so that it can be copied. It holds no scratch memory.
struct World {
    Vec3 gravity{0, -9.81F, 0};
    Aabb box{Vec3::Constant(-10000), Vec3::Constant(10000)};
    SolverSettings settings;
    Materials materials;
    Pool<BodyId, Body> bodies;
    Pool<ContactId, Contact> contacts;
    Pool<JointId, JointLink> joints;
    IdSet<ContactId> activeContacts;  ///< at least the contacts of awake bodies
    AabbTree staticTree;
    AabbTree dynamicTree;
    unsigned stepNumber = 0;
    std::uint64_t round = 0;  ///< counts the rounds of the contact search

    // Each has room for every body, so that adding to it cannot fail.
    std::vector<BodyId> awake;
    std::vector<BodyId> dirty;  ///< made, placed, changed or destroyed since the last step
    std::vector<BodyId> moved;  ///< by the last step; valid until one is destroyed

    std::map<BodyId, Kinematic> kinematics;
    std::map<BodyId, Character> characters;
    std::map<BodyId, Car> cars;  ///< by chassis
    std::map<Handle, Ragdoll> ragdolls;
    std::map<Handle, WaterVolume> waters;
    std::map<Handle, Trigger> triggers;  ///< one outlives its body, to tell who has left it
    std::map<std::pair<Handle, Handle>, int> sharedTouches;  ///< between the members of two families
    std::set<BodyId> heldBrakes;                             ///< the tires whose vehicle rests on its brakes
    bool jointsMayBreak = false;
    Clock clock;

    Uncopied<EventQueue> events;
    Uncopied<Revisions> revisions;
};

/// The body that stands for this one toward the game: its parent, or else itself.
inline BodyId rootOf(const World& world, BodyId id) {
    const BodyId parent = world.bodies[id].links.parent;
    return parent == BodyId::None ? id : parent;
}

inline const Groups& groupsOf(const World& world, BodyId id) {
    return world.bodies[rootOf(world, id)].settings.groups;
}

/// Calls `visit(id)` for the body and then for its children.
template <class Visit>
void forFamily(const World& world, BodyId id, Visit visit) {
    visit(id);
    for (const BodyId child : world.bodies[id].links.children) visit(child);
}

inline bool isAlive(const World& world, const BodyRef& body) {
    return world.bodies.contains(body.id) && world.bodies[body.id].handle == body.handle &&
           !world.bodies[body.id].status.destroyed;
}

/// What `link.idle` has to be.
inline bool mustIdle(const World& world, const JointLink& link) {
    const auto isDisabled = [&](BodyId id) { return id != BodyId::None && !world.bodies[id].status.enabled; };
    return link.broken || isDisabled(link.a) || isDisabled(link.b);
}

/// -1 for the world, and for what is not simulated.
inline int awakeIndexOf(const World& world, BodyId id) {
    return id == BodyId::None ? -1 : world.bodies[id].status.awakeIndex;
}

/// Whether it is a kinematic body that moves in the step under way. Accepts None.
inline bool travels(const World& world, BodyId id) {
    return !world.kinematics.empty() && id != BodyId::None && world.bodies[id].predicted.travels;
}

/// The body's pose as the game has last given it, which a kinematic one may not have reached yet.
inline const WorldPose& givenPose(const World& world, BodyId id) {
    return world.bodies[id].isKinematic() ? world.kinematics.at(id).target : world.bodies[id].state.pose;
}

}  // namespace nwphx
