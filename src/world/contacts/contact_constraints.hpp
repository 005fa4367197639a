// What the rest of a step needs of a contact, taken while its manifolds are in the cache.
#pragma once

#include <span>
#include <vector>

#include "world/contacts/load_ratio.hpp"
#include "world/state/feature.hpp"

namespace nwphx {

/// A contact that has manifolds.
struct ActiveContact {
    ContactId contact;
    BodyId a;
    BodyId b;
    std::size_t constraintCount = 0;
    int awakeA = -1;  ///< their awake indices, so that the stages on one thread need not fetch the bodies
    int awakeB = -1;
    LoadRatio load{};
    bool loaded = false;
    bool settling = false;  ///< meets so gently that it is about to bear a load
    bool moving = false;    ///< its bodies do, against each other, by more than a touch
    bool displaced = false;
    bool penetratesDeeply = false;  ///< A, into a static body
    bool travels = false;           ///< B does
    bool disturbs = false;          ///< may wake a body, or send one off its predicted motion
};

/// What one chunk of the narrow phase has found.
struct NarrowPhaseOutput {
    std::vector<ActiveContact> contacts;
    std::vector<ContactConstraint> constraints;  ///< for their manifolds, as yet without solver bodies
    std::vector<ContactId> dormant;              ///< neither body moves
    std::vector<ContactId> disjoint;             ///< the fat AABBs no longer overlap
    std::vector<ContactId> touchChanging;        ///< their touch may begin or end

    std::vector<std::pair<ContactId, float>> sliceNeeds;  ///< of those that need more than one

    void clear() {
        sliceNeeds.clear();
        contacts.clear();
        constraints.clear();
        dormant.clear();
        disjoint.clear();
        touchChanging.clear();
    }
};

using FoundContacts = std::span<const NarrowPhaseOutput>;

/// Adds a contact that has manifolds to `output`, with a constraint for each.
void addActiveContact(const World& world, ContactId id, Contact& contact, const StepContext& step,
                      NarrowPhaseOutput& output);

/// Calls `visit(contact, constraints)` for each contact that the solver must hold.
template <class Visit>
void forEachActiveContact(FoundContacts found, Visit visit) {
    for (const NarrowPhaseOutput& output : found) {
        const ContactConstraint* constraints = output.constraints.data();
        for (const ActiveContact& contact : output.contacts) {
            if (contact.awakeA >= 0 || contact.awakeB >= 0)
                visit(contact, std::span(constraints, contact.constraintCount));
            constraints += contact.constraintCount;
        }
    }
}

}  // namespace nwphx
