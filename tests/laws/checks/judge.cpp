// Each law is seen to pass a sound scene, and to fire when that scene is meddled with.
#include "laws/judge/judge.hpp"

#include <catch2/catch.hpp>

namespace nwphx::laws {
namespace {

using Meddling = std::function<void(const Built&, int)>;

Body cubeBody(const Vec& position, double mass = 1) {
    return {{{Form::Box, {0.5, 0.5, 0.5}}}, mass, position};
}
Body ballBody(const Vec& position, double mass = 1) {
    return {{{Form::Ellipsoid, {0.5, 0.5, 0.5}}}, mass, position};
}

Scene overPlane(const std::vector<Body>& bodies, double damping = 0) {
    return {.damping = damping, .ground = {GroundKind::Plane}, .bodies = bodies};
}

/// A cube that hangs, or stands out level, from the world.
Scene jointed(const Joint& joint) {
    Scene scene = overPlane({cubeBody({1, 5, 0})});
    scene.joints = {joint};
    scene.joints[0].anchor = scene.joints[0].anchor2 = {0, 5, 0};
    return scene;
}

std::string verdict(const Scene& scene, const Meddling& meddle = {}, std::optional<Law> only = {}) {
    const std::optional<Violation> violation = judge(scene, {only, meddle});
    return violation ? nameOf(violation->law) : "lawful";
}

/// Does something to the first body, after one step.
Meddling after(int when, const std::function<void(int body)>& act) {
    return [=](const Built& built, int steps) {
        if (steps == when) act(built.bodies[0].handle.value);
    };
}

Meddling always(const std::function<void(int body)>& act) {
    return [=](const Built& built, int) { act(built.bodies[0].handle.value); };
}

Meddling kickAfter(int when, float impulse) {
    return after(when, [=](int body) { phBodyApplyAngularImpulse(body, 0, 0, impulse); });
}

}  // namespace

TEST_CASE("The judge allows a gain of 1% of a scene's energy, and not one of 3%") {
    Scene scene{.damping = 0, .bodies = {ballBody({})}};
    scene.bodies[0].velocity = {1, 0, 0};
    const auto gaining = [](float share) {
        return after(50, [=](int body) { phBodySetVel(body, std::sqrt(1 + share), 0, 0); });
    };
    CHECK(verdict(scene, gaining(0.01F), Law::Energy) == "lawful");
    CHECK(verdict(scene, gaining(0.03F), Law::Energy) == "energy");
}

TEST_CASE("The judge measures a gain from the lowest energy so far") {
    Scene scene = overPlane({ballBody({0, 5, 0})});
    scene.material.elasticity = 1;
    CHECK(verdict(scene) == "lawful");

    // A hop of 0.2, long after a fall of 4.5 has been spent.
    scene.material.elasticity = 0;
    CHECK(verdict(scene, after(70, [](int body) { phBodySetVel(body, 0, 2, 0); })) == "energy");
}

TEST_CASE("The judge accounts for work and stored energy, and sees a gain beside them") {
    Scene scene = overPlane({cubeBody({0, 3, 0})});
    float kick = 2;
    SECTION("a motor") {
        scene = jointed({.kind = JointKind::Hinge, .axis = {0, 0, 1}, .motor = Motor{3, 12}});
        scene.drivenSteps = 180;
        kick = 10;
    }
    SECTION("a servo") {
        scene = jointed({.kind = JointKind::Slider, .axis = {0, 1, 0}, .motor = Motor{1, 100, 2.0}});
        CHECK(verdict(scene, always([](int body) { phBodyAddForce(body, 0, 200, 0); })) == "energy");
        kick = 0;
    }
    SECTION("a spring") {
        scene.joints = {
            {.kind = JointKind::Spring, .anchor = {0, 3, 0}, .anchor2 = {0, 4, 0}, .stiffness = 20}};
    }
    SECTION("water") {
        scene.bodies[0].angles = {20, 0, 10};
        scene.water = {5, 2, 0};
    }
    SECTION("a lift") {
        scene.bodies.push_back(
            {.parts = {{Form::Box, {2, 0.5, 2}}}, .position = {0, 2, 0}, .path = Path{{0, 3, 0}, {}, 120}});
        scene.drivenSteps = 241;
    }
    SECTION("a crane") {
        scene.bodies.push_back({.parts = {{Form::Box, {0.1, 0.1, 0.1}}},
                                .position = {0, 9, 0},
                                .path = Path{{2, 2, 0}, {}, 120}});
        scene.joints = {{.kind = JointKind::Rope, .body2 = 1, .anchor = {0, 3, 0}, .anchor2 = {0, 5, 0}}};
        scene.drivenSteps = 241;
    }
    SECTION("tires") {
        scene.bodies = {{{{Form::Box, {0.8, 0.25, 1.9}}}, 1200, {0, 0.8, 0}}};
        scene.vehicle = {0, {0.85, -0.35, 1.3}, 24, 0.35, 0.25, 40, 800, 0.25, 10, 300, 2000};
        scene.drivenSteps = 180;
        kick = 3000;
    }
    CHECK(verdict(scene) == "lawful");
    if (kick > 0) CHECK(verdict(scene, kickAfter(60, kick), Law::Energy) == "energy");
}

TEST_CASE("The judge sees an isolated scene lose momentum of either kind") {
    Scene scene{.damping = 0, .bodies = {ballBody({-2, 0.3, 0}), ballBody({}, 3)}};
    scene.bodies[0].velocity = {2, 0, 0};
    scene.bodies[0].omega = {0, 0, 5};
    CHECK(verdict(scene) == "lawful");
    CHECK(verdict(scene, after(5, [](int body) { phBodySetVel(body, 1.95F, 0, 0); })) == "momentum");
    CHECK(verdict(scene, after(5, [](int body) { phBodySetOmega(body, 0, 0, 4.5F); })) == "momentum");
}

TEST_CASE("The judge sees a body that stays awake, whether still or stirring") {
    const Scene scene = overPlane({ballBody({0, 1, 0})}, defaultDamping);
    CHECK(verdict(scene) == "lawful");
    CHECK(verdict(scene, after(1, [](int body) { phBodySetAutoSleep(body, 0); })) == "rest");
    CHECK(verdict(scene, always([](int body) { phBodySetOmega(body, 0, 0.05F, 0); })) == "rest");
}

TEST_CASE("The judge lets a pendulum swing, and a bead slide downhill, for as long as they take") {
    Scene scene = jointed({.kind = JointKind::Hinge, .axis = {0, 0, 1}});
    SECTION("with no damping") {}
    SECTION("for over a minute, at the default damping") {
        scene.damping = defaultDamping;
    }
    SECTION("past the deadline") {
        scene = jointed({.kind = JointKind::Slider, .axis = {200, -1, 0}});
        scene.damping = 1;
    }
    bool awakeAfterFiveSeconds = false;
    CHECK(verdict(scene, after(300, [&](int body) { awakeAfterFiveSeconds = phBodyGetSleep(body) == 0; })) ==
          "lawful");
    CHECK(awakeAfterFiveSeconds);
}

TEST_CASE("The judge sees a body go through any floor or wall") {
    using enum GroundKind;
    Scene scene = overPlane({cubeBody({0, 2, 0})});
    const GroundKind kind = GENERATE(Plane, Boxes, CoarseLevel, FineLevel, Terrain);
    scene.ground = {kind, 4, 6, 0.2, kind > CoarseLevel ? 20 : 2, kind > Boxes ? 0.5 : 0, 3};
    const Meddling ghostly = after(1, [](int body) { phBodySetGroup(body, 0, 0); });
    CHECK(verdict(scene) == "lawful");
    CHECK(verdict(scene, ghostly) == "walls");
    if (kind != Plane)
        CHECK(verdict(scene, after(1, [](int body) { phBodySetPos(body, 5, 2, 0); }), Law::Walls) == "walls");
}

TEST_CASE("The judge sees a body that ends sunk in the floor") {
    const Meddling sink = after(10, [](int body) {
        phBodySetPos(body, 0, 0.35F, 0);
        phBodySetSleep(body, 1);
    });
    CHECK(verdict(overPlane({cubeBody({0, 0.5, 0})}), sink) == "walls");
}

TEST_CASE("The judge sees a body leave a kinematic box") {
    Scene scene = overPlane({cubeBody({0, 10, 0})});
    scene.bodies.push_back({.parts = {{Form::Box, {2, 0.1, 2}, {}}, {Form::Box, {2, 0.1, 2}, {0, -2.1, 0}}},
                            .position = {0, 11, 0},
                            .path = Path{.steps = 10, .hollow = 2}});
    CHECK(verdict(scene) == "lawful");
    CHECK(verdict(scene, after(1, [](int body) { phBodySetVel(body, 10, 0, 0); }), Law::Walls) == "walls");
}

TEST_CASE("The judge sees each kind of joint let go") {
    using enum JointKind;
    const JointKind kind =
        GENERATE(Ball, Hinge, Slider, Cork, Universal, Fixed, Rope, Suspension, UpVector, Plane);
    Scene scene = jointed({.kind = kind, .axis = {0, 1, 1}, .axis2 = {1, 0, 0}, .stiffness = 50});
    scene.joints[0].anchor = {0.5, 5, 0};
    scene.bodies[0].omega = {1, 1, 0};
    CAPTURE(kind);
    CHECK(verdict(scene) == "lawful");
    const Meddling cut = [](const Built& built, int steps) {
        if (steps == 1) phJointDestroy(built.joints[0].value);
    };
    CHECK(verdict(scene, cut, Law::Joints) == "joints");
}

TEST_CASE("The judge sees each kind of limit passed") {
    using enum JointKind;
    const Range narrow{-10, 25};
    const Joint joint = GENERATE_COPY(
        Joint{.kind = Hinge, .axis = {0, 0, 1}, .angle = narrow},
        Joint{.kind = Cork, .axis = {0, 0, 1}, .angle = narrow},
        Joint{.kind = Slider, .axis = {0, 1, 0}, .travel = Range{-0.2, 1}},
        Joint{.kind = Suspension, .axis = {0, 1, 0}, .axis2 = {1, 0, 0}, .travel = Range{-0.2, 1}},
        Joint{.kind = Universal, .axis = {0, 0, 1}, .axis2 = {0, 1, 0}, .angle = narrow},
        Joint{.kind = Universal, .axis = {0, 1, 0}, .axis2 = {0, 0, 1}, .angle2 = narrow},
        Joint{.kind = Ball, .axis = {1, 0, 0}, .angle2 = Range{0, 30}},
        Joint{.kind = Ball, .axis = {0, 0, 1}, .angle = Range{-20, 20}, .angle2 = Range{0, 30}});
    CAPTURE(joint.kind);
    CHECK(verdict(jointed(joint)) == "lawful");
    const Meddling unlimit = [&](const Built& built, int steps) {
        const int handle = built.joints[0].value;
        if (steps != 1) return;
        if (joint.kind == Hinge) phJointHingeSetLimit(handle, 1, -1);
        if (joint.kind == Cork) phJointCorkSetLimit(handle, 1, -1, 1, -1);
        if (joint.kind == Slider) phJointSliderSetLimit(handle, 1, -1);
        if (joint.kind == Suspension) phJointSuspSetLimit(handle, 1, -1);
        if (joint.kind == Universal) phJointUniversalSetLimit(handle, 1, -1, 1, -1);
        if (joint.kind == Ball) phJointBallSetLimit(handle, 1, 0, 0, 0, 0);
    };
    CHECK(verdict(jointed(joint), unlimit) == "joints");
}

TEST_CASE("The judge sees a body that does not move or turn as its velocity says") {
    Scene scene{.damping = 0, .bodies = {ballBody({})}};
    scene.bodies[0].velocity = {2, 0, 0};
    scene.bodies[0].omega = {0, 4, 0};
    CHECK(verdict(scene) == "lawful");
    CHECK(verdict(scene, always([](int body) { phBodySetPos(body, 0, 0, 0); })) == "motion");
    CHECK(verdict(scene, always([](int body) { phBodySetRot(body, 0, 0, 0); })) == "motion");
    CHECK(verdict(scene, after(20, [](int body) { phBodySetPos(body, 2, 0, 0); })) == "motion");
}

}  // namespace nwphx::laws
