// The parts that the scenes are made of, the same for every engine.
#pragma once

#include <cstdint>
#include <vector>

#include "engine.hpp"

namespace nwphx::bench {

// A linear congruential generator, so that a scene can be rebuilt in any language.
class Random {
public:
    explicit Random(std::uint32_t seed) : state_(seed) {}

    // From -1 to 1.
    float next() {
        state_ = state_ * 1664525U + 1013904223U;
        return 2 * static_cast<float>(state_ >> 8U) / (1U << 24U) - 1;
    }

private:
    std::uint32_t state_;
};

// A slab of 200 x 200 with its top at y = 0.
void addGround(Engine& engine);

// Four walls, 40 high, at +-pitHalfWidth.
constexpr float pitHalfWidth = 8;
void addPit(Engine& engine);

// A bumpy bowl of 32,768 triangles that reaches +-bowlHalfWidth.
constexpr float bowlHalfWidth = 32;
float bowlHeight(float x, float z);
void addBowl(Engine& engine);

// A cube, sphere, capsule or hull, by `kind` modulo 4, turned at random and shifted a little from `position`.
int addMixedBody(Engine& engine, int kind, Point position, Random& random);

// Ten capsules that lie tip to tip on ball joints, along X or Z, `offset` to the side of the origin.
constexpr Capsule chainLink{0.15F, 0.8F};
std::vector<int> addChain(Engine& engine, bool alongX, float height, float offset);

}  // namespace nwphx::bench
