#pragma once

#include "solver/batches.hpp"

namespace nwphx {

/// The wide code of the solver, built once for each instruction set. Each takes a range of batches or bodies.
struct Kernels {
    /// Fills in masses and responses.
    void (*prepareContacts)(ContactBatch* begin, ContactBatch* end, const BodyRows& rows);

    /// Applies the impulses that the batches start with.
    void (*warmStartContacts)(ContactBatch* begin, ContactBatch* end, const BodyRows& rows);
    void (*solveContacts)(ContactBatch* begin, ContactBatch* end, const BodyRows& rows,
                          const ContactPass& pass);

    /// Brings the separations up to date with the bodies' displacements.
    void (*measureContacts)(ContactBatch* begin, ContactBatch* end, const BodyRows& rows);

    void (*prepareJoints)(JointBatch* begin, JointBatch* end, const BodyRows& rows);

    /// Describes the pivots' rows anew, for a substep of that length.
    void (*followPivots)(JointBatch* begin, JointBatch* end, const BodyRows& rows, float substep);

    /// Turns the impulses that the bodies already carry to the rows' new axes.
    void (*aimJoints)(JointBatch* begin, JointBatch* end, const BodyRows& rows);
    void (*solveJoints)(JointBatch* begin, JointBatch* end, const BodyRows& rows, float give);

    /// Moves bodies through a substep. With `repeat`, it then starts the next: see advanceBodies.
    void (*advanceBodies)(int begin, int end, const BodyRows& rows, float seconds, bool repeat);
};

extern const Kernels sse2Kernels;
extern const Kernels avx2Kernels;

}  // namespace nwphx
