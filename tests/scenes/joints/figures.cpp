// Ragdolls that are fitted to a rig: their bodies, their fall, and their power.
#include "api/checks.hpp"
#include "scenes/stage.hpp"
#include "support/joints.hpp"
#include "support/rig.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

struct FittedFigure : PersonRig {
    explicit FittedFigure(float size = 1) : PersonRig({}, size), handle(phRagdollCreate(70, 0, -1, -1)) {}

    [[nodiscard]] int body(int bone) const { return phRagdollGetBoneBody(handle, bone); }
    [[nodiscard]] float elbow() const {
        return phJointHingeGetAngle(phRagdollGetBoneJoint(handle, sides[1].forearm));
    }

    int handle;
};

}  // namespace

TEST_CASE_METHOD(FloorWorld,
                 "A ragdoll has a person's bodies and masses, whatever its rig's hierarchy and size",
                 "[ragdoll]") {
    const FittedFigure figure(GENERATE(0.01F, 1.0F, 100.0F));
    CHECK(phRagdollGetCount(figure.handle) == 16);
    CHECK(phRagdollGetBody(figure.handle, 0) == figure.body(figure.hips));
    CHECK(figure.body(0) == 0);

    // Dempster's shares of a body's mass, within a factor of 1.5.
    const auto checkShare = [&](int bone, float share) {
        CAPTURE(bone);
        CHECK(phRagdollGetBoneJoint(figure.handle, bone) != 0);
        CHECK(std::abs(std::log(phBodyGetMass(figure.body(bone)) / (70 * share))) < std::log(1.5F));
    };
    checkShare(figure.head, 0.07F);
    for (const PersonRig::Side& side : figure.sides) {
        for (const auto& [bone, share] : {std::pair(side.arm, 0.028F),
                                          {side.forearm, 0.016F},
                                          {side.hand, 0.006F},
                                          {side.thigh, 0.1F},
                                          {side.shin, 0.0465F},
                                          {side.foot, 0.0145F}})
            checkShare(bone, share);
        CHECK(figure.body(side.pole) == 0);
        CHECK(figure.body(side.twist) == figure.body(side.arm));
        CHECK(phRagdollGetBoneParent(figure.handle, side.foot) == figure.body(side.shin));
        CHECK(phRagdollGetBoneParent(figure.handle, side.arm) == figure.body(figure.chest));
    }
}

TEST_CASE_METHOD(SpaceWorld, "Knees fold back and elbows forward, and neither the other way", "[ragdoll]") {
    const FittedFigure figure;
    const float direction = GENERATE(-1.0F, 1.0F);
    for (const PersonRig::Side& side : figure.sides) {
        for (const int bone : {side.thigh, side.arm}) phBodySetMass(figure.body(bone), 0);
    }
    run(2, [&] {
        for (const PersonRig::Side& side : figure.sides) {
            for (const int bone : {side.shin, side.forearm})
                phBodyAddForce(figure.body(bone), 0, 0, 30 * direction);
        }
    });
    for (const PersonRig::Side& side : figure.sides) {
        CHECK(phBodyGetZ(figure.body(side.foot)) == (direction < 0 ? about(-0.41, 0.05) : about(0, 0.03)));
        CHECK(phBodyGetZ(figure.body(side.hand)) == (direction > 0 ? about(0.26, 0.05) : about(0, 0.03)));
    }
}

TEST_CASE_METHOD(FloorWorld, "A shoved ragdoll sleeps within 10 s, whole and on the floor", "[ragdoll]") {
    const float heading = static_cast<float>(GENERATE(range(0, 12))) * 30 * degree;
    CAPTURE(heading / degree);
    const FittedFigure figure;
    const int chest = figure.body(figure.chest);
    const BodyPoint ankle(figure.body(figure.sides[0].shin), position(figure.body(figure.sides[0].foot)));
    phBodyApplyImpulse(chest, 150 * std::sin(heading), 0, 150 * std::cos(heading), 0, 1.4F, 0);
    CHECK(stepUntilAsleep(chest));
    CHECK(phBodyGetY(chest) == about(0.2, 0.15));
    CHECK_THAT(position(figure.body(figure.sides[0].foot)), IsNear(ankle.place(), 0.005F));
    CHECK(phRagdollIsFaceUp(figure.handle) == (axes(figure.body(figure.hips))(1, 2) > 0 ? 1 : 0));
}

