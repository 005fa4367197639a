// What a second thread gains, and that it changes nothing.
#include <cstring>

#include "measure.hpp"
#include "nwphx_engine.hpp"
#include "scenery/props.hpp"
#include "scenery/ragdoll.hpp"

namespace nwphx::bench {
namespace {

constexpr int runsPerSetting = 5;

struct Playing {
    double milliseconds;  // a step
    std::vector<Pose> poses;
};

Playing playScene(const Trial& trial, const char* threads, void (*build)(World&)) {
    const auto engine = makeNwphxEngine({.simd = trial.simd, .threads = threads});
    World world(*engine);
    build(world);
    Playing playing{timeSteps(*engine, trial.steps), {}};
    for (const int body : world.moving) playing.poses.push_back(engine->pose(body));
    return playing;
}

bool haveSameBits(const std::vector<Pose>& a, const std::vector<Pose>& b) {
    return std::memcmp(a.data(), b.data(), a.size() * sizeof(Pose)) == 0;
}

struct Comparison {
    double alone;  // the median milliseconds a step on one thread
    double threaded;
    int mismatches;  // threaded runs that ended in other poses
};

// The two settings take turns, so that a change in the machine's speed touches both.
Comparison compareWithOneThread(const Trial& trial, const char* threads, void (*build)(World&)) {
    std::vector<double> aloneTimes;
    std::vector<double> threadedTimes;
    int mismatches = 0;
    for (int run = 0; run < runsPerSetting; ++run) {
        const Playing alone = playScene(trial, "1", build);
        const Playing threaded = playScene(trial, threads, build);
        aloneTimes.push_back(alone.milliseconds);
        threadedTimes.push_back(threaded.milliseconds);
        if (!haveSameBits(alone.poses, threaded.poses)) ++mismatches;
    }
    return {median(aloneTimes), median(threadedTimes), mismatches};
}

}  // namespace

Figures threadGains(const Trial& trial) {
    constexpr double leastGain = 1.7;
    constexpr double noise = 0.05;
    const Comparison pile = compareWithOneThread(trial, "2", [](World& world) { addPile(world, {}); });
    const Comparison ragdolls = compareWithOneThread(trial, "2", addRagdollHeaps);
    const Comparison few = compareWithOneThread({20 * trial.steps, trial.simd}, "auto", [](World& world) {
        addPile(world, {.columns = 2, .rows = 2, .layers = 5});
    });
    const double mismatches = pile.mismatches + ragdolls.mismatches + few.mismatches;
    return {ratio("Pile: time on one thread over two", pile.alone, pile.threaded, "ms", Bound::AtLeast,
                  leastGain),
            ratio("Ragdolls: time on one thread over two", ragdolls.alone, ragdolls.threaded, "ms",
                  Bound::AtLeast, leastGain),
            ratio("20 bodies: time with threads on auto over one", few.threaded, few.alone, "ms",
                  Bound::AtMost, 1 + noise),
            {"Threaded runs whose poses differ in any bit", mismatches, Bound::AtMost, 0,
             format("of %d", 3 * runsPerSetting)}};
}

}  // namespace nwphx::bench
