#include <bit>

#include "scenes/stage.hpp"
#include "support/joints.hpp"

namespace nwphx::test {
namespace {

int createMixedBody(int kind) {
    switch (kind % 5) {
        case 0:
            return phBodyCreateBox(0.8F, 0.8F, 0.8F, 1);
        case 1:
            return phBodyCreateSphere(0.5F, 0.5F, 0.5F, 3);
        case 2:
            return phBodyCreateCapsule(0.3F, 1.2F, 1);
        case 3:
            return phBodyCreateCyl(0.4F, 0.6F, 2);
        default:
            return phBodyCreateBox(1, 0.3F, 0.6F, 0.5F);
    }
}

std::vector<std::uint32_t> bitsOf(const std::vector<int>& bodies) {
    std::vector<std::uint32_t> bits;
    for (const int body : bodies) {
        for (const Vec3& part :
             {position(body), angles(body), velocity(body), omega(body), contactForce(body)}) {
            for (const float value : part) bits.push_back(std::bit_cast<std::uint32_t>(value));
        }
    }
    return bits;
}

/// Enough bodies for four threads, falling onto a level and each other. Returns all the bits of their state.
std::vector<std::uint32_t> stateOfMixedScene(const char* threads, const char* simd) {
    const ScopedOption threadOption("threads", threads, "auto");
    const ScopedOption simdOption("simd", simd, "auto");
    phWorldCreate(0);
    flatLevel(10, 3);
    Dice dice;
    std::vector<int> bodies;
    for (int i = 0; i < 520; ++i) {
        const Vec3 place = Eigen::Vector3i(i % 12 - 6, i / 144, i / 12 % 12 - 6).cast<float>() * 1.05F;
        bodies.push_back(at(place + Vec3{0.02F * dice(), 0.6F, 0.02F * dice()}, createMixedBody(i)));
        if (i % 40 == 0) phBodySetWater(bodies.back(), 0, 1, 0, 0, 1, 0, 100, 1, 1);
    }
    step(45);
    return bitsOf(bodies);
}

/// Enough constraints for the threads to share the solver: 30 chains of 40 balls, which lie side by side.
/// Every other one is tied down, and so solved directly.
std::vector<std::uint32_t> stateOfChains(const char* threads) {
    const ScopedOption threadOption("threads", threads, "auto");
    phWorldCreate(1);
    phWorldSetSolverModel(1);
    Dice dice;
    std::vector<int> links;
    for (int i = 0; i < 1200; ++i) {
        const Vec3 place = Eigen::Vector3i(i % 40, 0, i / 40).cast<float>() + Vec3(0, 0.49F, 0);
        const int previous = i % 40 == 0 ? 0 : links.back();
        links.push_back(moving({0, 0, dice()}, ballAt(place)));
        if (i % 80 != 0) ballJoint(place - Vec3(0.5F, 0, 0), links.back(), previous);
    }
    step(4);
    return bitsOf(links);
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "Any number of threads and either instruction set give the same bits") {
    const std::vector<std::uint32_t> expected = stateOfMixedScene("1", "auto");
    CHECK((stateOfMixedScene("1", "sse2") == expected));
    CHECK((stateOfMixedScene("2", "auto") == expected));
    CHECK((stateOfMixedScene("4", "sse2") == expected));
    CHECK((stateOfChains("3") == stateOfChains("1")));
}

}  // namespace nwphx::test