TEST_CASE_METHOD(FloorWorld, "A ragdoll that follows pushes things, and goes limp at its animation's speed",
                 "[ragdoll]") {
    const FittedFigure figure;
    const int crate = cubeAt({0, 0.5F, 1}, 50);
    phRagdollFollow(figure.handle, 1);
    float ahead = 0;
    run(2, [&] { figure.setTargets(figure.handle, ahead += frameTime, 60); });
    step();
    CHECK_THAT(position(figure.body(figure.head)), IsNear({0, 1.57F, 2}, 1e-3F));
    CHECK(phBodyGetZ(crate) > 2.6F);
    phRagdollFollow(figure.handle, 0);
    CHECK_THAT(velocity(figure.body(figure.head)), IsNear({0, 0, 1}, 0.01F));
    CHECK(figure.elbow() == about(60, 0.1));
}

TEST_CASE_METHOD(FloorWorld, "A weakened limb, or figure, flinches and recovers", "[ragdoll]") {
    const FittedFigure figure;
    const int hand = figure.body(figure.sides[1].hand);
    phRagdollFollow(figure.handle, 1);
    figure.setTargets(figure.handle, 0, 45);
    run(0.1F);
    const Vec3 place = position(hand);
    const int bone = GENERATE_REF(0, figure.sides[1].arm);
    phRagdollSetPower(figure.handle, bone, 0.1F, 0);
    phRagdollSetPower(figure.handle, bone, 1, 0.6F);
    phBodySetVel(hand, 0, 0, -8);
    float furthest = 0;
    run(1, [&] {
        furthest = std::max(furthest, (position(hand) - place).norm());
        REQUIRE(phBodyGetY(figure.body(figure.head)) > 1.2F);
    });
    CHECK(furthest > 0.1F);
    CHECK_THAT(position(hand), IsNear(place, 1e-3F));
}

TEST_CASE_METHOD(FloorWorld, "A powered figure holds its pose, and keeps its feet only while it follows",
                 "[ragdoll]") {
    const FittedFigure figure;
    const int follows = GENERATE(0, 1);
    phRagdollFollow(figure.handle, follows);
    phRagdollSetPower(figure.handle, 0, 0.8F, 0);
    figure.setTargets(figure.handle, 0, 70);
    phBodyApplyImpulse(figure.body(figure.chest), 0, 0, -100, 0, 1.4F, 0);
    run(5);
    CHECK(figure.elbow() == about(70, 3));
    CHECK(phBodyGetY(figure.body(figure.head)) == (follows != 0 ? about(1.57, 0.02) : about(0.15, 0.1)));
}

TEST_CASE_METHOD(FloorWorld, "A ragdoll gets up without a jump, and tells how it lay", "[ragdoll]") {
    const FittedFigure figure;
    const float direction = GENERATE(-1.0F, 1.0F);
    phRagdollSetPower(figure.handle, 0, 1, 0);
    phBodyApplyImpulse(figure.body(figure.chest), 0, 0, 120 * direction, 0, 1.4F, 0);
    run(3);
    const int head = figure.body(figure.head);
    REQUIRE(phBodyGetY(head) < 0.3F);
    CHECK(phRagdollGetUp(figure.handle, 1) == (direction < 0 ? 1 : 0));
    run(1.1F, [&] {
        REQUIRE(velocity(head).norm() < 5);
        REQUIRE((position(figure.body(figure.sides[0].foot)) - position(figure.body(figure.sides[0].shin)))
                    .norm() == about(0.43, 0.005));
    });
    CHECK_THAT(position(head), IsNear({0, 1.57F, 0}, 1e-3F));
}

