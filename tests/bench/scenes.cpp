#include "scenes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "cpu_time.hpp"
#include "format.hpp"
#include "scenery.hpp"

namespace nwphx::bench {
namespace {

constexpr std::uint32_t raySeed = 777;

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

Outcome pile(Engine& engine, int steps) {
    constexpr Pile layout;
    return settle(engine, steps, addPile(engine, layout), Pile::roomPerBody * layout.columns / 2,
                  [](float, float) { return 0.0F; });
}

Outcome mesh(Engine& engine, int steps) {
    engine.addLevel(bowl(128));
    return settle(engine, steps, addBowlBodies(engine), bowlHalfWidth, bowlHeight);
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
int countHits(Engine& engine, int rays) {
    Random random(raySeed);
    int hits = 0;
    for (int i = 0; i < rays; ++i) {
        const Point from{30 * random.next(), 25, 30 * random.next()};
        const Point to{30 * random.next(), -5, 30 * random.next()};
        if (engine.castRay(from, to)) ++hits;
    }
    return hits;
}

Outcome rays(Engine& engine, int steps) {
    constexpr int count = 100000;
    constexpr int rounds = 5;  // Windows counts processor time in ticks of 10 ms or more
    mesh(engine, steps);
    int hits = count;
    const double start = cpuMilliseconds();
    for (int round = 0; round < rounds; ++round) hits = std::min(hits, countHits(engine, count));
    return {(cpuMilliseconds() - start) / rounds, hits == count, format("%d of %d rays hit", hits, count)};
}

}  // namespace

std::span<const Scene> scenes() {
    static constexpr std::array all{Scene{"pyramid", "a step", pyramid}, Scene{"pile", "a step", pile},
                                    Scene{"mesh", "a step", mesh}, Scene{"chains", "a step", chains},
                                    Scene{"rays", "in all", rays}};
    return all;
}

}  // namespace nwphx::bench
