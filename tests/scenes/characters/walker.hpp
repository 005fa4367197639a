// The character that the tests walk, and what it walks on.
#pragma once

#include "scenes/stage.hpp"

namespace nwphx::test {

struct TestWalker {
    static constexpr float radius = 0.3F;
    static constexpr float height = 1.8F;
    static constexpr float mass = 70;

    explicit TestWalker(const Vec3& feet = Vec3::Zero())
        : body(at(feet, phCharacterCreate(radius, height, mass))) {
        step();
    }

    void walk(
        float vx, float vz, float seconds, const std::function<void()>& watch = [] {}) const {
        phCharacterWalk(body, vx, vz);
        run(seconds, watch);
        phCharacterWalk(body, 0, 0);
    }

    [[nodiscard]] Vec3 feet() const { return position(body); }
    [[nodiscard]] bool stands() const { return phCharacterGetGround(body) != 0; }

    int body;
};

/// Facing the side from which the corners run clockwise.
inline void addQuad(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
    addFace(a, b, c);
    addFace(a, c, d);
}

/// A level, 20 wide in Z, whose section runs through these points of X and Y.
inline int extrudedLevel(const std::vector<Vec2>& section) {
    phLevelBuildBegin();
    for (std::size_t i = 1; i < section.size(); ++i) {
        const Vec2& from = section[i - 1];
        const Vec2& to = section[i];
        addQuad({from.x(), from.y(), -10}, {from.x(), from.y(), 10}, {to.x(), to.y(), 10},
                {to.x(), to.y(), -10});
    }
    return phLevelBuildEnd();
}

inline int blockBetween(const Vec3& low, const Vec3& high) {
    const Vec3 sizes = high - low;
    return at(0.5F * (low + high), phBodyCreateBox(sizes.x(), sizes.y(), sizes.z(), 0));
}

}  // namespace nwphx::test
