// Every feature in one crowd, so that each parallel stage of the step has work for ThreadSanitizer to watch.
#include <bit>

#include "scenes/specimens.hpp"
#include "support/joints.hpp"

namespace nwphx::test {
namespace {

/// Four links that hang from a static body, which all chains share, and swing into their neighbours.
void createChain(const Vec3& top, int ceiling) {
    int parent = ceiling;
    for (int i = 0; i < 4; ++i) {
        const Vec3 anchor = top - Vec3(0, 0.5F * static_cast<float>(i), 0);
        const int link = moving({top.z(), 0, -top.x()}, ballAt(anchor - Vec3(0, 0.25F, 0), 0.2F));
        const int joint =
            i % 2 == 0 ? ballJoint(anchor, link, parent) : hinge(anchor, {1, 0, 0}, link, parent);
        if (i == 3) phJointSetBreakForce(joint, 30);
        parent = link;
    }
}

struct Outcome {
    std::vector<std::uint32_t> bits;
    int events = 0;
    int sleepers = 0;
};

Outcome playFeatureScene(const char* threads) {
    const ScopedOption threadOption("threads", threads, "auto");
    phWorldCreate(0);
    makeGround(Ground::Terrain, 16, 4);
    const int platform = at({0, 0.1F, 12}, phBodyCreateBox(40, 0.2F, 4, 0));
    phBodySetKinematic(platform, 1);
    phBodySetVel(platform, 1, 0, 0);
    phBodySetTrigger(at({0, 1, 16}, phBodyCreateBox(20, 1, 4, 0)), 1);
    phCharacterWalk(at({-19, 0.3F, 12}, phCharacterCreate(0.3F, 1.8F, 70)), 4, 0);

    const int ceiling = at({0, 5, 0}, phBodyCreateBox(10, 1, 10, 0));
    for (int i = 0; i < 81; ++i)
        createChain(0.6F * Eigen::Vector3i(i % 9 - 4, 7, i / 9 - 4).cast<float>(), ceiling);
    for (int i = 0; i < 160; ++i) {
        const Specimen& specimen = specimens()[i % 8];
        const int body = specimen.create(1, 1);
        at(Eigen::Vector3i(i % 20 - 10, 0, i / 20 + 6).cast<float>() * 1.8F + Vec3(0, 0.8F, 0), body);
        if (i % 7 == 0) phBodySetContinuousCollisionMode(moving({20, -90, 0}, body), 1);
    }
    for (int i = 0; i < 40; ++i) cubeAt(Vec3(1.2F * static_cast<float>(i - 20), 0.5F, -20));

    Outcome outcome;
    for (int i = 0; i < 30; ++i) {
        step();
        while (phEventNext() != 0) ++outcome.events;
    }
    for (int i = 0; i < phWorldGetBodyCount(); ++i) {
        const int body = phWorldGetBody(i);
        if (phBodyGetMass(body) > 0) outcome.sleepers += phBodyGetSleep(body);
        for (const auto getter : {position, angles, velocity, omega, contactForce}) {
            for (const float value : getter(body))
                outcome.bits.push_back(std::bit_cast<std::uint32_t>(value));
        }
    }
    return outcome;
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld,
                 "Joints, platforms, bullets and sleepers give the same bits on several threads") {
    const Outcome expected = playFeatureScene("1");
    CHECK(expected.events > 0);
    CHECK(expected.sleepers > 0);
    const Outcome threaded = playFeatureScene("3");
    CHECK(threaded.events == expected.events);
    CHECK((threaded.bits == expected.bits));
}

}  // namespace nwphx::test
