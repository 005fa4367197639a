// Sweeps and overlaps.
#include "world/queries/shape_queries.hpp"
#include "api/call.hpp"
#include "nwphx.h"
#include "shapes/primitives.hpp"

using namespace nwphx;

namespace {

// Each gives a function that makes the shape. The sizes go through the makers of bodies' shapes, so that
// negative and zero ones mean the same here.

auto sphereFrom(Call& call, FloatArgument radius) {
    return [radii = Vec3::Constant(call.number(radius)).eval()] {
        return QueryShape::sphere(makeEllipsoid(radii)->bounds.max().x());
    };
}

auto boxOf(const Vec3& sizes, const Quat& rotation) {
    return [=] { return QueryShape::box(makeBox(sizes)->bounds.max(), rotation); };
}

auto capsuleFrom(Call& call, FloatArgument radius, FloatArgument height, const Quat& rotation) {
    return [sizes = Vec2{call.number(radius), call.number(height)}, rotation] {
        const Vec3 halves = makeCapsule(sizes[0], sizes[1], RoundAxis::Y)->bounds.max();
        return QueryShape::capsule({halves.x(), halves.y() - halves.x()}, rotation);
    };
}

template <class MakeShape>
int runSweep(Call& call, const MakeShape& shape, const Vec3d& start, const Vec3d& end,
             const QueryFilter& filter) {
    return call.run([&](Scene& scene) {
        const std::optional<SweepHit> hit = sweepShape(scene.world, shape(), start, end, filter);
        scene.queries.sweepStop = (hit ? hit->stop : end).cast<float>();
        scene.queries.sweep = {};
        if (!hit) return 0;
        scene.queries.sweep = {scene.handleOf(hit->body), hit->point.cast<float>(), hit->normal,
                               static_cast<float>(hit->distance), hit->material};
        return 1;
    });
}

template <class MakeShape>
int runOverlap(Call& call, const MakeShape& shape, const Vec3d& centre, const QueryFilter& filter) {
    return call.run([&](Scene& scene) {
        std::vector<BodyId>& bodies = scene.overlapping;
        findOverlaps(scene.world, shape(), centre, filter, bodies);
        std::vector<OverlapEntry>& entries = scene.queries.overlap;
        entries.reserve(bodies.size());
        entries.clear();
        for (const BodyId id : bodies) entries.push_back({scene.handleOf(id)});
        std::ranges::sort(entries, {}, &OverlapEntry::body);
        return static_cast<int>(entries.size());
    });
}

}  // namespace

int NWPHX_CALL phSweepSphere(float radius, float x1, float y1, float z1, float x2, float y2, float z2,
                             int mask, int skipBody) {
    Call call(__func__);
    const auto shape = sphereFrom(call, ARG(radius));
    return runSweep(call, shape, call.point(ARG(x1), ARG(y1), ARG(z1)), call.point(ARG(x2), ARG(y2), ARG(z2)),
                    call.filter(mask, ARG(skipBody)));
}

int NWPHX_CALL phSweepBox(float sizeX, float sizeY, float sizeZ, float pitch, float yaw, float roll, float x1,
                          float y1, float z1, float x2, float y2, float z2, int mask, int skipBody) {
    Call call(__func__);
    const auto shape = boxOf(call.vector(ARG(sizeX), ARG(sizeY), ARG(sizeZ)),
                             call.rotation(ARG(pitch), ARG(yaw), ARG(roll)));
    return runSweep(call, shape, call.point(ARG(x1), ARG(y1), ARG(z1)), call.point(ARG(x2), ARG(y2), ARG(z2)),
                    call.filter(mask, ARG(skipBody)));
}

int NWPHX_CALL phSweepCapsule(float radius, float height, float pitch, float yaw, float roll, float x1,
                              float y1, float z1, float x2, float y2, float z2, int mask, int skipBody) {
    Call call(__func__);
    const auto shape =
        capsuleFrom(call, ARG(radius), ARG(height), call.rotation(ARG(pitch), ARG(yaw), ARG(roll)));
    return runSweep(call, shape, call.point(ARG(x1), ARG(y1), ARG(z1)), call.point(ARG(x2), ARG(y2), ARG(z2)),
                    call.filter(mask, ARG(skipBody)));
}

