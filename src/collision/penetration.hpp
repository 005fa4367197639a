#pragma once

#include "collision/gjk.hpp"

namespace nwphx {

/// The axis of least overlap between any two cores, from what `findDistance` left on finding that they
/// overlap.
ContactAxis findPenetration(const Difference& difference, const ContactAxis& start, Simplex simplex);

}  // namespace nwphx
