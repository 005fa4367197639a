#pragma once

#include "shapes/build/mesh_cut.hpp"
#include "shapes/hull.hpp"

namespace nwphx {

/// Hulls that together hold the solids, and fill in no hollow deeper than the tolerance unless the limits on
/// cuts and on work are reached first. There are at most 127 more hulls than solids.
std::vector<Hull> decompose(std::span<const ClosedMesh> solids, const CutScale& scale);

}  // namespace nwphx
