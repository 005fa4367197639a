#pragma once

#include "solver/kernels/contact_kernel.hpp"
#include "solver/kernels/joint_kernel.hpp"
#include "solver/kernels/kernels.hpp"
#include "solver/kernels/point_constraint_kernel.hpp"

namespace nwphx {

/// Runs `Method` of a kernel on every lane of a range of batches.
template <class F, class Kernel, auto Method, class Batch, class... Arguments>
void runKernel(Batch* begin, Batch* end, const BodyArrays& bodies, Arguments... arguments) {
    for (Batch* batch = begin; batch != end; ++batch) {
        forEachSlice<F>(
            batch->laneCount, [&](Slice<F> slice) __attribute__((flatten)) {
                Kernel kernel(slice, *batch, bodies);
                (kernel.*Method)(arguments...);
            });
    }
}

template <class F>
constexpr Kernels kernelsFor() {
    using Contacts = ContactKernel<F>;
    using Joints = JointKernel<F>;
    return {
        .prepareContacts = runKernel<F, Contacts, &Contacts::prepare, ContactBatch>,
        .warmStartContacts = runKernel<F, Contacts, &Contacts::warmStart, ContactBatch>,
        .solveContacts = runKernel<F, Contacts, &Contacts::solve, ContactBatch, const ContactPass&>,
        .updateSeparations = runKernel<F, Contacts, &Contacts::updateSeparations, ContactBatch>,
        .prepareJoints = runKernel<F, Joints, &Joints::prepare, JointBatch>,
        .updatePointConstraints =
            runKernel<F, PointConstraintKernel<F>, &PointConstraintKernel<F>::update, JointBatch, float>,
        .warmStartJoints = runKernel<F, Joints, &Joints::warmStart, JointBatch>,
        .solveJoints = runKernel<F, Joints, &Joints::solve, JointBatch, float>,
        .integrateBodies = integrateBodies<F>,
    };
}

}  // namespace nwphx
