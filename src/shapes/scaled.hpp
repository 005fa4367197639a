// Copies of shapes at another size. The scale is positive, uniform and about the local origin; the caller
// keeps the result within the sizes that shapes may have.
#pragma once

#include "shapes/compound.hpp"

namespace nwphx {

Convex scaled(const Convex& convex, float scale);
Compound scaled(const Compound& compound, float scale);

}  // namespace nwphx
