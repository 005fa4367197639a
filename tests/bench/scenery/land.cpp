#include "scenery/land.hpp"

#include <limits>

namespace nwphx::bench {

Land::Land(int cells, float cellWidth, float (*height)(float x, float z))
    : cells_(cells), cellWidth_(cellWidth), edge_(-cellWidth * cells / 2) {
    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column) {
            const float x = edge_ + cellWidth * column;
            const float z = edge_ + cellWidth * row;
            vertices_.push_back({x, height(x, z), z});
        }
    }
}

Vector Land::vertex(int column, int row) const {
    return vertices_[row * (cells_ + 1) + column];
}

std::vector<Triangle> Land::triangles() const {
    std::vector<Triangle> all;
    for (int z = 0; z < cells_; ++z) {
        for (int x = 0; x < cells_; ++x) {
            all.push_back({vertex(x, z), vertex(x, z + 1), vertex(x + 1, z)});
            all.push_back({vertex(x + 1, z), vertex(x, z + 1), vertex(x + 1, z + 1)});
        }
    }
    return all;
}

float Land::heightAt(float x, float z) const {
    const float columns = (x - edge_) / cellWidth_;
    const float rows = (z - edge_) / cellWidth_;
    const bool onLand = columns >= 0 && columns < cells_ && rows >= 0 && rows < cells_;
    if (!onLand) return std::numeric_limits<float>::infinity();

    const int column = static_cast<int>(columns);
    const int row = static_cast<int>(rows);
    const float alongX = columns - column;
    const float alongZ = rows - row;
    const float nextInX = vertex(column + 1, row).y;
    const float nextInZ = vertex(column, row + 1).y;
    if (alongX + alongZ <= 1) {
        const float first = vertex(column, row).y;
        return first + alongX * (nextInX - first) + alongZ * (nextInZ - first);
    }
    const float opposite = vertex(column + 1, row + 1).y;
    return opposite + (1 - alongX) * (nextInZ - opposite) + (1 - alongZ) * (nextInX - opposite);
}

Land bumpyBowl(int cells) {
    return {cells, 64.0F / cells, bowlHeight};
}

float bowlHeight(float x, float z) {
    return 0.01F * (x * x + z * z) + 0.4F * std::sin(0.6F * x) * std::cos(0.6F * z);
}

float swellHeight(float x, float z) {
    return 0.4F * std::sin(0.314F * x) * std::sin(0.628F * z);
}

}  // namespace nwphx::bench
