// The broad phase: which bodies are near enough to have a Contact.
#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Puts a new body into its tree.
void addProxy(World& world, BodyId id);
void removeProxy(World& world, Proxy& proxy);

/// Brings the body's centre and tight box up to its present pose.
void measurePose(Body& body);

/// After that, does the same for its fat box. Does not allocate.
void coverPose(World& world, Body& body);

/// Makes `needed` the body's reach, and its fat box hold that. Does not allocate.
void coverBox(World& world, Body& body, const Aabb& needed);

/// Moves a body that has become static or dynamic to the other tree, and drops its contacts.
void sortIntoTree(World& world, BodyId id);

/// Makes a Contact for each new overlap of the bodies' fat boxes.
void findPairs(World& world, std::span<const BodyId> bodies);

void destroyContact(World& world, ContactId id);
void destroyContacts(World& world, BodyId id);

/// How the bodies of a contact meet now.
Surface surfaceOf(const World& world, const Contact& contact);

/// Wakes the bodies of a contact if that has changed.
void reviewSurface(World& world, ContactId id);
void reviewSurfaces(World& world, BodyId id);

}  // namespace nwphx
