#pragma once

#include <vector>

#include "shape.hpp"

namespace nwphx::bench {

// A square level that is centred on the origin, of two triangles for each of cells x cells squares.
class Land {
public:
    Land(int cells, float cellWidth, float (*height)(float x, float z));

    std::vector<Triangle> triangles() const;

    // The height of the triangles. Beyond the edge it is infinite, so that a body there counts as buried.
    float heightAt(float x, float z) const;

private:
    Vector vertex(int column, int row) const;

    int cells_;
    float cellWidth_;
    float edge_;  // the least x and z
    std::vector<Vector> vertices_;
};

// A bowl with bumps, 64 wide.
Land bumpyBowl(int cells = 128);
float bowlHeight(float x, float z);

// Low waves, 20 long in X and 10 in Z.
float swellHeight(float x, float z);

}  // namespace nwphx::bench