TEST_CASE_METHOD(FloorWorld, "A game overrides a bone's role, and severs a limb", "[ragdoll]") {
    const PersonRig rig;
    phRigSetRole(rig.sides[0].hand, 3);
    phRigSetRole(rig.sides[1].arm, 4);
    phRigSetRole(rig.sides[1].hand, 1);
    phRigSetRole(rig.head, 2);
    const int doll = phRagdollCreate(70, 0, -1, -1);
    CHECK(phRagdollGetBoneBody(doll, rig.sides[0].hand) == phRagdollGetBoneBody(doll, rig.sides[0].forearm));
    CHECK(phRagdollGetBoneJoint(doll, rig.sides[1].hand) == 0);
    CHECK(phJointHingeGetAngle(phRagdollGetBoneJoint(doll, rig.head)) == about(0, 1));

    phBodyDestroy(phRagdollGetBoneBody(doll, rig.sides[0].shin));
    CHECK(phRagdollGetBoneBody(doll, rig.sides[0].shin) == 0);
    phRagdollGetUp(doll, 0.2F);
    run(1);
    CHECK(phBodyGetKinematic(phRagdollGetBoneBody(doll, rig.sides[0].foot)) == 0);
    phRagdollDestroy(doll);
    CHECK(phWorldGetBodyCount() == 0);
    CHECK(phRagdollExists(doll) == 0);
}

TEST_CASE_METHOD(SpaceWorld, "A game's own joint is the ragdoll's, whichever body is first or heavier",
                 "[ragdoll]") {
    const FittedFigure figure;
    const PersonRig::Side& side = figure.sides[1];
    const int forearm = figure.body(side.forearm);
    const int hand = figure.body(side.hand);
    phBodySetMass(forearm, GENERATE(0.5F, 2.0F) * phBodyGetMass(figure.body(side.arm)));
    const auto [first, second] = GENERATE(true, false) ? std::pair(forearm, figure.body(side.arm))
                                                       : std::pair(figure.body(side.arm), forearm);
    const bool isHinge = GENERATE(true, false);
    phJointDestroy(phRagdollGetBoneJoint(figure.handle, side.forearm));
    const int joint = isHinge ? phJointHingeCreate(0.47F, 1.46F, 0, 0, 1, 0, first, second)
                              : phJointBallCreate(0.47F, 1.46F, 0, first, second);
    REQUIRE(phRagdollGetBoneJoint(figure.handle, side.forearm) == joint);

    const Vec3 wrist(0.47F + 0.26F * std::cos(70 * degree), 1.46F, 0.26F * std::sin(70 * degree));
    figure.setTargets(figure.handle, 0, 70);
    SECTION("Power bends it") {
        phRagdollSetPower(figure.handle, 0, 1, 0);
        run(3);
        const Vec3 shoulder(0.18F, 1.46F, 0);
        const int arm = figure.body(side.arm);
        CHECK_THAT(axes(arm).transpose() * (position(hand) - position(arm)), IsNear(wrist - shoulder, 0.01F));
    }
    SECTION("It gives way to an animation beyond its limits") {
        if (isHinge) phJointHingeSetLimit(joint, -10, 10);
        phRagdollFollow(figure.handle, 1);
        run(0.2F);
        phRagdollFollow(figure.handle, 0);
        run(0.5F);
        CHECK_THAT(position(hand), IsNear(wrist, 0.01F));
    }
}

TEST_CASE_METHOD(FloorWorld, "Both arms start at the shoulder, though one collarbone moves no skin",
                 "[ragdoll]") {
    const PersonRig rig({}, 1, true);
    const int doll = phRagdollCreate(70, 0, -1, -1);
    for (const PersonRig::Side& side : rig.sides) {
        for (const int bone : {side.arm, side.forearm, side.hand})
            CHECK(phRagdollGetBoneJoint(doll, bone) != 0);
    }
}

TEST_CASE_METHOD(FloorWorld, "A rig that cannot be read is refused with its cause", "[ragdoll]") {
    CHECK(phRagdollCreate(70, 0, -1, -1) == 0);
    CHECK_THAT(takeError(), names("phRagdollCreate", "phRigBegin must be called first"));
    phRigBegin(0);
    CHECK(phRagdollCreate(70, 0, -1, -1) == 0);
    CHECK_THAT(takeError(), names("phRagdollCreate", "no bones"));
    phRigAddBone(0, "alone", 0, 1, 0, 0, 0, 0);
    phRigAddBone(5, "orphan", 0, 1, 0, 0, 0, 0);
    CHECK_THAT(takeError(), names("phRigAddBone", "parent 5 is not a bone"));
    CHECK(phRagdollCreate(70, 0, -1, -1) == 0);
    CHECK_THAT(takeError(), names("phRagdollCreate", "LoadAnimMesh"));
    phBodyGetX(phRagdollCreate(70, 0.5F, -1, -1));
    CHECK_THAT(takeError(), names("phBodyGetX", "is a ragdoll, not a body"));
}
