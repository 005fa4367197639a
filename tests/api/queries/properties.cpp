// Random sweeps, checked against overlaps and rays.
#include "api/queries/shapes.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

Vec3 rolledVector(Dice& dice, float size) {
    return Vec3{dice(), dice(), dice()} * size;
}

Probe rolledProbe(Dice& dice, int index) {
    return {static_cast<Probe::Kind>(index % 3), Vec3(0.6F, 1, 0.6F) + rolledVector(dice, 0.5F),
            rolledVector(dice, 180)};
}

/// Every kind of solid and some loose two-sided triangles, over a rough terrain.
void buildClutter(Dice& dice) {
    const auto scatter = [&](int body) {
        const Vec3 eulerAngles = rolledVector(dice, 180);
        phBodySetRot(at(rolledVector(dice, 6), body), eulerAngles.x(), eulerAngles.y(), eulerAngles.z());
    };
    for (const float mass : {0.0F, 1.0F, 1.0F}) {
        for (const int body : {phBodyCreateBox(2, 0.1F, 3, mass), phBodyCreateSphere(1, 1, 1, mass),
                               phBodyCreateSphere(1, 0.4F, 2, mass), phBodyCreateCyl(0.7F, 2, mass),
                               phBodyCreateCone(1, 2, mass), phBodyCreateCapsule(0.4F, 3, mass)}) {
            scatter(body);
        }
    }
    scatter(twinSlabs(2));
    phLevelBuildBegin();
    for (int i = 0; i < 20; ++i) {
        const Vec3 a = rolledVector(dice, 6);
        const Vec3 b = a + rolledVector(dice, 2);
        const Vec3 c = a + rolledVector(dice, 2);
        addFace(a, b, c);
        addFace(a, c, b);
    }
    scatter(phLevelBuildEnd());
    std::vector<float> heights(square(std::size_t{33}));
    for (float& height : heights) height = dice();
    at({-16, -6, -16}, phTerrainCreate(33, 1, heights.data()));
}

bool isInsideBody(const Probe& probe, const Vec3& centre, int body) {
    const std::vector<int> bodies = probe.bodiesAt(centre);
    return std::ranges::find(bodies, body) != bodies.end();
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "A shape is clear up to its stop, and in the reported body just after",
                 "[queries][soak]") {
    Dice dice(GENERATE(1U, 2U, 3U));
    buildClutter(dice);
    int hits = 0;
    for (int i = 0; i < 3000; ++i) {
        const Probe probe = rolledProbe(dice, i);
        const Vec3 start = rolledVector(dice, 9);
        const Vec3 end = rolledVector(dice, 9);
        if (probe.overlapCount(start) > 0) continue;
        CAPTURE(i, start, end);
        const int body = probe.firstBody(start, end);
        const Vec3 stop = sweepStop();
        int blocked = 0;
        for (int part = 1; part <= 20; ++part) {
            blocked += probe.overlapCount(start + (stop - start) * (0.049999F * static_cast<float>(part)));
        }
        CHECK(blocked == 0);
        if (body == 0) continue;
        ++hits;
        const Vec3 direction = (end - start).normalized();
        const Vec3 normal = sweepNormal();
        const float closing = -normal.dot(direction);
        CHECK(closing > 0);
        CHECK(isInsideBody(probe, stop - 1e-4F * normal, body));
        if (closing > 0.1F) CHECK(isInsideBody(probe, stop + 1e-4F / closing * direction, body));
        CHECK(isInsideBody({Probe::Kind::Sphere, Vec3::Constant(2e-4F)}, sweepPoint(), body));
    }
    CHECK(hits > 1000);
}

TEST_CASE_METHOD(EmptyWorld, "A shape that slides on from each stop never leaves a closed room",
                 "[queries]") {
    phLevelBuildBegin();
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 u = 6 * Vec3::Unit((axis + 1) % 3);
        const Vec3 v = 6 * Vec3::Unit((axis + 2) % 3);
        addParallelogram(Vec3::Constant(-3), u, v);
        addParallelogram(Vec3::Constant(3), -v, -u);
    }
    const Vec3 middle(40, -10, 70);
    const int room = at(middle, phLevelBuildEnd());
    phBodySetRot(room, 10, 20, 30);
    Dice dice;
    Probe probe = rolledProbe(dice, GENERATE(0, 1, 2));
    Probe inner = probe;
    inner.sizes *= 0.99F;
    Vec3 place = middle;
    int stuck = 0;
    int sunk = 0;
    for (int i = 0; i < 3000; ++i) {
        const Vec3 wanted = rolledVector(dice, i % 2 == 0 ? 9 : 0.01F);
        if (probe.sweep(place, place + wanted) == 1) {
            const Vec3 normal = sweepNormal();
            probe.sweep(sweepStop(), sweepStop() + wanted - wanted.dot(normal) * normal);
            stuck += sweepNormal().dot(normal) > 0.9F ? 1 : 0;
        }
        place = sweepStop();
        sunk += inner.overlapCount(place);
    }
    CHECK(stuck == 0);
    CHECK(sunk == 0);
    CHECK((axes(room).transpose() * (place - middle)).cwiseAbs().maxCoeff() < 3);
}

TEST_CASE_METHOD(EmptyWorld, "A tiny swept sphere stops where a ray does", "[queries]") {
    Dice dice;
    buildClutter(dice);
    const Probe speck{Probe::Kind::Sphere, Vec3::Constant(2e-5F)};
    for (int i = 0; i < 1000; ++i) {
        const Vec3 start = rolledVector(dice, 9);
        const Vec3 end = rolledVector(dice, 9);
        if (speck.overlapCount(start) > 0) continue;
        CAPTURE(i);
        REQUIRE(speck.firstBody(start, end) == bodyOnRay(start, end));
        CHECK(rayNormal().dot(sweepPoint() - rayPoint()) == about(0));
    }
}

TEST_CASE_METHOD(FloorWorld, "Queries of any size and place give finite answers", "[queries]") {
    Dice dice;
    buildClutter(dice);
    const auto extreme = [&] {
        constexpr std::array sizes{0.0F, 1e-38F, 1e-9F, 1e-4F, 1.0F, 1.0F, 7.0F, 1e4F, 1e10F, 1e18F, 1e18F};
        const float size = sizes[static_cast<std::size_t>(5 * (dice() + 1))];
        return dice() < 0 ? -size : size;
    };
    const auto extremes = [&] { return Vec3{extreme(), extreme(), extreme()}; };
    for (int i = 0; i < 600; ++i) {
        const Probe probe{static_cast<Probe::Kind>(i % 3), extremes(), extremes()};
        const Vec3 start = extremes();
        CAPTURE(i);
        const int hit = probe.sweep(start, extremes());
        CHECK(std::isfinite(sweepStop().sum() + sweepPoint().sum() + phSweepGetDistance()));
        CHECK(sweepNormal().norm() == about(hit));
        CHECK(probe.overlapCount(start) >= 0);
    }
}
