// Touches that begin and end. A contact that sleeps is not looked at, so sleep changes nothing.
#pragma once

#include "world/contacts/contact_constraints.hpp"

namespace nwphx {

/// After the solver, with the constraints that it has solved.
void addTouchEvents(World& world, FoundContacts found, std::span<const ContactConstraint> solved);
/// Begins or ends the touch of a contact, which may have been destroyed.
void refreshTouch(World& world, ContactId id);
void endTouch(World& world, Contact& contact);

}  // namespace nwphx
