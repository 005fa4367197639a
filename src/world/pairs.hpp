// The broad phase: which bodies are near enough to have a Contact.
#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Puts a body that has no leaf into one of the trees, unless it is disabled.
void addProxy(World& world, BodyId id, bool isStatic);
void removeProxy(World& world, Proxy& proxy);

/// Brings the body's centre and tight box up to its present pose.
void measurePose(Body& body);

/// After that, does the same for its fat box. Does not allocate.
void coverPose(World& world, Body& body);

/// Whether its fat box holds its reach, and is not much too large.
bool isCovered(const Body& body);
/// Makes `needed` the body's reach, and its fat box hold that. Does not allocate.
void coverBox(World& world, Body& body, const Aabb& needed);

/// Moves a body that has become static or dynamic to the other tree, and drops its contacts.
void sortIntoTree(World& world, BodyId id);

/// Makes a Contact for each new overlap of the fat boxes of bodies that seek pairs.
void findPairs(World& world, std::span<const BodyId> seekers);

void destroyContact(World& world, ContactId id);
void destroyContacts(World& world, BodyId id);

}  // namespace nwphx
