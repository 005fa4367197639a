#pragma once

#include <memory>
#include <span>

namespace nwphx::bench {

// Stands in for Blitz3D for as long as the result is kept: binds an entity to each body, and sets the x87
// unit as Blitz3D does. Only Windows has entities, so a native build does neither.
std::shared_ptr<void> imitateBlitz(std::span<const int> bodies);

}  // namespace nwphx::bench
