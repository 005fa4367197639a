#pragma once

#include <map>
#include <vector>

#include "base/id_set.hpp"
#include "base/pool.hpp"
#include "world/body.hpp"
#include "world/contact.hpp"
#include "world/event_queue.hpp"
#include "world/joint_link.hpp"
#include "world/materials.hpp"
#include "world/roles.hpp"
#include "world/workspace.hpp"

namespace nwphx {

/// Free to set between steps.
struct SolverSettings {
    int model = 0;  ///< 0 spends what hard islands need; 1 does not; n >= 2 makes at most n passes
    bool frictionFromLastStep = false;
    Simd simd = Simd::Best;
    int threads = 0;  ///< at most; 0 is automatic
};

/// Turns real time into fixed steps.
struct Clock {
    float step = 1.0F / 60;
    float mostSeconds = 0.25F;    ///< that one update counts
    double leftOver = 0;          ///< not yet stepped
    bool interpolates = false;    ///< the last step was an update's
    std::vector<BodyId> redrawn;  ///< those whose drawn pose may have changed in the last update
};

/// All the state of a simulation, linked by indices so that it can be copied.
struct World {
    Scratch<Workspace> workspace;

    Vec3 gravity{0, -9.81F, 0};
    Aabb box{Vec3::Constant(-10000), Vec3::Constant(10000)};
    SolverSettings settings;
    Materials materials;
    Pool<BodyId, Body> bodies;
    Pool<ContactId, Contact> contacts;
    Pool<JointId, JointLink> joints;
    IdSet<ContactId> watched;  ///< at least the contacts of awake bodies
    BoxTree staticTree;
    BoxTree dynamicTree;
    unsigned stepNumber = 0;
    std::uint64_t round = 0;  ///< counts the rounds of the search for contacts

    // Each has room for every body, so that adding to it cannot fail.
    std::vector<BodyId> awake;
    std::vector<BodyId> placed;  ///< made, placed, changed or destroyed since the last step
    std::vector<BodyId> moved;   ///< simulated by the last step; valid until one is destroyed

    std::map<BodyId, Kinematic> kinematics;
    std::map<BodyId, Character> characters;
    std::map<std::int32_t, Trigger> triggers;  ///< by tag: one outlives its body, to tell who has left it
    std::map<std::pair<std::int32_t, std::int32_t>, int> sharedTouches;  ///< between the parts of two tags
    bool jointsMayBreak = false;
    Clock clock;

    Scratch<EventQueue> events;
};

/// The body that stands for this one toward the game: its carrier, or else itself.
inline BodyId principalOf(const World& world, BodyId id) {
    const BodyId carrier = world.bodies[id].carrier;
    return carrier == BodyId::None ? id : carrier;
}

/// Whether the body that had this id and tag is still there.
inline bool isAlive(const World& world, BodyId id, std::int32_t tag) {
    return world.bodies.contains(id) && world.bodies[id].tag == tag && !world.bodies[id].destroyed;
}

/// Gives the lists of bodies room for one more than there are. A copy of a world needs it too.
void reserveLists(World& world);

void setGravity(World& world, const Vec3& gravity);

/// Bodies wholly outside `box` are not updated.
void setWorldBox(World& world, const Aabb& box);

void setSurface(World& world, MaterialId a, MaterialId b, const SurfaceValues& values);
void setDefaultSurface(World& world, const SurfaceValues& values);

}  // namespace nwphx
