#pragma once

#include <cstdint>

namespace nwphx {

/// The instruction set of the kernels. It changes the speed, and never the result.
enum class Simd : std::uint8_t { Best, Sse2 };

}  // namespace nwphx
