// One body of each kind of shape, about a unit across at scale 1.
#pragma once

#include "scenes/stage.hpp"

namespace nwphx::test {

struct Specimen {
    const char* name;
    std::function<int(float scale, float mass)> create;
    std::vector<float> restingHeights;  ///< of its origin, in each pose that it can balance in, at scale 1
};

inline int createHull(float scale, float mass) {
    std::vector<float> corners;
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {-0.6F, 0.6F}) {
            for (int i = 0; i < 3; ++i) corners.push_back(i == axis ? side * scale : 0);
        }
    }
    return phBodyCreateHull(corners.data(), 6, mass);
}

inline int createCompound(float scale, float mass) {
    phBodyCompoundBegin();
    for (const float left : {-0.7F, 0.2F}) {
        const Vec3 low(left, -0.25F, -0.25F);
        phBodyCompoundAddHull(boxCorners(low * scale, (low + Vec3::Constant(0.5F)) * scale).data(), 8);
    }
    return phBodyCompoundEnd(mass);
}

inline const std::vector<Specimen>& specimens() {
    // A cone's origin is at mid-height: r h / (2 slant) from its side. An octahedron's is a / sqrt 3 from a
    // face.
    static const std::vector<Specimen> all{
        {"box",
         [](float s, float m) { return phBodyCreateBox(s, 0.6F * s, 0.8F * s, m); },
         {0.3F, 0.4F, 0.5F}},
        {"sphere",
         [](float s, float m) { return phBodyCreateSphere(0.5F * s, 0.5F * s, 0.5F * s, m); },
         {0.5F}},
        {"ellipsoid",
         [](float s, float m) { return phBodyCreateSphere(0.7F * s, 0.3F * s, 0.5F * s, m); },
         {0.3F}},
        {"cylinder", [](float s, float m) { return phBodyCreateCyl(0.4F * s, s, m); }, {0.4F, 0.5F}},
        {"cone", [](float s, float m) { return phBodyCreateCone(0.6F * s, 0.8F * s, m); }, {0.24F, 0.4F}},
        {"capsule",
         [](float s, float m) { return phBodyCreateCapsule(0.3F * s, 1.2F * s, m); },
         {0.3F, 0.6F}},
        {"hull", createHull, {0.34641F, 0.6F}},
        {"compound", createCompound, {0.25F, 0.7F}},
    };
    return all;
}

}  // namespace nwphx::test
