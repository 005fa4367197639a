#include "scenes/specimens.hpp"

namespace nwphx::test {
namespace {

/// The walls of a closed cube about the origin, as triangles that face inward or as thin static boxes.
void makeRoom(float half, bool ofTriangles) {
    if (ofTriangles) phLevelBuildBegin();
    for (int wall = 0; wall < 6; ++wall) {
        const float side = wall % 2 == 0 ? -1 : 1;
        const Vec3 out = Vec3::Unit(wall / 2) * side * half;
        const Vec3 u = Vec3::Unit((wall / 2 + 1) % 3) * half;
        const Vec3 v = Vec3::Unit((wall / 2 + 2) % 3) * -side * half;
        if (ofTriangles) {
            addFace(out - u - v, out + u - v, out + u + v);
            addFace(out - u - v, out + u + v, out - u + v);
        } else {
            const Vec3 sizes = 2.1F * (u + v).cwiseAbs() + 0.002F * out.cwiseAbs();
            at(out, phBodyCreateBox(sizes.x(), sizes.y(), sizes.z(), 0));
        }
    }
    if (ofTriangles) phLevelBuildEnd();
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "No shape of any size or speed leaves a closed room") {
    const int kind = GENERATE(range(0, 8));
    const float scale = GENERATE(0.02F, 1.0F);
    const bool ofTriangles = GENERATE(true, false);
    const float restitution = GENERATE(0.0F, 0.9F);
    CAPTURE(specimens()[kind].name, scale, ofTriangles, restitution);
    phMatSetDefElasticity(restitution);
    makeRoom(4, ofTriangles);
    const int body = specimens()[kind].create(scale, 1);

    Dice dice(kind);
    float farthest = 0;
    for (const float speed : {30.0F, 100.0F, 300.0F, 1000.0F, 5000.0F, 90000.0F, 200.0F, 50.0F}) {
        moving(Vec3{dice(), dice(), dice()}.normalized() * speed, body);
        const Vec3 spin = 50 * Vec3{dice(), dice(), dice()};
        phBodySetOmega(body, spin.x(), spin.y(), spin.z());
        run(0.2F, [&] { farthest = std::max(farthest, position(body).cwiseAbs().maxCoeff()); });
    }
    CHECK(farthest < 4);
}

TEST_CASE_METHOD(EmptyWorld, "A thin plate or rod that is shot at the ground stays above it") {
    makeGround(GENERATE(from_range(allGrounds)), 20, 10);
    const Vec3 sizes = GENERATE(Vec3(2, 0.02F, 2), Vec3(0.03F, 0.03F, 3));
    const float pitch = GENERATE(0.0F, 35.0F, 90.0F);
    CAPTURE(sizes, pitch);
    const int body =
        moving({0, -150, 0}, at({0.3F, 7, 0.2F}, phBodyCreateBox(sizes.x(), sizes.y(), sizes.z(), 1)));
    phBodySetRot(body, pitch, 20, 0);
    phMatSetDefElasticity(0.1F);
    float lowest = infinity;
    run(1, [&] { lowest = std::min(lowest, phBodyGetY(body)); });
    CHECK(lowest > 0);
}

TEST_CASE_METHOD(SpaceWorld, "A bullet in continuous mode hits a thin moving plate") {
    const float distance = GENERATE(3.0F, 7.7F, 12.1F);
    const float plateSpeed = GENERATE(0.0F, -60.0F);
    phMatSetDefElasticity(0);
    const int plate = moving({plateSpeed, 0, 0}, lively(phBodyCreateBox(0.02F, 2, 2, 1)));
    const int bullet = moving({500, 0, 0}, lively(ballAt({-distance, 0, 0}, 0.02F)));
    phBodySetContinuousCollisionMode(bullet, 1);
    step(4);
    CHECK(phBodyGetX(bullet) < phBodyGetX(plate));
    CHECK(phBodyGetVelX(plate) == Approx((500 + plateSpeed) / 2).epsilon(2e-4));
}

TEST_CASE_METHOD(SpaceWorld, "A fast ball that misses a corner by a hair flies on") {
    const float clearance = GENERATE(0.005F, 0.05F);
    cubeAt({0, 0, 0}, 0);
    const int ball =
        moving({100, 0, 0}, lively(ballAt({GENERATE(-2.0F, -2.6F, -3.1F), 0.7F + clearance, 0}, 0.2F)));
    step(4);
    CHECK_THAT(velocity(ball), IsNear({100, 0, 0}));
}

TEST_CASE_METHOD(EmptyWorld, "A heavy body cannot press a light one through a level") {
    const Specimen& specimen = specimens()[GENERATE(range(0, 8))];
    CAPTURE(specimen.name);
    flatLevel(10, 4);
    const int light = at({0.1F, 0.1F, 0.2F}, specimen.create(0.2F, 0.01F));
    moving({0, -20, 0}, at({0, 3, 0}, phBodyCreateBox(6, 1, 6, 10000)));
    float lowest = infinity;
    run(1, [&] {
        if (position(light).cwiseAbs().maxCoeff() < 19) lowest = std::min(lowest, phBodyGetY(light));
    });
    CHECK(lowest > 0);
}

}  // namespace nwphx::test
