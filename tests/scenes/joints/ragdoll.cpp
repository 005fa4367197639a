#include "scenes/stage.hpp"
#include "support/joints.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

/// Fifteen parts, 1.8 tall, standing with outstretched arms on `feet`.
struct Ragdoll {
    explicit Ragdoll(Vec3 feet) : origin(std::move(feet)) {
        const int pelvis = part({0, 1, 0}, phBodyCreateBox(0.32F, 0.18F, 0.2F, 12));
        const int chest = part({0, 1.32F, 0}, phBodyCreateBox(0.36F, 0.42F, 0.22F, 24));
        const int head = part({0, 1.68F, 0}, phBodyCreateSphere(0.12F, 0.12F, 0.12F, 5));
        socket({0, 1.1F, 0}, {0, 1, 0}, 30, chest, pelvis);
        socket({0, 1.55F, 0}, {0, 1, 0}, 40, head, chest);
        for (const float side : {-1.0F, 1.0F}) {
            const int thigh = part({0.1F * side, 0.71F, 0}, phBodyCreateCapsule(0.075F, 0.42F, 8));
            const int shin = part({0.1F * side, 0.29F, 0}, phBodyCreateCapsule(0.06F, 0.42F, 4));
            const int foot = part({0.1F * side, 0.04F, 0.05F}, phBodyCreateBox(0.1F, 0.08F, 0.24F, 1));
            socket({0.1F * side, 0.92F, 0}, {0, -1, 0}, 70, thigh, pelvis);
            knuckle({0.1F * side, 0.5F, 0}, {1, 0, 0}, 130, shin, thigh);
            knuckle({0.1F * side, 0.08F, 0}, {1, 0, 0}, 40, foot, shin);

            const int arm = part({0.34F * side, 1.46F, 0}, phBodyCreateCapsule(0.05F, 0.3F, 2), 90);
            const int forearm = part({0.64F * side, 1.46F, 0}, phBodyCreateCapsule(0.045F, 0.3F, 1.5F), 90);
            const int hand = part({0.85F * side, 1.46F, 0}, phBodyCreateBox(0.12F, 0.04F, 0.09F, 0.5F));
            socket({0.19F * side, 1.46F, 0}, {side, 0, 0}, 85, arm, chest);
            knuckle({0.49F * side, 1.46F, 0}, {0, -side, 0}, 140, forearm, arm);
            socket({0.79F * side, 1.46F, 0}, {side, 0, 0}, 45, hand, forearm);
        }
    }

    int part(const Vec3& place, int body, float roll = 0) {
        phBodySetDamping(body, 0.1F, 1);  // or a head that hangs from a step swings for half a minute
        phBodySetRot(body, 0, 0, roll);
        return parts.emplace_back(at(origin + place, body));
    }

    void socket(const Vec3& place, const Vec3& axis, float cone, int limb, int parent) {
        phJointBallSetLimit(ballJoint(origin + place, limb, parent), axis.x(), axis.y(), axis.z(), cone, 25);
        anchorPairs.emplace_back(origin + place, limb, parent);
    }

    void knuckle(const Vec3& place, const Vec3& axis, float bend, int limb, int parent) {
        hinges.emplace_back(hinge(origin + place, axis, limb, parent), bend);
        phJointHingeSetLimit(hinges.back().first, 0, bend);
        anchorPairs.emplace_back(origin + place, limb, parent);
    }

    Vec3 origin;
    std::vector<int> parts;
    std::vector<AnchorPair> anchorPairs;
    std::vector<std::pair<int, float>> hinges;  ///< each with its max angle
};

}  // namespace

TEST_CASE_METHOD(FloorWorld, "A ragdoll tumbles down stairs in one piece, comes to rest and sleeps",
                 "[joints]") {
    for (int stair = 0; stair < 10; ++stair) {
        const auto i = static_cast<float>(stair);
        at({0, 0.125F * (10 - i), 0.3F * i}, phBodyCreateBox(6, 0.25F * (10 - i), 0.3F, 0));
    }
    const Ragdoll doll({0, 2.6F, 0});
    REQUIRE(doll.parts.size() == 15);
    const Vec3 velocityGradient = GENERATE(Vec3(0, 0, 2), Vec3(0.5F, 1, 3), Vec3(-1, 0, 2.5F));
    for (const int part : doll.parts) moving(velocityGradient * (phBodyGetY(part) - 2.5F), part);

    float maxSeparation = 0;
    float overbend = 0;
    run(15, [&] {
        for (const AnchorPair& anchors : doll.anchorPairs)
            maxSeparation = std::max(maxSeparation, anchors.separation());
        for (const auto& [joint, bend] : doll.hinges) {
            overbend = std::max(overbend, std::abs(phJointHingeGetAngle(joint) - bend / 2) - bend / 2);
        }
    });
    CHECK(maxSeparation < 0.02F);
    CHECK(overbend < 5);
    CHECK(phBodyGetY(doll.parts[0]) < 1.5F);
    for (const int part : doll.parts) {
        CHECK(phBodyGetSleep(part) == 1);
        CHECK(phBodyGetY(part) > 0.015F);
    }
}
