#pragma once

#include "solver/kernels/batches.hpp"

namespace nwphx {

/// The SIMD code of the solver, built once for each instruction set. Each takes a range of batches or bodies.
struct Kernels {
    /// Fills in effective masses and responses.
    void (*prepareContacts)(ContactBatch* begin, ContactBatch* end, const BodyArrays& bodies);

    /// Applies the impulses that the batches start with.
    void (*warmStartContacts)(ContactBatch* begin, ContactBatch* end, const BodyArrays& bodies);
    void (*solveContacts)(ContactBatch* begin, ContactBatch* end, const BodyArrays& bodies,
                          const ContactPass& pass);

    /// Brings the separations up to date with the bodies' delta poses.
    void (*updateSeparations)(ContactBatch* begin, ContactBatch* end, const BodyArrays& bodies);

    void (*prepareJoints)(JointBatch* begin, JointBatch* end, const BodyArrays& bodies);

    /// Describes anew the rows of point constraints, and the angular ones of ball joints and hinges.
    void (*updateJoints)(JointBatch* begin, JointBatch* end, const BodyArrays& bodies, const JointPass& pass);

    /// Turns the impulses that the bodies already carry to the rows' new Jacobians.
    void (*warmStartJoints)(JointBatch* begin, JointBatch* end, const BodyArrays& bodies);
    void (*solveJoints)(JointBatch* begin, JointBatch* end, const BodyArrays& bodies, float compliance);

    /// Moves bodies through a substep, and with `warmStart` begins the next.
    void (*integrateBodies)(int begin, int end, const BodyArrays& bodies, float seconds, bool warmStart);

    /// After that, for those with joints.
    void (*rotateJointedBodies)(const int* indices, int count, const BodyArrays& bodies, float seconds);
};

extern const Kernels sse2Kernels;
extern const Kernels avx2Kernels;

}  // namespace nwphx
