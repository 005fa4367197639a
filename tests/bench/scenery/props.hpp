// The shapes and arrangements that several scenes share.
#pragma once

#include <vector>

#include "scenery/world.hpp"

namespace nwphx::bench {

// The `index`th of `count` places, `spacing` apart and centred on 0.
float centred(int index, int count, float spacing);

// Points on a level circle about the Y axis.
void appendRing(std::vector<Vector>& points, int count, float radius, float y);

constexpr Cylinder barrel{0.4F, 1.1F};
Hull pebble();
Shape table();
Shape chair();

// A cube, a sphere, a capsule and a pebble.
std::vector<Shape> mixedShapes();

// A slab of 200 x 200 with its top at y = 0.
void addGround(World& world);

// The ground, and walls 40 high around a rectangle.
void addBin(World& world, float width, float depth);

struct Lattice {
    int columns = 10;
    int rows = 10;
    int layers = 20;
    float spacing = 1.5F;
};

// Tosses a body at each point of a lattice over the origin, taking the shapes in turn.
void tossLattice(World& world, const std::vector<Shape>& shapes, Lattice lattice);

// A lattice of mixed shapes in a bin, which has this much room for each column and row.
constexpr float pileRoomPerBody = 1.6F;
void addPile(World& world, Lattice lattice);

// Tosses mixed shapes over the land, in layers of 20 x 20.
void strew(World& world, int count);

}  // namespace nwphx::bench
