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

}  // namespace

void addGround(Engine& engine) {
    engine.addBody(Box{{200, 2, 200}}, 0, {0, -1, 0}, {});
}

void addPit(Engine& engine) {
    constexpr float height = 40;
    constexpr float length = 2 * pitHalfWidth + 2;
    for (const float side : {-pitHalfWidth - 0.5F, pitHalfWidth + 0.5F}) {
        engine.addBody(Box{{1, height, length}}, 0, {side, height / 2, 0}, {});
        engine.addBody(Box{{length, height, 1}}, 0, {0, height / 2, side}, {});
    }
}

float bowlHeight(float x, float z) {
    return 0.01F * (x * x + z * z) + 0.4F * std::sin(0.6F * x) * std::cos(0.6F * z);
}

void addBowl(Engine& engine) {
    constexpr int cells = 128;
    const auto vertex = [](int column, int row) {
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
    engine.addLevel(triangles);
}

int addMixedBody(Engine& engine, int kind, Point position, Random& random) {
    static const std::array<Shape, 4> shapes{Box{{0.8F, 0.8F, 0.8F}}, Sphere{0.5F}, Capsule{0.3F, 1.2F},
                                             pebble()};
    position.x += 0.05F * random.next();
    position.z += 0.05F * random.next();
    return engine.addBody(shapes[kind % shapes.size()], 1, position, randomRotation(random));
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
