#include <limits>

#include "laws/judge/laws.hpp"
#include "laws/scene/surfaces.hpp"

namespace nwphx::laws {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

/// A cell may be split along either diagonal: this is the lower of the two surfaces.
double floorHeight(const Ground& ground, const Vec& point) {
    if (ground.hillHeight == 0 && ground.bowl == 0) return 0;
    const Hills hills{ground.halfWidth, ground.cells, ground.hillHeight, ground.hillWidth, ground.bowl};
    const auto inCells = [&](double x) {
        return std::fmin(std::fmax((x + ground.halfWidth) / hills.cell(), 0), ground.cells);
    };
    const int i = static_cast<int>(inCells(point.x));
    const int k = static_cast<int>(inCells(point.z));
    const double u = inCells(point.x) - i;
    const double v = inCells(point.z) - k;
    const double origin = hills.corner(i, k).y;
    const double alongX = hills.corner(i + 1, k).y - origin;
    const double alongZ = hills.corner(i, k + 1).y - origin;
    const double warp = hills.corner(i + 1, k + 1).y - origin - alongX - alongZ;
    return origin + u * alongX + v * alongZ +
           std::min(warp * std::min(u, v), warp * std::max(u + v - 1, 0.0));
}

/// How far a point is beyond the floor, the walls, or a kinematic box that should hold it. Negative inside.
double depthBeyond(const Run& run, const Vec& point) {
    const Ground& ground = run.scene.ground;
    double depth = ground.kind == GroundKind::None ? -endless : floorHeight(ground, point) - point.y;
    if (ground.isRoom())
        depth = std::max({depth, std::abs(point.x) - ground.halfWidth, std::abs(point.z) - ground.halfWidth,
                          point.y - ground.ceiling});
    for (std::size_t i = 0; i < run.scene.bodies.size(); ++i) {
        const auto& path = run.scene.bodies[i].path;
        if (!path || path->hollow == 0) continue;
        const Vec local = run.now.bodies[i].pose.toLocal(point);
        depth = std::max(depth,
                         std::max({std::abs(local.x), std::abs(local.y), std::abs(local.z)}) - path->hollow);
    }
    return depth;
}

Finding checkBodyInWalls(const Run& run, int index, bool atEnd) {
    const BodyState& body = run.now.bodies[index];
    if (!atEnd && depthBeyond(run, body.centre) < 0) return {};
    Range depths{endless, -endless};
    for (const auto& triangle : surfaceOf(run.scene.bodies[index])) {
        for (const Vec& corner : triangle) {
            const double depth = depthBeyond(run, body.pose * corner);
            depths = {std::min(depths.min, depth), std::max(depths.max, depth)};
        }
    }
    const double ratio = depths.max / (sinkingTolerance * run.built.bodies[index].radius);
    if (depths.min > 0)
        return {1 + ratio, "is wholly beyond a wall or floor, by up to", depths.max, "body", index};
    return atEnd ? Finding{ratio, "ends sunk in a wall or floor by", depths.max, "body", index} : Finding{};
}

}  // namespace

Finding checkWalls(const Run& run, bool atEnd) {
    Finding worst;
    for (std::size_t i = 0; i < run.scene.bodies.size(); ++i) {
        if (!run.scene.bodies[i].path) worst.take(checkBodyInWalls(run, static_cast<int>(i), atEnd));
    }
    for (int i = 0; run.scene.vehicle && i < Vehicle::tires; ++i) {
        const double depth = depthBeyond(run, run.now.tires[i].hub);
        worst.take({1 + depth / run.scene.vehicle->radius, "has its hub beyond a wall or floor by", depth,
                    "tire", i + 1});
    }
    return worst;
}

}  // namespace nwphx::laws
