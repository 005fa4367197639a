// Touches that begin and end. A contact that sleeps is not looked at, so sleep changes nothing.
#pragma once

#include "world/contacts/contact_constraints.hpp"

namespace nwphx {

/// After the solver, with the constraints that it has solved.
void addTouchEvents(World& world, FoundContacts found, std::span<const ContactConstraint> solved);
void endTouch(World& world, Contact& contact);

}  // namespace nwphx
