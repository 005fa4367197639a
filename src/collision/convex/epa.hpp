#pragma once

#include "collision/convex/gjk.hpp"

namespace nwphx {

/// EPA: the axis of minimum penetration between two cores, from the simplex that `findDistance` left on
/// finding that they overlap.
ContactAxis findPenetration(const MinkowskiDifference& difference, const ContactAxis& start, Simplex simplex);

}  // namespace nwphx
