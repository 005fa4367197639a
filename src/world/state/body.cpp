#include "world/state/body.hpp"

namespace nwphx {

// The Schur complement: eliminating an axis leaves the response of the others with that one held.
void lockRotation(Mat3& inverseInertia, unsigned axes) {
    constexpr float roundingError = 1e-6F;
    for (int i = 0; i < 3; ++i) {
        if ((axes >> i & 1U) == 0) continue;
        const Vec3 column = inverseInertia.col(i);
        if (column[i] > roundingError * inverseInertia.trace())
            inverseInertia -= column * (column / column[i]).transpose();
        inverseInertia.col(i).setZero();
        inverseInertia.row(i).setZero();
    }
    inverseInertia.diagonal() = inverseInertia.diagonal().cwiseMax(0.0F);
}

}  // namespace nwphx
