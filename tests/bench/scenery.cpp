#include "scenery.hpp"

#include <array>
#include <cmath>

namespace nwphx::bench {
namespace {

// Sixteen points spread over a sphere by the golden angle.
Hull pebble() {
    constexpr int count = 16;
    constexpr float radius = 0.6F;
    Hull hull;
    for (int i = 0; i < count; ++i) {
        const float y = 1 - static_cast<float>(2 * i + 1) / count;
        const float ring = radius * std::sqrt(1 - y * y);
        const float angle = 2.39996323F * static_cast<float>(i);
        hull.points.push_back({ring * std::cos(angle), radius * y, ring * std::sin(angle)});
    }
    return hull;
}

Quaternion randomRotation(Random& random) {
    const Quaternion q{random.next(), random.next(), random.next(), random.next()};
    const float length = std::sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    return {q.x / length, q.y / length, q.z / length, q.w / length};
}

// A cube, sphere, capsule or hull, by `kind` modulo 4, turned at random and shifted a little from `position`.
int addMixedBody(Engine& engine, int kind, Point position, Random& random) {
    static const std::array<Shape, 4> shapes{Box{{0.8F, 0.8F, 0.8F}}, Sphere{0.5F}, Capsule{0.3F, 1.2F},
                                             pebble()};
    position.x += 0.05F * random.next();
    position.z += 0.05F * random.next();
    return engine.addBody(shapes[kind % shapes.size()], 1, position, randomRotation(random));
}

void addPit(Engine& engine, float width, float depth) {
    constexpr float height = 40;
    for (const float side : {-0.5F, 0.5F}) {
        engine.addBody(Box{{1, height, depth + 2}}, 0, {side * (width + 1), height / 2, 0}, {});
        engine.addBody(Box{{width + 2, height, 1}}, 0, {0, height / 2, side * (depth + 1)}, {});
    }
}

}  // namespace

void addGround(Engine& engine) {
    engine.addBody(Box{{200, 2, 200}}, 0, {0, -1, 0}, {});
}

float centred(int index, int count, float spacing) {
    return spacing * static_cast<float>(2 * index - (count - 1)) / 2;
}

std::vector<int> addPile(Engine& engine, Pile pile) {
    addGround(engine);
    addPit(engine, Pile::roomPerBody * pile.columns, Pile::roomPerBody * pile.rows);
    Random random(bodySeed);
    std::vector<int> bodies;
    for (int i = 0; i < pile.columns * pile.rows * pile.layers; ++i) {
        const int x = i % pile.columns;
        const int z = i / pile.columns % pile.rows;
        const int y = i / pile.columns / pile.rows;
        const Point at{centred(x, pile.columns, 1.5F), 1 + 1.5F * static_cast<float>(y),
                       centred(z, pile.rows, 1.5F)};
        bodies.push_back(addMixedBody(engine, x + y + z, at, random));
    }
    return bodies;
}

float bowlHeight(float x, float z) {
    return 0.01F * (x * x + z * z) + 0.4F * std::sin(0.6F * x) * std::cos(0.6F * z);
}

std::vector<Triangle> bowl(int cells) {
    const auto vertex = [cells](int column, int row) {
        const float x = bowlHalfWidth * static_cast<float>(2 * column - cells) / cells;
        const float z = bowlHalfWidth * static_cast<float>(2 * row - cells) / cells;
        return Point{x, bowlHeight(x, z), z};
    };
    std::vector<Triangle> triangles;
    for (int z = 0; z < cells; ++z) {
        for (int x = 0; x < cells; ++x) {
            triangles.push_back({vertex(x, z), vertex(x, z + 1), vertex(x + 1, z)});
            triangles.push_back({vertex(x + 1, z), vertex(x, z + 1), vertex(x + 1, z + 1)});
        }
    }
    return triangles;
}

std::vector<int> addBowlBodies(Engine& engine) {
    Random random(bodySeed);
    std::vector<int> bodies;
    for (int i = 0; i < 1000; ++i) {
        const int x = i % 20;
        const int z = i / 20 % 20;
        const int y = i / 400;
        Point at{centred(x, 20, 2), 3 + 2 * static_cast<float>(y), centred(z, 20, 2)};
        at.y += bowlHeight(at.x, at.z);
        bodies.push_back(addMixedBody(engine, x + y + z, at, random));
    }
    return bodies;
}

std::vector<int> addChain(Engine& engine, bool alongX, float height, float offset) {
    const auto at = [&](float links) {
        const float along = chainLink.height * (links - 5);
        return alongX ? Point{along, height, offset} : Point{offset, height, along};
    };
    const float half = std::sqrt(0.5F);
    const Quaternion lying = alongX ? Quaternion{0, 0, half, half} : Quaternion{half, 0, 0, half};
    std::vector<int> links;
    for (int i = 0; i < 10; ++i) {
        links.push_back(engine.addBody(chainLink, 1, at(static_cast<float>(i) + 0.5F), lying));
        if (i > 0) engine.addBallJoint(links[i - 1], links[i], at(static_cast<float>(i)));
    }
    return links;
}

}  // namespace nwphx::bench
