#pragma once

#include "solver/colouring.hpp"
#include "solver/problem.hpp"

namespace nwphx {

/// Carries contact constraints into the kernels' batches, and their results back.
class ContactBatches {
public:
    void pack(std::span<ContactConstraint> contacts, int bodyCount, float substep);

    /// Stores forces and impulses in the patches, and turns the batches to the removal of overlap.
    /// Their separations must be those at the end of the step.
    void unpack();

    ContactBatch* begin() { return batches_.data(); }
    ContactBatch* end() { return batches_.data() + colouring_.batchCount(); }

private:
    void packLane(const ContactConstraint& contact, ContactBatch& batch, int lane) const;
    void unpackLane(const ContactConstraint& contact, ContactBatch& batch, int lane) const;

    std::span<ContactConstraint> contacts_;
    float substep_ = 0;
    std::vector<Colouring::Link> links_;
    Colouring colouring_;
    std::vector<ContactBatch> batches_;
};

/// The part of a patch's depth that is not the give of the solver's own spring. The substeps do not see it.
inline bool hasOverlap(const ContactConstraint& contact, float substep) {
    return -contact.patch->leastSeparation() > contact.patch->compression * square(substep) + contact.slop;
}

}  // namespace nwphx
