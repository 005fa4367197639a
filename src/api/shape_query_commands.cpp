// Sweeps and overlaps.
#include "api/angles.hpp"
#include "api/guard.hpp"
#include "api/query_arguments.hpp"
#include "nwphx.h"
#include "shapes/primitives.hpp"
#include "world/shape_queries.hpp"

using namespace nwphx;

namespace {

Quat queryRotationFrom(FloatArgument pitch, FloatArgument yaw, FloatArgument roll) {
    const Vec3 angles = vectorFrom(pitch, yaw, roll);
    return rotationFromAngles(angles.x(), angles.y(), angles.z());
}

// The sizes go through the makers of bodies' shapes, so that negative and zero ones mean the same here.

QueryShape querySphereFrom(FloatArgument radius) {
    return QueryShape::sphere(makeEllipsoid(Vec3::Constant(numberFrom(radius)))->bounds.max().x());
}

QueryShape queryBoxFrom(const Vec3& sizes, const Quat& rotation) {
    return QueryShape::box(makeBox(sizes)->bounds.max(), rotation);
}

QueryShape queryCapsuleFrom(FloatArgument radius, FloatArgument height, const Quat& rotation) {
    const Vec3 halves = makeCapsule(numberFrom(radius), numberFrom(height), RoundAxis::Y)->bounds.max();
    return QueryShape::capsule({halves.x(), halves.y() - halves.x()}, rotation);
}

int reportSweep(Scene& scene, const QueryShape& shape, const Vec3d& start, const Vec3d& end,
                const QueryFilter& filter) {
    const std::optional<SweepHit> hit = sweepShape(scene.world, shape, start, end, filter);
    scene.queries.sweepStop = (hit ? hit->stop : end).cast<float>();
    scene.queries.sweep = {};
    if (!hit) return 0;
    scene.queries.sweep = {scene.handleOf(hit->body), hit->point.cast<float>(), hit->normal,
                           static_cast<float>(hit->distance), hit->material};
    return 1;
}

int reportOverlap(Scene& scene, const QueryShape& shape, const Vec3d& centre, const QueryFilter& filter) {
    const std::vector<BodyId> bodies = findOverlaps(scene.world, shape, centre, filter);
    std::vector<OverlapEntry>& entries = scene.queries.overlap;
    entries.reserve(bodies.size());
    entries.clear();
    for (const BodyId id : bodies) entries.push_back({scene.handleOf(id)});
    std::ranges::sort(entries, {}, &OverlapEntry::body);
    return static_cast<int>(entries.size());
}

}  // namespace

int NWPHX_CALL phSweepSphere(float radius, float x1, float y1, float z1, float x2, float y2, float z2,
                             int mask, int skipBody) {
    return withScene(__func__, [&](Scene& scene) {
        const QueryShape shape = querySphereFrom(ARG(radius));
        return reportSweep(scene, shape, pointFrom(ARG(x1), ARG(y1), ARG(z1)),
                           pointFrom(ARG(x2), ARG(y2), ARG(z2)), filterFrom(scene, mask, ARG(skipBody)));
    });
}

int NWPHX_CALL phSweepBox(float sizeX, float sizeY, float sizeZ, float pitch, float yaw, float roll, float x1,
                          float y1, float z1, float x2, float y2, float z2, int mask, int skipBody) {
    return withScene(__func__, [&](Scene& scene) {
        const QueryShape shape = queryBoxFrom(vectorFrom(ARG(sizeX), ARG(sizeY), ARG(sizeZ)),
                                              queryRotationFrom(ARG(pitch), ARG(yaw), ARG(roll)));
        return reportSweep(scene, shape, pointFrom(ARG(x1), ARG(y1), ARG(z1)),
                           pointFrom(ARG(x2), ARG(y2), ARG(z2)), filterFrom(scene, mask, ARG(skipBody)));
    });
}

int NWPHX_CALL phSweepCapsule(float radius, float height, float pitch, float yaw, float roll, float x1,
                              float y1, float z1, float x2, float y2, float z2, int mask, int skipBody) {
    return withScene(__func__, [&](Scene& scene) {
        const QueryShape shape =
            queryCapsuleFrom(ARG(radius), ARG(height), queryRotationFrom(ARG(pitch), ARG(yaw), ARG(roll)));
        return reportSweep(scene, shape, pointFrom(ARG(x1), ARG(y1), ARG(z1)),
                           pointFrom(ARG(x2), ARG(y2), ARG(z2)), filterFrom(scene, mask, ARG(skipBody)));
    });
}

