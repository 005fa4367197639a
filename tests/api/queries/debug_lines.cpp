#include <cstring>

#include "api/checks.hpp"
#include "scenes/vehicles/vehicle.hpp"
#include "support/mesh_bodies.hpp"

namespace nwphx::test {
namespace {

struct BankLine {
    Vec3 from;
    Vec3 to;
    float kind;

    bool operator==(const BankLine&) const = default;
};
static_assert(sizeof(BankLine) == 28);

constexpr int shapeLines = 1;
constexpr int contactLines = 2;
constexpr int jointLines = 4;

std::vector<BankLine> debugLines(int parts, const Vec3& point = Vec3::Zero(), float radius = 100,
                                 int room = 20000) {
    std::vector<BankLine> lines(room);
    lines.resize(phDebugGetLines(reinterpret_cast<float*>(lines.data()), room, parts, point.x(), point.y(),
                                 point.z(), radius));
    return lines;
}

std::ptrdiff_t linesOfKind(float kind, const std::vector<BankLine>& lines = debugLines(7)) {
    return std::ranges::count(lines, kind, &BankLine::kind);
}

float distanceOfLine(const BankLine& line, const Vec3& point) {
    const Vec3 along = line.to - line.from;
    return (line.from + std::clamp(along.dot(point - line.from) / along.squaredNorm(), 0.0F, 1.0F) * along -
            point)
        .norm();
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "Debug lines end on the surface of their shape") {
    const int shape = GENERATE(range(0, 6));
    CAPTURE(shape);
    const ScopedOption axis("round_axis", GENERATE("x", "y"), "y");
    const std::array<int (*)(), 6> makers = {
        [] { return phBodyCreateBox(1, 2, 3, 1); },    [] { return phBodyCreateSphere(1, 1, 1, 1); },
        [] { return phBodyCreateSphere(1, 2, 3, 1); }, [] { return phBodyCreateCyl(1, 3, 1); },
        [] { return phBodyCreateCone(1, 3, 1); },      [] { return phBodyCreateCapsule(1, 5, 1); }};
    const Vec3 centre(5, 6, 7);
    const int body = at(centre, makers[shape]());
    phBodySetRot(body, 20, 30, 40);
    const std::vector<BankLine> lines = debugLines(shapeLines);
    CHECK(lines.size() == std::array<std::size_t, 6>{12, 72, 72, 52, 28, 100}[shape]);
    for (const BankLine& line : lines) {
        for (const Vec3& end : {line.from, line.to}) {
            REQUIRE(bodyOnRay(2 * end - centre, centre) == body);
            CHECK_THAT(rayPoint(), IsNear(end, 1e-3F));
        }
    }
}

TEST_CASE_METHOD(EmptyWorld, "Debug lines show the parts of a mesh body") {
    meshBody(together(boxMesh({0, 0, 0}, {1, 1, 1}), boxMesh({5, 0, 0}, {6, 1, 1})), 1);
    CHECK(debugLines(shapeLines).size() == 24);
    CHECK(debugLines(shapeLines, {6, 1, 1}, 2).size() == 12);
}

TEST_CASE_METHOD(EmptyWorld, "Debug lines mark triggers and kinematic bodies, and leave out what is off") {
    phBodySetTrigger(cubeAt({0, 0, 0}, 0), 1);
    phBodySetKinematic(cubeAt({3, 0, 0}), 1);
    phBodySetEnabled(cubeAt({6, 0, 0}), 0);
    CHECK(linesOfKind(4) == 12);
    CHECK(linesOfKind(5) == 12);
    CHECK(debugLines(shapeLines).size() == 24);

    phJointSetBreakForce(phJointBallCreate(9, 1, 0, cubeAt({9, 0, 0}), 0), 1);
    CHECK(linesOfKind(7) > 0);
    step();
    CHECK(linesOfKind(7) == 0);
}

TEST_CASE_METHOD(EmptyWorld, "The kind of a debug line tells the state of its body") {
    cubeAt({0, 0, 0}, 0);
    const int cube = cubeAt({3, 0, 0});
    phBodyCreateNull(1);
    CHECK(linesOfKind(1) == 12);
    CHECK(linesOfKind(2) == 12);
    phBodySetSleep(cube, 1);
    CHECK(linesOfKind(3) == 12);
    phBodyDestroy(cube);
    CHECK(debugLines(7).size() == 12);
}

TEST_CASE_METHOD(FloorWorld, "A debug line stands on each point of contact") {
    const int cube = sleepingCube();
    cubeAt({3, 0.51F, 0});
    const std::vector<BankLine> lines = debugLines(contactLines);
    REQUIRE(lines.size() == 4);
    for (const BankLine& line : lines) {
        CHECK(line.kind == 6);
        CHECK_THAT(Vec3(line.from.cwiseAbs()), IsNear({0.5F, 0, 0.5F}, 5e-4F));
        CHECK_THAT(Vec3(line.to - line.from), IsNear({0, 0.25F, 0}));
    }
    phBodyDestroy(cube);
    CHECK(debugLines(contactLines).empty());
}

TEST_CASE_METHOD(EmptyWorld, "Debug lines cross at a joint's anchor, and lead to its bodies") {
    phJointBallCreate(1, 1, 0, cubeAt({0, 0, 0}), cubeAt({2, 0, 0}));
    const std::vector<BankLine> lines = debugLines(jointLines);
    REQUIRE(lines.size() == 5);
    CHECK(linesOfKind(7, lines) == 5);
    for (const BankLine& line : lines) CHECK(distanceOfLine(line, {1, 1, 0}) < 1e-5F);
    CHECK_THAT(Vec3(lines[3].to + lines[4].to), IsNear({2, 0, 0}));
    CHECK(debugLines(jointLines, {9, 0, 0}, 5).empty());
}

TEST_CASE_METHOD(EmptyWorld, "Debug lines show a vehicle's tires and their joints") {
    const TestVehicle vehicle;
    CHECK(debugLines(shapeLines).size() == 12 + 4 * 52);
    for (const int tire : TestVehicle::tires)
        CHECK(debugLines(jointLines, vehicle.hub(tire), 0.01F).size() >= 3);
}

TEST_CASE_METHOD(EmptyWorld, "Debug lines show each edge of a level or terrain once, the nearest first") {
    makeGround(GENERATE(Ground::Level, Ground::Terrain), 20);
    const Vec3 point(2.3F, 1, -3.4F);
    const std::vector<BankLine> all = debugLines(shapeLines, point, GENERATE(100.0F, 1e18F));
    CHECK(linesOfKind(1, all) == 3 * 20 * 20 + 2 * 20);
    for (const BankLine& line : all) REQUIRE((line.from.y() == 0 && line.to.y() == 0));

    const auto isNear = [&](const BankLine& line) { return distanceOfLine(line, point) <= 4; };
    const std::vector<BankLine> near = debugLines(shapeLines, point, 4);
    CHECK(std::ranges::all_of(near, isNear));
    CHECK(std::ssize(near) == std::ranges::count_if(all, isNear));
    CHECK(std::ranges::all_of(debugLines(shapeLines, point, 100, 20), isNear));
}

TEST_CASE_METHOD(FloorWorld, "Debug lines show the floor as a grid near the point") {
    const Vec3 point(1000.5F, 6, -70);
    const std::vector<BankLine> lines = debugLines(shapeLines, point, 10);
    CHECK(lines.size() == 16 + 15);
    for (const BankLine& line : lines) {
        CHECK(line.from.y() == 0);
        CHECK((line.to - point).norm() == about(10, 1e-3));
    }
    CHECK(debugLines(shapeLines, point, 5).empty());
    CHECK(debugLines(shapeLines, point, 1e18F).size() < 70);
}

TEST_CASE_METHOD(FloorWorld, "A bank that is too small gets the first debug lines, and nothing after them") {
    phJointBallCreate(1, 1, 0, cubeAt({2, 0.5F, 0}), cubeAt({0, 0.5F, 0}));
    step();
    const std::vector<BankLine> all = debugLines(7);
    std::vector<float> kinds;
    for (const BankLine& line : all) {
        if (kinds.empty() || kinds.back() != line.kind) kinds.push_back(line.kind);
    }
    CHECK(kinds == std::vector<float>{6, 7, 2, 1});
    CHECK(all[8 + 5].from.x() < 1);

    for (int room = 0; room <= std::ssize(all); ++room) {
        const std::size_t bytes = room * sizeof(BankLine);
        std::vector<char> unaligned(1 + bytes + 28, 'x');
        REQUIRE(phDebugGetLines(reinterpret_cast<float*>(&unaligned[1]), room, 7, 0, 0, 0, 100) == room);
        CHECK(std::memcmp(&unaligned[1], all.data(), bytes) == 0);
        CHECK(std::string(&unaligned[1 + bytes], 28) == std::string(28, 'x'));
    }
}

TEST_CASE_METHOD(FloorWorld, "Bad arguments for debug lines are refused, and leave the bank alone") {
    std::vector<float> bank(70, -1);
    const auto checkRefused = [&](int result, const char* cause) {
        CHECK(result == 0);
        CHECK_THAT(takeError(), names("phDebugGetLines", cause));
        CHECK(bank == std::vector<float>(70, -1));
    };
    checkRefused(phDebugGetLines(nullptr, 10, 7, 0, 0, 0, 9), "lines cannot be written");
    checkRefused(phDebugGetLines(bank.data(), -1, 7, 0, 0, 0, 9), "maxLines");
    checkRefused(phDebugGetLines(bank.data(), INT32_MAX, 7, 0, 0, 0, 9), "maxLines");
    checkRefused(phDebugGetLines(bank.data(), 10, 8, 0, 0, 0, 9), "parts");
    checkRefused(phDebugGetLines(bank.data(), 10, 7, 0, notANumber, 0, 9), "y is not a number");
    checkRefused(phDebugGetLines(bank.data(), 10, 7, 0, 0, 0, -1), "radius is negative");
    checkRefused(phDebugGetLines(bank.data(), 10, 7, 0, 0, 0, infinity), "radius is infinite");
}

}  // namespace nwphx::test
