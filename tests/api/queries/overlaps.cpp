#include "api/checks.hpp"
#include "api/queries/shapes.hpp"

using namespace nwphx;
using namespace nwphx::test;

TEST_CASE_METHOD(EmptyWorld, "A shape overlaps the ground that it is in, not that it is on", "[overlaps]") {
    const Probe probe = unitProbe(GENERATE(0, 1, 2));
    const Ground kind = GENERATE(from_range(allGrounds));
    CAPTURE(probe.kind, nameOf(kind));
    const std::vector ground{makeGround(kind, 20, 4)};
    CHECK(probe.bodiesAt({0.3F, 0.5F, 0}).empty());
    CHECK(probe.bodiesAt({0.3F, 0.4999F, 0}) == ground);
    CHECK(probe.bodiesAt({0.3F, -0.4F, 0}) == ground);
    CHECK(probe.overlapCount({0.3F, -3, 0}) == (kind == Ground::Level ? 0 : 1));
}

TEST_CASE_METHOD(EmptyWorld, "An overlap is of shapes, not of their bounds", "[overlaps]") {
    const Probe probe = unitProbe(GENERATE(0, 1, 2));
    const std::vector ball{ballAt({0, 0, 0}, 2)};
    const Vec3 touching = probe.kind == Probe::Kind::Box ? Vec3(2.1F, 1.7F, 0) : Vec3(2, 1.5F, 0);
    CHECK(probe.bodiesAt(1.0001F * touching).empty());
    CHECK(probe.bodiesAt(0.9999F * touching) == ball);
    CHECK(probe.bodiesAt({0, 0, 0}) == ball);

    const std::vector slabs{at({0, 10, 0}, twinSlabs(1.01F))};
    CHECK(probe.bodiesAt({0, 9, 0}).empty());
    CHECK(probe.bodiesAt({0.01F, 9, 0}) == slabs);
    CHECK(probe.bodiesAt({-2, 9, 0}) == slabs);
}

TEST_CASE_METHOD(EmptyWorld, "An overlap lists bodies oldest first, and forgets the destroyed",
                 "[overlaps]") {
    const int early = cubeAt({0, 0, 0});
    std::vector<int> bodies{ballAt({1, 0, 0}, 0.01F), cubeAt({-1, 0, 0}, 0)};
    phBodyDestroy(early);
    bodies.push_back(cubeAt({0, 1, 0}));
    phBodyCreateNull(1);
    CHECK(Probe{Probe::Kind::Box, {9, 9, 9}}.bodiesAt({0, 0, 0}) == bodies);
    phBodyDestroy(bodies[1]);
    CHECK(phOverlapGetBody(1) == 0);
    CHECK(phOverlapGetBody(2) == bodies[2]);
    for (const int index : {-1, 3}) {
        CHECK(phOverlapGetBody(index) == 0);
        CHECK_THAT(takeError(), names("phOverlapGetBody", "is out of range"));
    }
}
