// The tuning constants of the base layer. Constants only: the AVX2 kernels include this file.
#pragma once

namespace nwphx::tuning {

/// Polls of a waiting worker before it yields its processor. Chosen: jobs follow each other within
/// microseconds, far sooner than a descheduled thread returns.
inline constexpr int taskPoolSpinsBeforeYield = 2000;

/// The smallest divisor in the wide kernels, in the divisor's unit. Chosen so that its reciprocal is well
/// within the range of a float.
inline constexpr float minLaneDivisor = 1e-30F;

}  // namespace nwphx::tuning
