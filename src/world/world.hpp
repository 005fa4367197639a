#pragma once

#include <vector>

#include "base/id_set.hpp"
#include "base/pool.hpp"
#include "world/body.hpp"
#include "world/contact.hpp"
#include "world/joint_link.hpp"
#include "world/materials.hpp"
#include "world/workspace.hpp"

namespace nwphx {

/// Free to set between steps.
struct SolverSettings {
    int model = 0;  ///< 0 spends what hard islands need; 1 does not; n >= 2 makes at most n passes
    bool frictionFromLastStep = false;
    Simd simd = Simd::Best;
    int threads = 0;  ///< at most; 0 is automatic
};

/// All the state of a simulation, linked by indices so that it can be copied.
struct World {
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

    Scratch<Workspace> workspace;
};

/// The body that stands for this one toward the game: its carrier, or else itself.
inline BodyId principalOf(const World& world, BodyId id) {
    const BodyId carrier = world.bodies[id].carrier;
    return carrier == BodyId::None ? id : carrier;
}

void setGravity(World& world, const Vec3& gravity);

/// Bodies wholly outside `box` are not updated.
void setWorldBox(World& world, const Aabb& box);

void setSurface(World& world, MaterialId a, MaterialId b, const SurfaceValues& values);
void setDefaultSurface(World& world, const SurfaceValues& values);

}  // namespace nwphx
