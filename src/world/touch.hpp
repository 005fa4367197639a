// What the rest of a step needs of a contact, taken while its patches are in the cache.
#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Adds a contact that has patches to `findings`, with a constraint for each patch.
void noteTouch(const World& world, ContactId id, Contact& contact, Findings& findings);

/// Calls `visit(touch, constraints)` for each contact that the solver must hold.
template <class Visit>
void forEachTouch(World& world, Visit visit) {
    for (Findings& findings : world.workspace.usedFindings()) {
        const ContactConstraint* constraints = findings.constraints.data();
        for (Touch& touch : findings.touches) {
            // A later round of the search may have woken them.
            if (touch.awakeA < 0) touch.awakeA = world.bodies[touch.a].awakeIndex;
            if (touch.awakeB < 0) touch.awakeB = world.bodies[touch.b].awakeIndex;
            if (touch.awakeA >= 0 || touch.awakeB >= 0) {
                visit(touch, std::span(constraints, touch.patchCount));
            }
            constraints += touch.patchCount;
        }
    }
}

}  // namespace nwphx
