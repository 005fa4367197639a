#pragma once

#include "world/debug_sketch.hpp"
#include "world/world.hpp"

namespace nwphx {

struct DebugParts {
    bool shapes;
    bool contacts;
    bool joints;
};

/// Contacts, then joints, then shapes: the few and telling lines come before the many.
void sketchWorld(const World& world, const DebugParts& parts, DebugSketch& sketch);

}  // namespace nwphx
