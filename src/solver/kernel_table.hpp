#pragma once

#include "solver/contact_kernel.hpp"
#include "solver/joint_kernel.hpp"
#include "solver/kernels.hpp"
#include "solver/pivot_kernel.hpp"

namespace nwphx {

/// Runs `Method` of a kernel on every lane of a range of batches.
template <class F, class Kernel, auto Method, class Batch, class... Arguments>
void runKernel(Batch* begin, Batch* end, const BodyRows& rows, Arguments... arguments) {
    for (Batch* batch = begin; batch != end; ++batch) {
        forEachSlice<F>(
            batch->laneCount, [&](Slice<F> slice) __attribute__((flatten)) {
                Kernel kernel(slice, *batch, rows);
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
        .measureContacts = runKernel<F, Contacts, &Contacts::measure, ContactBatch>,
        .prepareJoints = runKernel<F, Joints, &Joints::prepare, JointBatch>,
        .followPivots = runKernel<F, PivotKernel<F>, &PivotKernel<F>::follow, JointBatch, float>,
        .aimJoints = runKernel<F, Joints, &Joints::aim, JointBatch>,
        .solveJoints = runKernel<F, Joints, &Joints::solve, JointBatch, float>,
        .advanceBodies = advanceBodies<F>,
    };
}

}  // namespace nwphx