int NWPHX_CALL phSweepGetBody() {
    return withScene(__func__, [&](Scene& scene) { return scene.queries.sweep.body; });
}

float NWPHX_CALL phSweepGetDistance() {
    return withScene(__func__, [&](Scene& scene) { return scene.queries.sweep.distance; });
}

int NWPHX_CALL phSweepGetMat() {
    return withScene(__func__, [&](Scene& scene) { return scene.queries.sweep.material; });
}

float NWPHX_CALL phSweepGetX() {
    return withScene(__func__, [&](Scene& scene) { return scene.queries.sweep.point.x(); });
}

float NWPHX_CALL phSweepGetY() {
    return withScene(__func__, [&](Scene& scene) { return scene.queries.sweep.point.y(); });
}

float NWPHX_CALL phSweepGetZ() {
    return withScene(__func__, [&](Scene& scene) { return scene.queries.sweep.point.z(); });
}

float NWPHX_CALL phSweepGetNX() {
    return withScene(__func__, [&](Scene& scene) { return scene.queries.sweep.normal.x(); });
}

float NWPHX_CALL phSweepGetNY() {
    return withScene(__func__, [&](Scene& scene) { return scene.queries.sweep.normal.y(); });
}

float NWPHX_CALL phSweepGetNZ() {
    return withScene(__func__, [&](Scene& scene) { return scene.queries.sweep.normal.z(); });
}

float NWPHX_CALL phSweepGetStopX() {
    return withScene(__func__, [&](Scene& scene) { return scene.queries.sweepStop.x(); });
}

float NWPHX_CALL phSweepGetStopY() {
    return withScene(__func__, [&](Scene& scene) { return scene.queries.sweepStop.y(); });
}

float NWPHX_CALL phSweepGetStopZ() {
    return withScene(__func__, [&](Scene& scene) { return scene.queries.sweepStop.z(); });
}

int NWPHX_CALL phOverlapSphere(float radius, float x, float y, float z, int mask, int skipBody) {
    return withScene(__func__, [&](Scene& scene) {
        const QueryShape shape = querySphereFrom(ARG(radius));
        return reportOverlap(scene, shape, pointFrom(ARG(x), ARG(y), ARG(z)),
                             filterFrom(scene, mask, ARG(skipBody)));
    });
}

int NWPHX_CALL phOverlapBox(float sizeX, float sizeY, float sizeZ, float pitch, float yaw, float roll,
                            float x, float y, float z, int mask, int skipBody) {
    return withScene(__func__, [&](Scene& scene) {
        const QueryShape shape = queryBoxFrom(vectorFrom(ARG(sizeX), ARG(sizeY), ARG(sizeZ)),
                                              queryRotationFrom(ARG(pitch), ARG(yaw), ARG(roll)));
        return reportOverlap(scene, shape, pointFrom(ARG(x), ARG(y), ARG(z)),
                             filterFrom(scene, mask, ARG(skipBody)));
    });
}

int NWPHX_CALL phOverlapCapsule(float radius, float height, float pitch, float yaw, float roll, float x,
                                float y, float z, int mask, int skipBody) {
    return withScene(__func__, [&](Scene& scene) {
        const QueryShape shape =
            queryCapsuleFrom(ARG(radius), ARG(height), queryRotationFrom(ARG(pitch), ARG(yaw), ARG(roll)));
        return reportOverlap(scene, shape, pointFrom(ARG(x), ARG(y), ARG(z)),
                             filterFrom(scene, mask, ARG(skipBody)));
    });
}

int NWPHX_CALL phOverlapGetBody(int index) {
    return withScene(__func__, [&](Scene& scene) {
        const std::vector<OverlapEntry>& entries = scene.queries.overlap;
        if (index < 0 || index >= std::ssize(entries)) {
            refuse(ARG(index), "is out of range: the last overlap found " + std::to_string(entries.size()));
        }
        return entries[index].destroyed ? 0 : entries[index].body;
    });
}
