#pragma once

#include "world/debug/debug_draw.hpp"
#include "world/state/world.hpp"

namespace nwphx {

struct DebugParts {
    bool shapes;
    bool contacts;
    bool joints;
};

/// Contacts, then joints, then shapes: the few and telling lines come before the many.
void drawWorld(const World& world, const DebugParts& parts, DebugDraw& draw);

}  // namespace nwphx
