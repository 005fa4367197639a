// Bodies' places in the broad phase's two trees.
#pragma once

#include "world/state/world.hpp"

namespace nwphx {

/// Puts a body that has no leaf into one of the trees, unless it is disabled. Nothing else here allocates.
void addProxy(World& world, BodyId id, bool inStaticTree);
void removeProxy(World& world, Proxy& proxy);

/// After a change of the groups that a body has, or takes from its parent.
void updateProxyGroups(World& world, BodyId id);

/// Brings the body's centre and tight AABB up to its present pose. Touches nothing else, so any thread may.
void updateBounds(Body& body);

/// After that, does the same for its fat AABB.
void updateProxy(World& world, Body& body);

/// Whether its fat AABB holds its swept one, and is not much too large.
bool fatAabbFits(const Body& body);
/// Makes it so.
void fitFatAabb(World& world, Body& body);

}  // namespace nwphx
