// What a kinematic body pinches against the scenery moves aside at a modest speed, or not at all.
#include "laws/faults/makers.hpp"

namespace nwphx::test {

TEST_CASE_METHOD(FloorWorld, "A slow door that closes on a character does not launch it") {
    constexpr float doorSpeed = 0.5F;
    boxAt({-2.8F, 2, 0}, {4, 4, 0.8F}, 0);
    const int door = madeKinematic(boxAt({1.6F, 1.2F, 0}, {1.6F, 2.4F, 0.125F}, 0));
    const int character = at({0, 0.02F, 0.04F}, phCharacterCreate(0.3F, 1.8F, 80));
    step(30);
    float fastest = 0;
    for (int i = 0; i < 400; ++i) {
        at({std::max(1.6F - doorSpeed * i * frameTime, 0.0F), 1.2F, 0}, door);
        step();
        fastest = std::max(fastest, velocity(character).norm());
    }
    CHECK(fastest <= 4);
    CHECK(std::hypot(phBodyGetX(character), phBodyGetZ(character)) <= 3);
}

TEST_CASE_METHOD(EmptyWorld, "A press that comes down on crates on uneven ground does not shoot them out",
                 "") {
    constexpr float pressSpeed = 1;
    hillyLevel({-15, 0, -15}, 30, 1,
               [](float x, float z) { return 0.15F * std::sin(0.7F * x) * std::cos(0.9F * z); });
    std::vector<int> crates;
    for (const float z : {-4.0F, 0.1F, 4.2F}) {
        for (const float x : {-4.0F, 0.3F, 4.6F}) crates.push_back(cubeAt({x, 0.7F, z}, 10));
    }
    const int press = madeKinematic(boxAt({0, 1.5F, 0}, {30, 0.3F, 30}, 0));
    step(120);
    float fastest = 0;
    for (int i = 0; i < 79; ++i) {  // down to y = 0.2
        at({0, 1.5F - pressSpeed * i * frameTime, 0}, press);
        step();
        for (const int crate : crates) fastest = std::max(fastest, velocity(crate).norm());
    }
    CHECK(fastest <= 4 * pressSpeed);
}

}  // namespace nwphx::test
