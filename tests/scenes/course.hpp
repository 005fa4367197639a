// Grounds on which both kinds of car are tried. A car starts at the origin, and drives along +Z.
#pragma once

#include <cmath>

#include "support/nwphx_api.hpp"

namespace course {

inline constexpr float radiansInDegree = 0.017453293F;

/// A static box whose top passes through (0, y, z) at its middle, and climbs along +Z by `degrees`.
inline int slab(float length, float y, float z, float degrees) {
    constexpr float thickness = 2;
    const int body = phBodyCreateBox(200, thickness, length, 0);
    const float slope = degrees * radiansInDegree;
    phBodySetRot(body, -degrees, 0, 0);
    phBodySetPos(body, 0, y - thickness / 2 * std::cos(slope), z + thickness / 2 * std::sin(slope));
    return body;
}

/// A pavement 200 long, whose edge crosses the road at `z`. It needs a floor.
inline int kerb(float z, float height) {
    return slab(200, height, z + 100, 0);
}

/// Leaves the floor at `z`, and ends in the air after `length`.
inline int ramp(float z, float length, float degrees) {
    const float slope = degrees * radiansInDegree;
    return slab(length, length / 2 * std::sin(slope), z + length / 2 * std::cos(slope), degrees);
}

/// A slope through the origin. It needs a world without a floor.
inline int hill(float degrees) {
    return slab(200, 0, 0, degrees);
}

struct Bridge {
    int middlePlank;
    int firstHinge;
    float mass;
};

/// Two banks with their tops at y = 0, and between them, from `z` on, hinged planks that are 1 long and 5
/// wide. It needs a world without a floor.
inline Bridge bridge(float z, int planks, float plankMass) {
    const float end = z + static_cast<float>(planks);
    Bridge made{0, 0, plankMass * static_cast<float>(planks)};
    int last = slab(100, 0, z - 50, 0);
    for (int i = 0; i < planks; ++i) {
        const float start = z + static_cast<float>(i);
        const int plank = phBodyCreateBox(5, 0.2F, 1, plankMass);
        phBodySetPos(plank, 0, -0.1F, start + 0.5F);
        const int hinge = phJointHingeCreate(0, -0.1F, start, 1, 0, 0, plank, last);
        if (i == 0) made.firstHinge = hinge;
        if (i == planks / 2) made.middlePlank = plank;
        last = plank;
    }
    phJointHingeCreate(0, -0.1F, end, 1, 0, 0, slab(100, 0, end + 50, 0), last);
    return made;
}

}  // namespace course
