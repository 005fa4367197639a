#include "scenes/stage.hpp"

namespace nwphx::test {
namespace {

enum class Tiling : std::uint8_t { Level, TwoSidedLevel, Terrain, Junctions, FlushBoxes, FlushLevels };

/// Squares laid like bricks: every corner of one row lies in the middle of an edge of the next.
void makeJunctions() {
    phLevelBuildBegin();
    for (int x = -44; x <= 44; x += 2) {
        for (int z = -28; z <= 28; z += 2) {
            const Vec3 corner = Eigen::Vector3i(x + (z % 4 == 0 ? 0 : 1), 0, z).cast<float>();
            addFace(corner, corner + Vec3(0, 0, 2), corner + Vec3(2, 0, 2));
            addFace(corner, corner + Vec3(2, 0, 2), corner + Vec3(2, 0, 0));
        }
    }
    phLevelBuildEnd();
}

void makeTiledGround(Tiling tiling) {
    constexpr int cells = 90;
    if (tiling == Tiling::Level || tiling == Tiling::TwoSidedLevel)
        flatLevel(cells, 1, tiling == Tiling::TwoSidedLevel);
    if (tiling == Tiling::Junctions) makeJunctions();
    if (tiling == Tiling::Terrain) makeGround(Ground::Terrain, cells);
    if (tiling != Tiling::FlushBoxes && tiling != Tiling::FlushLevels) return;
    for (int x = -44; x <= 44; x += 4) {
        for (int z = -28; z <= 28; z += 4) {
            const Vec3 middle = Eigen::Vector3i(x, 0, z).cast<float>();
            tiling == Tiling::FlushBoxes ? at(middle - Vec3::UnitY(), phBodyCreateBox(4, 2, 4, 0))
                                         : at(middle, flatLevel(2, 2));
        }
    }
}

}  // namespace

TEST_CASE_METHOD(Stage, "Internal edges do not bump what rolls or slides over them") {
    const Tiling tiling = GENERATE(Tiling::Level, Tiling::TwoSidedLevel, Tiling::Terrain, Tiling::Junctions,
                                   Tiling::FlushBoxes, Tiling::FlushLevels);
    const bool rolls = GENERATE(true, false);
    const float speed = GENERATE(10.0F, 0.7F);
    CAPTURE(tiling, rolls, speed);
    makeTiledGround(tiling);
    phMatSetDefElasticity(0.4F);
    const Vec3 start(-35.3F, 0.5F, -20.1F);
    const Vec3 launch = speed * Vec3(0.866025F, 0, 0.5F);
    const int body = moving(launch, lively(rolls ? ballAt(start) : cubeAt(start)));
    if (rolls) {
        phBodySetOmega(body, 2 * launch.z(), 0, -2 * launch.x());
    } else {
        phMatSetDefFriction(0, 0);
    }

    float bump = 0;
    run(8, [&] { bump = std::max(bump, std::abs(phBodyGetY(body) - 0.5F)); });
    CHECK(bump < 0.002F);
    CHECK_THAT(velocity(body), IsNear(launch, 0.01F * speed));
}

TEST_CASE_METHOD(Stage, "A crate that is pushed from rest crosses the internal edges between flush pieces") {
    makeTiledGround(GENERATE(Tiling::Junctions, Tiling::FlushBoxes, Tiling::FlushLevels));
    // Its front is exactly at an internal edge.
    const int crate = lively(at({1.5F, 0.2F, 0}, phBodyCreateBox(1, 0.4F, 1, 1)));
    step(30);
    const auto push = [&] { phBodyAddForce(crate, 0.5F * defaultGravity + 1, 0, 0); };
    push();
    run(4, push);
    CHECK_THAT(velocity(crate), IsNear({4, 0, 0}, 0.04F));
}

TEST_CASE_METHOD(Stage, "A barrel rolls straight down a slope at two thirds of the sliding rate") {
    const Ground ground = GENERATE(Ground::Box, Ground::Level, Ground::Terrain);
    CAPTURE(nameOf(ground));
    const int slope = makeGround(ground, 40);
    const Mat3 tilt = Eigen::AngleAxisf(10 * pi / 180, Vec3::UnitX()).toRotationMatrix();
    phBodySetRot(at(tilt * position(slope), slope), 10, 0, 0);
    const int barrel = lively(at(tilt * Vec3(0.2F, 0.5F, 0), phBodyCreateCyl(0.5F, 1.2F, 1)));
    phBodySetRot(barrel, 0, 0, 90);

    float bump = 0;
    run(5, [&] { bump = std::max(bump, std::abs(tilt.col(1).dot(position(barrel)) - 0.5F)); });
    CHECK(velocity(barrel).norm() / 5 == Approx(2.0 / 3 * defaultGravity * tilt(2, 1)).epsilon(2e-4));
    CHECK(bump < 5e-4F);
    CHECK(phBodyGetX(barrel) == about(0.2, 5e-4));
}

TEST_CASE_METHOD(Stage, "A launched box stops after v^2 / 2 mu g, on its line") {
    stageGround(GENERATE(Ground::Plane, Ground::Level));
    const float heading = GENERATE(0.0F, 0.3F, 0.785F, 2.0F, 4.4F);
    CAPTURE(heading);
    const Vec3 line(std::cos(heading), 0, std::sin(heading));
    const int box = moving(5 * line, lively(at({0, 0.1F, 0}, phBodyCreateBox(1, 0.2F, 1, 1))));
    run(2);
    CHECK(position(box).dot(line) == about(25 / defaultGravity, 0.06));
    CHECK(position(box).cross(line).y() == about(0, 5e-4));
}

TEST_CASE_METHOD(Stage, "Static friction holds a pushed box without creep") {
    stageGround(Ground::Plane);
    const int box = lively(at({0, 0.1F, 0}, phBodyCreateBox(1, 0.2F, 1, 1)));
    run(10, [&] { phBodyAddForce(box, 0.45F * defaultGravity, 0, 0); });
    CHECK_THAT(position(box), IsNear({0, 0.1F, 0}, 0.001F));
}

}  // namespace nwphx::test
