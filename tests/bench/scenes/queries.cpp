// Queries among bodies over the bowl. A "step" here is a batch of queries, and nothing else is timed.
#include <algorithm>

#include "format.hpp"
#include "scenery/props.hpp"
#include "scenes/scenes.hpp"

namespace nwphx::bench {
namespace {

constexpr int queriesPerBatch = 1000;
constexpr int probeBatches = 40;

void addStrewnBowl(World& world, int bodies, int steps) {
    world.addLevel(bumpyBowl());
    strew(world, bodies);
    world.engine.finishLoading();
    for (int i = 0; i < steps; ++i) world.engine.step();
}

Vector randomGroundPoint(World& world) {
    constexpr float reach = 20;  // as far as the bodies are strewn
    Vector point{world.random.within(reach), 0, world.random.within(reach)};
    point.y = world.groundHeight(point.x, point.z);
    return point;
}

// Each ray crosses the ground, but a few may slip between two triangles.
Verdict checkMisses(int misses, double cast, double castPerMiss) {
    return {misses <= std::ceil(cast / castPerMiss), format("%d of %.0f rays missed", misses, cast)};
}

// Long rays from above the bowl to below it.
Outcome rays(World& world, int steps) {
    addStrewnBowl(world, 1000, 120);
    const auto atHeight = [&](float y) {
        return Vector{world.random.within(30), y, world.random.within(30)};
    };
    int misses = 0;
    const Timing timing = timeWork(steps, [&](int /*step*/) {
        for (int i = 0; i < queriesPerBatch; ++i) {
            const Vector from = atHeight(25);
            if (!world.engine.castRay(from, atHeight(-5))) ++misses;
        }
    });
    return {timing, checkMisses(misses, 1.0 * steps * queriesPerBatch, 20000)};
}

// Short rays to the ground, after each step of bodies that roll.
Outcome feelers(World& world, int steps) {
    constexpr int count = 500;
    addStrewnBowl(world, 400, 0);
    int misses = 0;
    const auto feel = [&](int /*step*/) {
        for (int i = 0; i < count; ++i) {
            const Vector ground = randomGroundPoint(world);
            if (!world.engine.castRay(ground + 1.5F * unitY, ground + Vector{0.1F, -0.5F, 0})) ++misses;
        }
    };
    const Timing timing = timeWork(steps, feel, [&](int /*step*/) { world.engine.step(); });
    return {timing, checkMisses(misses, 1.0 * steps * count, 10000)};
}

struct Findings {
    double hitShare;
    double meanResult;  // of the hits
};

// The bodies are weightless, so every engine has the same geometry and must find the same. `query` takes a
// point on the ground, and gives a result if it hits.
template <typename Query>
Outcome probeBowl(World& world, int steps, const char* resultName, Findings expected, Query query) {
    addStrewnBowl(world, 1000, 2);
    double hits = 0;
    double sum = 0;
    const Timing timing = timeWork(steps, [&](int /*step*/) {
        for (int i = 0; i < queriesPerBatch; ++i) {
            if (const std::optional<float> result = query(randomGroundPoint(world))) {
                ++hits;
                sum += *result;
            }
        }
    });

    const Findings found{hits / steps / queriesPerBatch, sum / hits};
    // A smaller sample than the scene's own strays further.
    const double tolerance = 0.02 * std::sqrt(std::max(1.0, 1.0 * probeBatches / steps));
    const bool agrees = std::abs(found.hitShare / expected.hitShare - 1) < tolerance &&
                        std::abs(found.meanResult / expected.meanResult - 1) < tolerance;
    return {timing, {agrees, format("%.0f hits, mean %s %.4f", hits, resultName, found.meanResult)}};
}

Outcome sphereSweeps(World& world, int steps) {
    return probeBowl(world, steps, "share of the way", {0.7765, 0.3965}, [&](Vector ground) {
        const Vector from = ground + 1.1F * unitY;
        return world.engine.sweep(Sphere{0.4F}, from, from + 5 * world.random.direction());
    });
}

Outcome sphereOverlaps(World& world, int steps) {
    return probeBowl(world, steps, "bodies", {0.99995, 2.92}, [&](Vector ground) {
        const int count =
            world.engine.countOverlaps(Sphere{1.5F}, ground + world.random.between(0, 6) * unitY);
        return count > 0 ? std::optional<float>(count) : std::nullopt;
    });
}

}  // namespace

std::vector<Scene> queryScenes() {
    constexpr Settings weightless{.gravity = 0};
    return {{"rays", rays, 100},
            {"feelers", feelers, 200},
            {"spheresweeps", sphereSweeps, probeBatches, weightless},
            {"sphereoverlaps", sphereOverlaps, probeBatches, weightless}};
}

}  // namespace nwphx::bench
