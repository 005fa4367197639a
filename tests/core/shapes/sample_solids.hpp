// One solid of each kind, with a description of it that shares no code with the library.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "shapes/primitives.hpp"

namespace nwphx::test {

struct SampleSolid {
    std::string name;
    ShapePtr shape;
    std::function<double(const Vec3d&)> excess;  ///< convex; negative inside, positive outside
};

inline std::vector<SampleSolid> sampleSolids() {
    const auto fromAxis = [](const Vec3d& p) { return std::hypot(p.x(), p.z()); };
    const auto cone = [=](const Vec3d& p) { return std::max(fromAxis(p) - 0.375 * (1 - p.y()), -1 - p.y()); };
    const std::vector<Vec3> wedge = {
        {-0.5F, -0.5F, -0.5F}, {1.5F, -0.5F, -0.5F}, {-0.5F, 1.5F, -0.5F}, {-0.5F, -0.5F, 1.5F}};
    return {
        {"sphere", makeEllipsoid({1, 1, 1}), [](const Vec3d& p) { return p.norm() - 1; }},
        {"ellipsoid", makeEllipsoid({1, 0.5F, 2}),
         [](const Vec3d& p) { return p.cwiseQuotient(Vec3d(1, 0.5, 2)).norm() - 1; }},
        {"box", makeBox({1, 2, 3}),
         [](const Vec3d& p) { return (p.cwiseAbs() - Vec3d(0.5, 1, 1.5)).maxCoeff(); }},
        {"hull", makeShape(Convex(buildHull(wedge))),
         [](const Vec3d& p) { return std::max(-0.5 - p.minCoeff(), p.sum() - 0.5); }},
        {"cylinder", makeCylinder(0.75F, 2, RoundAxis::Y),
         [=](const Vec3d& p) { return std::max(fromAxis(p) - 0.75, std::abs(p.y()) - 1); }},
        {"capsule", makeCapsule(0.5F, 3, RoundAxis::Y),
         [=](const Vec3d& p) { return std::hypot(fromAxis(p), std::max(std::abs(p.y()) - 1, 0.0)) - 0.5; }},
        {"cone", makeCone(0.75F, 2, RoundAxis::Y), cone},
        {"cone along X", makeCone(0.75F, 2, RoundAxis::X),
         [=](const Vec3d& p) {
             return cone({p.y(), p.x(), p.z()});
         }},
    };
}

/// Unit cubes with these centres, the whole turned by `rotation`.
inline ShapePtr compoundOfCubes(const std::vector<Vec3>& centres, const Quat& rotation = Quat::Identity()) {
    const auto cube = std::make_shared<const Convex>(boxHull(Vec3::Constant(0.5F)));
    std::vector<Part> parts;
    parts.reserve(centres.size());
    for (const Vec3& centre : centres) parts.push_back({cube, {rotation * centre, rotation}});
    return makeShape(Compound(std::move(parts)));
}

}  // namespace nwphx::test
