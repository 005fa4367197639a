// Making bodies of one piece, and destroying bodies.
#include "api/guard.hpp"
#include "nwphx.h"
#include "shapes/build/mesh_shape.hpp"
#include "shapes/primitives.hpp"

using namespace nwphx;

namespace {

/// The centre of mass is the origin: the cone's too, as in Newton, though its centroid lies lower.
int addCentredBody(Scene& scene, const ShapePtr& shape, FloatArgument mass) {
    MassProperties properties = spreadThrough(*shape, nonNegativeFrom(mass));
    properties.centre.setZero();
    return scene.addBody(shape, properties);
}

template <ShapePtr (&Make)(const Vec3&)>
int addSizedBody(Scene& scene, const Vec3& sizes, FloatArgument mass) {
    const auto make = [](std::span<const Vec3> numbers) { return Make(numbers[0]); };
    return addCentredBody(scene, scene.shapes.find(make, {&sizes, 1}), mass);
}

template <ShapePtr (&Make)(float, float, RoundAxis)>
int createRoundBody(const char* command, float radius, float height, float mass) {
    return withScene(command, [&](Scene& scene) {
        const Vec3 given{numberFrom(ARG(radius)), numberFrom(ARG(height)),
                         library.options.roundAxis == RoundAxis::X ? 1.0F : 0.0F};
        const auto make = [](std::span<const Vec3> numbers) {
            return Make(numbers[0][0], numbers[0][1], numbers[0][2] > 0 ? RoundAxis::X : RoundAxis::Y);
        };
        return addCentredBody(scene, scene.shapes.find(make, {&given, 1}), ARG(mass));
    });
}

int addBodyOfPoints(Scene& scene, RecentShapes::Maker make, std::span<const Vec3> points,
                    FloatArgument mass) {
    const float checkedMass = nonNegativeFrom(mass);
    const ShapePtr shape = scene.shapes.find(make, points);
    return scene.addBody(shape, spreadThrough(*shape, checkedMass));
}

}  // namespace

int NWPHX_CALL phBodyCreateNull(float mass) {
    return withScene(__func__,
                     [&](Scene& scene) { return addCentredBody(scene, makeShape(NullShape{}), ARG(mass)); });
}

int NWPHX_CALL phBodyCreateBox(float sizeX, float sizeY, float sizeZ, float mass) {
    return withScene(__func__, [&](Scene& scene) {
        return addSizedBody<makeBox>(scene, vectorFrom(ARG(sizeX), ARG(sizeY), ARG(sizeZ)), ARG(mass));
    });
}

int NWPHX_CALL phBodyCreateSphere(float radiusX, float radiusY, float radiusZ, float mass) {
    return withScene(__func__, [&](Scene& scene) {
        return addSizedBody<makeEllipsoid>(scene, vectorFrom(ARG(radiusX), ARG(radiusY), ARG(radiusZ)),
                                           ARG(mass));
    });
}

int NWPHX_CALL phBodyCreateCyl(float radius, float height, float mass) {
    return createRoundBody<makeCylinder>(__func__, radius, height, mass);
}

int NWPHX_CALL phBodyCreateCone(float radius, float height, float mass) {
    return createRoundBody<makeCone>(__func__, radius, height, mass);
}

int NWPHX_CALL phBodyCreateCapsule(float radius, float height, float mass) {
    return createRoundBody<makeCapsule>(__func__, radius, height, mass);
}

int NWPHX_CALL phBodyCreateHull(const float* points, int pointCount, float mass) {
    return withScene(__func__, [&](Scene& scene) {
        return addBodyOfPoints(scene, makeHull, pointsFrom(ARG(points), ARG(pointCount)), ARG(mass));
    });
}

int NWPHX_CALL phBodyCreateMesh(const float* vertices, int vertexCount, float mass) {
    return withScene(__func__, [&](Scene& scene) {
        return addBodyOfPoints(scene, makeMeshShape, pointsFrom(ARG(vertices), ARG(vertexCount)), ARG(mass));
    });
}

void NWPHX_CALL phBodyDestroy(int body) {
    withScene(__func__, [&](Scene& scene) { scene.removeBody(scene.bodyFrom(ARG(body))); });
}
