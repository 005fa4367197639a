// Making bodies of one piece, and destroying bodies.
#include "api/guard.hpp"
#include "nwphx.h"
#include "shapes/mesh_shape.hpp"
#include "shapes/primitives.hpp"

using namespace nwphx;

namespace {

/// The centre of mass is the origin: the cone's too, as in Newton, though its centroid lies lower.
int addCentredBody(Scene& scene, const ShapePtr& shape, FloatArgument mass) {
    MassProperties properties = spreadThrough(*shape, nonNegativeFrom(mass));
    properties.centre.setZero();
    return scene.addBody(shape, properties);
}

int addBodyOfPoints(Scene& scene, ShapePtr (&make)(std::span<const Vec3>), std::span<const Vec3> points,
                    FloatArgument mass) {
    const float checkedMass = nonNegativeFrom(mass);
    const ShapePtr shape = make(points);
    return scene.addBody(shape, spreadThrough(*shape, checkedMass));
}

}  // namespace

int NWPHX_CALL phBodyCreateNull(float mass) {
    return withScene(__func__,
                     [&](Scene& scene) { return addCentredBody(scene, makeShape(NullShape{}), ARG(mass)); });
}

int NWPHX_CALL phBodyCreateBox(float sizeX, float sizeY, float sizeZ, float mass) {
    return withScene(__func__, [&](Scene& scene) {
        return addCentredBody(scene, makeBox(vectorFrom(ARG(sizeX), ARG(sizeY), ARG(sizeZ))), ARG(mass));
    });
}

int NWPHX_CALL phBodyCreateSphere(float radiusX, float radiusY, float radiusZ, float mass) {
    return withScene(__func__, [&](Scene& scene) {
        return addCentredBody(scene, makeEllipsoid(vectorFrom(ARG(radiusX), ARG(radiusY), ARG(radiusZ))),
                              ARG(mass));
    });
}

int NWPHX_CALL phBodyCreateCyl(float radius, float height, float mass) {
    return withScene(__func__, [&](Scene& scene) {
        const ShapePtr shape =
            makeCylinder(numberFrom(ARG(radius)), numberFrom(ARG(height)), library.options.roundAxis);
        return addCentredBody(scene, shape, ARG(mass));
    });
}

int NWPHX_CALL phBodyCreateCone(float radius, float height, float mass) {
    return withScene(__func__, [&](Scene& scene) {
        const ShapePtr shape =
            makeCone(numberFrom(ARG(radius)), numberFrom(ARG(height)), library.options.roundAxis);
        return addCentredBody(scene, shape, ARG(mass));
    });
}

int NWPHX_CALL phBodyCreateCapsule(float radius, float height, float mass) {
    return withScene(__func__, [&](Scene& scene) {
        const ShapePtr shape =
            makeCapsule(numberFrom(ARG(radius)), numberFrom(ARG(height)), library.options.roundAxis);
        return addCentredBody(scene, shape, ARG(mass));
    });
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