int NWPHX_CALL phSweepGetBody() {
    return readScene(__func__, [](const Scene& scene) { return scene.queries.sweep.body; });
}

float NWPHX_CALL phSweepGetDistance() {
    return readScene(__func__, [](const Scene& scene) { return scene.queries.sweep.distance; });
}

int NWPHX_CALL phSweepGetMat() {
    return readScene(__func__, [](const Scene& scene) { return scene.queries.sweep.material; });
}

float NWPHX_CALL phSweepGetX() {
    return readScene(__func__, [](const Scene& scene) { return scene.queries.sweep.point.x(); });
}

float NWPHX_CALL phSweepGetY() {
    return readScene(__func__, [](const Scene& scene) { return scene.queries.sweep.point.y(); });
}

float NWPHX_CALL phSweepGetZ() {
    return readScene(__func__, [](const Scene& scene) { return scene.queries.sweep.point.z(); });
}

float NWPHX_CALL phSweepGetNX() {
    return readScene(__func__, [](const Scene& scene) { return scene.queries.sweep.normal.x(); });
}

float NWPHX_CALL phSweepGetNY() {
    return readScene(__func__, [](const Scene& scene) { return scene.queries.sweep.normal.y(); });
}

float NWPHX_CALL phSweepGetNZ() {
    return readScene(__func__, [](const Scene& scene) { return scene.queries.sweep.normal.z(); });
}

float NWPHX_CALL phSweepGetStopX() {
    return readScene(__func__, [](const Scene& scene) { return scene.queries.sweepStop.x(); });
}

float NWPHX_CALL phSweepGetStopY() {
    return readScene(__func__, [](const Scene& scene) { return scene.queries.sweepStop.y(); });
}

float NWPHX_CALL phSweepGetStopZ() {
    return readScene(__func__, [](const Scene& scene) { return scene.queries.sweepStop.z(); });
}

int NWPHX_CALL phOverlapSphere(float radius, float x, float y, float z, int mask, int skipBody) {
    Call call(__func__);
    const auto shape = sphereFrom(call, ARG(radius));
    return runOverlap(call, shape, call.point(ARG(x), ARG(y), ARG(z)), call.filter(mask, ARG(skipBody)));
}

int NWPHX_CALL phOverlapBox(float sizeX, float sizeY, float sizeZ, float pitch, float yaw, float roll,
                            float x, float y, float z, int mask, int skipBody) {
    Call call(__func__);
    const auto shape = boxOf(call.vector(ARG(sizeX), ARG(sizeY), ARG(sizeZ)),
                             call.rotation(ARG(pitch), ARG(yaw), ARG(roll)));
    return runOverlap(call, shape, call.point(ARG(x), ARG(y), ARG(z)), call.filter(mask, ARG(skipBody)));
}

int NWPHX_CALL phOverlapCapsule(float radius, float height, float pitch, float yaw, float roll, float x,
                                float y, float z, int mask, int skipBody) {
    Call call(__func__);
    const auto shape =
        capsuleFrom(call, ARG(radius), ARG(height), call.rotation(ARG(pitch), ARG(yaw), ARG(roll)));
    return runOverlap(call, shape, call.point(ARG(x), ARG(y), ARG(z)), call.filter(mask, ARG(skipBody)));
}

int NWPHX_CALL phOverlapGetBody(int index) {
    Call call(__func__);
    const auto count = call.accepted() ? std::ssize(call.scene().queries.overlap) : 0;
    if (index < 0 || index >= count)
        call.refuse(ARG(index), " is out of range: the last overlap found ", count);
    return call.run([&](const Scene& scene) {
        const OverlapEntry& entry = scene.queries.overlap[index];
        return entry.destroyed ? 0 : entry.body;
    });
}
