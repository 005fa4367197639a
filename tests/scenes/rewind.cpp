// Snapshots.
#include <bit>

#include "api/checks.hpp"
#include "scenes/vehicles/vehicle.hpp"
#include "support/events.hpp"
#include "support/joints.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

/// Something of every kind, on its way to collide.
struct Playground {
    Playground() {
        flatLevel(10, 6);
        Dice dice;
        for (int i = 0; i < 30; ++i) {
            const Vec3 place(dice() + 6, 1 + 0.6F * static_cast<float>(i), dice());
            spinning({dice(), dice(), dice()}, i % 2 == 0 ? cubeAt(place, 2) : ballAt(place, 0.3F));
        }
        phBodySetKinematic(platform, 1);
        phBodySetOmega(platform, 0, 1, 0);
        phBodySetTrigger(at({6, 3, 0}, phBodyCreateBox(4, 1, 4, 0)), 1);
        phJointHingeSetMotor(hinge({6, 1.5F, 2}, {1, 0, 0}, cubeAt({6, 1.5F, 2}), 0), 3, 50);
        phJointSetBreakForce(ballJoint({6, 5, 0}, cubeAt({6, 4, 1}), 0), 300);
        phCharacterWalk(character, 2, 0);
    }

    /// Plays on, with a body made and one destroyed, and returns every bit that the game can see.
    [[nodiscard]] std::vector<std::uint32_t> play(int frames) const {
        std::vector<std::uint32_t> bits;
        const auto note = [&](const Vec3& vector) {
            for (const float value : vector) bits.push_back(std::bit_cast<std::uint32_t>(value));
        };
        phBodyDestroy(phWorldGetBody(7));
        moving({-9, 0, 0}, ballAt({12, 1, 0}));
        for (int frame = 0; frame < frames; ++frame) {
            phJointVehicleAddTireTorque(car.handle, 3, 400);
            phWorldUpdate(0.021F);
            while (phEventNext() != 0) note(eventPosition() * phEventGetImpulse());
        }
        for (int i = 0; i < phWorldGetBodyCount(); ++i) {
            for (const auto getter : {position, angles, velocity, omega, contactForce})
                note(getter(phWorldGetBody(i)));
        }
        return bits;
    }

    TestVehicle car{{6, 0, -7}};
    int platform = at({4, 0.15F, 0}, phBodyCreateBox(3, 0.3F, 3, 0));
    int character = phCharacterCreate(0.3F, 1.8F, 70);
};

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "A restored world repeats its course bit for bit, from any moment", "[rewind]") {
    const Playground playground;
    CHECK(!playground.play(GENERATE(0, 23, 61)).empty());
    const int snapshot = phSnapshotCreate();
    const std::vector<std::uint32_t> course = playground.play(70);
    for (int i = 0; i < 2; ++i) {
        REQUIRE(phSnapshotRestore(snapshot) == 1);
        CHECK((playground.play(70) == course));
    }
}

TEST_CASE_METHOD(FloorWorld, "A snapshot brings back handles and settings, and ends newer ones", "[rewind]") {
    const int body = sleepingCube();
    phBodySetData(body, 5);
    const int joint = phJointUpVectorCreate(0, 1, 0, body);
    const std::vector<float> state = stateOf(body);
    const int before = phSnapshotCreate();

    phBodyDestroy(body);
    const int newer = cubeAt({0, 3, 0});
    phWorldSetGravity(0, 1, 0);
    const int material = phMatCreate();
    const int after = phSnapshotCreate();
    phSnapshotRestore(before);
    CHECK(stateOf(body) == state);
    CHECK(phBodyGetData(body) == 5);
    CHECK(phJointUpVectorGetPinY(joint) == 1);
    CHECK(phBodyExists(newer) == 0);
    CHECK(bodyOnRay({0, 9, 0}, {0, 0, 0}) == body);
    CHECK(cubeAt({9, 1, 0}) != newer);
    CHECK(eventsAfter(1).empty());
    CHECK(phMatCreate() == material);

    phSnapshotRestore(after);
    step();
    CHECK(phBodyGetVelY(newer) == about(frameTime));
    phSnapshotFree(before);
    for (const int wrong : {before, newer, 0}) {
        CHECK(phSnapshotRestore(wrong) == 0);
        CHECK_THAT(takeError(), names("phSnapshotRestore", "is not the handle of a snapshot"));
    }
}
