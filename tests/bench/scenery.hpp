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

constexpr std::uint32_t bodySeed = 12345;

// A slab of 200 x 200 with its top at y = 0.
void addGround(Engine& engine);

// The `index`th of `count` places, `spacing` apart and centred on 0.
float centred(int index, int count, float spacing);

// Mixed bodies (cubes, spheres, capsules and hulls) in a grid, over the ground and between walls 40 high.
struct Pile {
    static constexpr float roomPerBody = 1.6F;  // between the walls, for each column and row
    int columns = 10;
    int rows = 10;
    int layers = 20;
};
std::vector<int> addPile(Engine& engine, Pile pile);

// A bumpy bowl that reaches +-bowlHalfWidth, of two triangles for each of cells x cells squares.
constexpr float bowlHalfWidth = 32;
float bowlHeight(float x, float z);
std::vector<Triangle> bowl(int cells);

// A thousand mixed bodies above the bowl.
std::vector<int> addBowlBodies(Engine& engine);

// Ten capsules that lie tip to tip on ball joints, along X or Z, `offset` to the side of the origin.
constexpr Capsule chainLink{0.15F, 0.8F};
std::vector<int> addChain(Engine& engine, bool alongX, float height, float offset);

}  // namespace nwphx::bench
