#pragma once

#include <cstdint>

namespace nwphx {

using MaterialId = std::uint16_t;

/// What a surface has that takes the material of its body. Only a level's triangles may have another.
inline constexpr MaterialId bodyMaterial = UINT16_MAX;

}  // namespace nwphx
