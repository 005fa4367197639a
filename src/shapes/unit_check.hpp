#pragma once

#include <cmath>

#include "shapes/tuning.hpp"

namespace nwphx {

/// For asserts on unit vectors and quaternions. An overflow within a step may leave NaN, which passes.
template <class Vector>
bool isUnitOrNonFinite(const Vector& vector) {
    const double error = std::abs(vector.squaredNorm() - 1);
    return !std::isfinite(error) || error < tuning::unitLengthTolerance;
}

}  // namespace nwphx
