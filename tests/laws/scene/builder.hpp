// Makes a scene through the public commands, and plays it.
#pragma once

#include "laws/scene/scene.hpp"
#include "laws/scene/script.hpp"

namespace nwphx::laws {

struct BuiltBody {
    Named handle;
    Vec massCentre;  ///< in the body's coordinates, as is the inertia
    Mat inertia;
    double radius = 0;
};

/// Lists are in the scene's order.
struct Built {
    std::vector<BuiltBody> bodies;
    std::vector<Named> joints;
    Named vehicle;
};

/// Replaces the world. Throws if a command is refused.
Built build(const Scene& scene);

/// Works the scene's motors, paths and tires for a step, counted from 0, and takes that step.
void advance(const Scene& scene, const Built& built, int step);

/// The calls that build the scene and take `steps` steps. This too replaces the world.
std::string sourceOf(const Scene& scene, int steps);

}  // namespace nwphx::laws
