#pragma once

#include <cstdint>

#include "geometry.hpp"

namespace nwphx::bench {

// A linear congruential generator, so that a scene can be rebuilt in any language.
class Random {
public:
    explicit Random(std::uint32_t seed) : state_(seed) {}

    // From 0 to 1.
    float fraction() {
        state_ = state_ * 1664525U + 1013904223U;
        return static_cast<float>(state_ >> 8U) / (1U << 24U);
    }

    float between(float low, float high) { return low + (high - low) * fraction(); }

    // From -reach to reach.
    float within(float reach) { return reach * between(-1, 1); }

    Vector direction() {
        Vector inBall;
        do {
            inBall = {within(1), within(1), within(1)};
        } while (length(inBall) > 1 || length(inBall) <= 0.1F);
        return normalised(inBall);
    }

    Quaternion rotation() {
        const Quaternion q{{within(1), within(1), within(1)}, within(1)};
        const float scale = 1 / std::sqrt(dot(q.xyz, q.xyz) + q.w * q.w);
        return {scale * q.xyz, scale * q.w};
    }

private:
    std::uint32_t state_;
};

}  // namespace nwphx::bench
