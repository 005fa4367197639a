#include "api/checks.hpp"

using namespace nwphx;
using namespace nwphx::test;

TEST_CASE_METHOD(EmptyWorld, "A bad number in a bank is named by its place", "[errors]") {
    std::vector<float> bank = boxCorners({0, 0, 0}, {1, 1, 1});
    bank[7] = notANumber;
    CHECK(phBodyCreateHull(bank.data(), 8, 1) == 0);
    CHECK_THAT(takeError(), names("phBodyCreateHull", "float 7 of points is not a number"));
    CHECK(phTerrainCreate(3, 1, bank.data()) == 0);
    CHECK_THAT(takeError(), names("phTerrainCreate", "float 7 of heights is not a number"));
}

TEST_CASE_METHOD(EmptyWorld, "A normal may be as short as any, but not zero", "[errors]") {
    const int cube = cubeAt({0, 0, 0});
    phBodySetWater(cube, 0, 5, 0, 0, 1e-30F, 0, 1, 0, 0);
    phBodySetWater(cube, 0, 0, 0, 0, 0, 0, 9, 0, 0);
    CHECK_THAT(takeError(), names("phBodySetWater", "nx, ny and nz are all zero"));
    step();
    CHECK(phBodyGetVelY(cube) == about(0));
}
