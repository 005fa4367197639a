#pragma once

#include "api/scene.hpp"
#include "world/query_filter.hpp"

namespace nwphx {

/// `skipBody` is a body, the floor, or 0 for none.
inline QueryFilter filterFrom(Scene& scene, int mask, IntArgument skipBody) {
    return {static_cast<std::uint32_t>(mask),
            skipBody.value == 0 ? BodyId::None : scene.bodyOrFloorFrom(skipBody)};
}

}  // namespace nwphx
