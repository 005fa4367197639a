#include "scenes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include "cpu_time.hpp"
#include "scenery.hpp"

namespace nwphx::bench {
namespace {

constexpr std::uint32_t bodySeed = 12345;
constexpr std::uint32_t raySeed = 777;

template <typename... Values>
std::string format(const char* pattern, Values... values) {
    std::array<char, 100> text{};
    std::snprintf(text.data(), text.size(), pattern, values...);
    return text.data();
}

double millisecondsPerStep(Engine& engine, int steps) {
    const double start = cpuMilliseconds();
    for (int i = 0; i < steps; ++i) engine.step(1.0F / 60);
    return (cpuMilliseconds() - start) / steps;
}

// Times the steps, and then counts the mixed bodies that left a square, or sank into the floor.
Outcome settle(Engine& engine, int steps, std::span<const int> bodies, float halfWidth,
               float (*floorHeight)(float x, float z)) {
    constexpr float leastClearance = 0.25F;  // the thinnest body, the capsule, has a radius of 0.3
    const double milliseconds = millisecondsPerStep(engine, steps);
    int escaped = 0;
    int sank = 0;
    for (const int body : bodies) {
        const Point at = engine.position(body);
        const bool inside = std::abs(at.x) < halfWidth && std::abs(at.z) < halfWidth && std::isfinite(at.y);
        if (!inside) ++escaped;
        if (inside && at.y < floorHeight(at.x, at.z) + leastClearance) ++sank;
    }
    const int count = static_cast<int>(bodies.size());
    return {milliseconds, escaped + sank == 0,
            format("of %d bodies, %d escaped and %d sank", count, escaped, sank)};
}

Outcome pyramid(Engine& engine, int steps) {
    constexpr int rows = 40;
    addGround(engine);
    int top = 0;
    for (int row = 0; row < rows; ++row) {
        for (int i = 0; i < rows - row; ++i) {
            const Point at{static_cast<float>(2 * i - (rows - 1 - row)) / 2, 0.5F + static_cast<float>(row),
                           0};
            top = engine.addBody(Box{{1, 1, 1}}, 1, at, {});
        }
    }
    const double milliseconds = millisecondsPerStep(engine, steps);
    const Point at = engine.position(top);
    const float drift = std::hypot(at.x, at.z);
    const float sag = rows - 0.5F - at.y;
    return {milliseconds, drift < 0.02F && std::abs(sag) < 0.5F,
            format("the top drifted %.1f mm and sagged %.1f mm", 1000 * drift, 1000 * sag)};
}

// The `index`th of `count` places, `spacing` apart and centred on 0.
float centred(int index, int count, float spacing) {
    return spacing * static_cast<float>(2 * index - (count - 1)) / 2;
}

Outcome pile(Engine& engine, int steps) {
    addGround(engine);
    addPit(engine);
    Random random(bodySeed);
    std::vector<int> bodies;
    for (int i = 0; i < 2000; ++i) {
        const int x = i % 10;
        const int z = i / 10 % 10;
        const int y = i / 100;
        const Point at{centred(x, 10, 1.5F), 1 + 1.5F * static_cast<float>(y), centred(z, 10, 1.5F)};
        bodies.push_back(addMixedBody(engine, x + y + z, at, random));
    }
    return settle(engine, steps, bodies, pitHalfWidth, [](float, float) { return 0.0F; });
}

Outcome mesh(Engine& engine, int steps) {
    addBowl(engine);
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
    return settle(engine, steps, bodies, bowlHalfWidth, bowlHeight);
}

// Neighbours whose centres are further apart than a link is long have opened their joint by at least that.
Outcome chains(Engine& engine, int steps) {
    addGround(engine);
    Random random(bodySeed);
    std::vector<std::vector<int>> all;
    for (int layer = 0; layer < 10; ++layer) {
        for (int i = 0; i < 10; ++i) {
            const float offset = centred(i, 10, 0.8F) + 0.1F * random.next();
            all.push_back(addChain(engine, layer % 2 == 0, 1 + 0.6F * static_cast<float>(layer), offset));
        }
    }
    const double milliseconds = millisecondsPerStep(engine, steps);
    float stretch = 0;
    int sank = 0;
    for (const std::vector<int>& links : all) {
        Point last = engine.position(links.front());
        for (const int link : links) {
            const Point at = engine.position(link);
            stretch =
                std::max(stretch, std::hypot(at.x - last.x, at.y - last.y, at.z - last.z) - chainLink.height);
            if (!(at.y > 0.8F * chainLink.radius)) ++sank;
            last = at;
        }
    }
    return {milliseconds, stretch < 0.02F && sank == 0,
            format("a joint stretched %.1f mm, and %d links sank", 1000 * stretch, sank)};
}

// Each ray starts above the bowl and ends below it, so each must hit.
Outcome rays(Engine& engine, int steps) {
    constexpr int count = 100000;
    mesh(engine, steps);
    Random random(raySeed);
    int hits = 0;
    const double start = cpuMilliseconds();
    for (int i = 0; i < count; ++i) {
        const Point from{30 * random.next(), 25, 30 * random.next()};
        const Point to{30 * random.next(), -5, 30 * random.next()};
        if (engine.castRay(from, to)) ++hits;
    }
    return {cpuMilliseconds() - start, hits == count, format("%d of %d rays hit", hits, count)};
}

}  // namespace

std::span<const Scene> scenes() {
    static constexpr std::array all{Scene{"pyramid", "a step", pyramid}, Scene{"pile", "a step", pile},
                                    Scene{"mesh", "a step", mesh}, Scene{"chains", "a step", chains},
                                    Scene{"rays", "in all", rays}};
    return all;
}

}  // namespace nwphx::bench
