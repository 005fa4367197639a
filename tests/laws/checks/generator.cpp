#include "laws/generator/generator.hpp"

#include <catch2/catch.hpp>
#include <set>

#include "laws/judge/shrinker.hpp"
#include "laws/judge/state.hpp"
#include "laws/scene/surfaces.hpp"

namespace nwphx::laws {

TEST_CASE("A seed is the same scene on every platform") {
    std::uint32_t hash = 2166136261;  // FNV-1a
    for (std::uint32_t seed = 1; seed <= 100; ++seed) {
        for (const char letter : sourceOf(drawScene(seed), 300))
            hash = (hash ^ static_cast<std::uint8_t>(letter)) * 16777619;
    }
    // This changes with the generator, and tests/laws/unlawful.txt must then be rewritten too.
    CHECK(hash == 238505696);
}

TEST_CASE("A few hundred seeds draw every shape, ground and joint, over the whole range of scale and mass") {
    std::set<Form> forms;
    std::set<GroundKind> grounds;
    std::set<std::pair<JointKind, bool>> joints;
    std::set<std::string> kinds;
    Range scales{1, 1};
    double massRatio = 1;
    for (std::uint32_t seed = 1; seed <= 400; ++seed) {
        const Scene scene = drawScene(seed);
        kinds.insert(scene.kind);
        grounds.insert(scene.ground.kind);
        scales = {std::min(scales.min, scene.scale), std::max(scales.max, scene.scale)};
        for (const Joint& joint : scene.joints)
            joints.emplace(joint.kind, joint.travel || joint.angle || joint.angle2);
        for (const Body& body : scene.bodies) {
            forms.insert(body.parts[0].form);
            if (!scene.water) massRatio = std::max(massRatio, body.mass / scene.bodies[0].mass);
        }
    }
    CHECK(kinds.size() == 23);
    CHECK(forms.size() == 8);
    CHECK(grounds.size() == 6);
    CHECK(joints.size() == 13 + 6);  // six kinds take limits
    CHECK(scales.min == Approx(0.1).epsilon(0.1));
    CHECK(scales.max == Approx(10).epsilon(0.1));
    CHECK(massRatio == Approx(1000));
}

TEST_CASE("A scene starts with nothing to put right: left alone and weightless, it stays as it is") {
    for (std::uint32_t seed = 1; seed <= 200; ++seed) {
        Scene scene = drawScene(seed);
        for (Body& body : scene.bodies) body.velocity = body.omega = {};
        for (Joint& joint : scene.joints) joint.motor.reset();
        const Built built = build(scene);
        const State start = readState(scene, built, 0);
        phWorldSetGravity(0, 0, 0);
        for (int i = 0; i < 3; ++i) phWorldStep(1.0F / 60);
        const State end = readState(scene, built, 3);
        double moved = 0;
        for (std::size_t i = 0; i < scene.bodies.size(); ++i)
            moved = std::max(moved, length(end.bodies[i].centre - start.bodies[i].centre));
        CAPTURE(seed, scene.kind);
        CHECK(moved < 1e-4 * scene.scale);
    }
}

TEST_CASE("The judge's surfaces hold the volume that the library finds, and lie within their spheres") {
    for (std::uint32_t seed = 1; seed <= 100; ++seed) {
        const Scene scene = drawScene(seed);
        const Built built = build(scene);
        for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
            const Triangles surface = surfaceOf(scene.bodies[i]);
            double farthest = 0;
            for (const auto& [a, b, c] : surface)
                farthest = std::max({farthest, length(a), length(b), length(c)});
            CAPTURE(seed, i);
            CHECK(farthest <= 1.001 * radiusOf(scene.bodies[i]));
            // A sphere's facets hold 6% less than it does.
            CHECK(volumeOf(surface) == Approx(phBodyGetVolume(built.bodies[i].handle.value)).epsilon(0.07));
        }
    }
}

TEST_CASE("The shrinker leaves only what a failure needs") {
    const auto hasLimitedHinge = [](const Scene& scene) {
        return std::ranges::any_of(scene.joints, [](const Joint& joint) {
            return joint.kind == JointKind::Hinge && joint.angle && joint.body2 != theWorld;
        });
    };
    std::uint32_t seed = 1;
    const auto isRich = [&](const Scene& scene) {
        return hasLimitedHinge(scene) && scene.bodies.size() > 4 && scene.ground.isRoom();
    };
    while (!isRich(drawScene(seed))) ++seed;

    const Scene small = shrink(drawScene(seed), hasLimitedHinge);
    REQUIRE(small.bodies.size() == 2);
    REQUIRE(small.joints.size() == 1);
    CHECK(small.joints[0].body1 + small.joints[0].body2 == 1);
    CHECK(small.ground.kind == GroundKind::Plane);
    CHECK(small.bodies[0].velocity == Vec{});
}

TEST_CASE("A scene is printed as the calls that make it") {
    Scene scene{.ground = {GroundKind::Plane}, .bodies = {{{{Form::Cone, {0.25, 1, 0.25}}}, 3, {0, 2.1, 0}}}};
    scene.joints = {
        {.kind = JointKind::Hinge, .anchor = {0, 3, 0}, .axis = {1, 0, 0}, .motor = Motor{2, 50}}};
    scene.drivenSteps = 5;
    CHECK(sourceOf(scene, 8) == R"(phWorldCreate(1);
const int body0 = phBodyCreateCone(0.25F, 2, 3);
phBodySetPos(body0, 0, 2.1F, 0);
const int joint0 = phJointHingeCreate(0, 3, 0, 1, 0, 0, body0, 0);
phJointHingeSetMotor(joint0, 2, 50);
for (int step = 0; step < 5; ++step) {
    phWorldStep(1.0F / 60);
}
for (int step = 5; step < 8; ++step) {
    phJointHingeSetMotor(joint0, 0, 50);
    phWorldStep(1.0F / 60);
}
)");
}

}  // namespace nwphx::laws
