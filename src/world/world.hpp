#pragma once

#include <vector>

#include "base/pool.hpp"
#include "world/body.hpp"
#include "world/materials.hpp"

namespace nwphx {

enum class Simd { Best, Sse2 };

/// Free to set between steps.
struct SolverSettings {
    int model = 0;  ///< 0 spends what hard islands need; 1 does not; n >= 2 makes at most n passes
    bool frictionFromLastStep = false;
    Simd simd = Simd::Best;
};

/// All the state of a simulation, linked by indices so that it can be copied.
struct World {
    Vec3 gravity{0, -9.81F, 0};
    SolverSettings settings;
    Materials materials;
    Pool<BodyId, Body> bodies;
    std::vector<BodyId> moved;  ///< the bodies that the last step simulated; valid until one is destroyed
};

void setGravity(World& world, const Vec3& gravity);

/// Bodies wholly outside `box` are not updated.
void setWorldBox(World& world, const Aabb& box);

void setSurface(World& world, MaterialId a, MaterialId b, const SurfaceValues& values);
void setDefaultSurface(World& world, const SurfaceValues& values);

}  // namespace nwphx
