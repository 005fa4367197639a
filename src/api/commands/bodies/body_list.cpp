// Listing, copying and switching off bodies.
#include "api/call.hpp"
#include "nwphx.h"
#include "shapes/thin.hpp"
#include "world/bodies/enabling.hpp"
#include "world/step/copying.hpp"

using namespace nwphx;

namespace {

/// A copy keeps to the sizes and masses that a game could ask for.
void checkScale(Call& call, const Body& body, float scale) {
    const Shape& shape = *body.shape;
    const double size = shape.is<Terrain>() ? shape.bounds.max().cwiseAbs().maxCoeff() : shape.outerRadius;
    const double mass = scaledMass(body, scale).mass;
    if (scale > 1 && std::max({size * scale, double{body.mass.centre.cwiseAbs().maxCoeff()} * scale, mass}) >
                         limits::number) {
        call.refuse("scale gives too large a body or mass: the limit is 1e18");
    }
    const double thinnest =
        shape.isSolid() ? 2 * shape.innerRadius : shape.bounds.sizes().x() + shape.bounds.sizes().z() + 1;
    if (scale < 1 && (std::min(thinnest, 1e3) * scale < tuning::minShapeSize || (mass > 0 && mass < 1e-30)))
        call.refuse("scale gives too small a body or mass");
}

}  // namespace

int NWPHX_CALL phWorldGetBodyCount() {
    return readScene(__func__, [](const Scene& scene) { return static_cast<int>(scene.bodyList.size()); });
}

int NWPHX_CALL phWorldGetBody(int index) {
    Call call(__func__);
    const int count = call.accepted() ? static_cast<int>(call.scene().bodyList.size()) : 0;
    if (count == 0) call.refuse(ARG(index), " is out of range: the world has no bodies");
    call.integer(ARG(index), 0, count - 1);
    return call.run([&](const Scene& scene) { return scene.bodyList[index]; });
}

int NWPHX_CALL phBodyExists(int body) {
    return Call(__func__, Call::Needs::Nothing).run([&] {
        return library.scene && library.scene->handles.has(body, HandleKind::Body) ? 1 : 0;
    });
}

int NWPHX_CALL phBodyCopy(int body, float scale) {
    Call call(__func__);
    const BodyId original = call.body(ARG(body));
    const float factor = call.positive(ARG(scale));
    if (call.accepted()) checkScale(call, call.world().bodies[original], factor);
    return call.createBody([&](Scene& scene) {
        const Body& state = scene.world.bodies[original];
        const int copy =
            scene.addBody(scaledShape(state.shape, factor), scaledMass(state, factor), [&](BodyId id) {
                copySettings(scene.world, original, id, factor);
                scene.entities.notePlaced(id);
            });
        scene.handles[copy].data = scene.handles[body].data;
        return copy;
    });
}

void NWPHX_CALL phBodySetEnabled(int body, int enabled) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    call.run([&](World& world) { setEnabled(world, id, enabled != 0); });
}

int NWPHX_CALL phBodyGetEnabled(int body) {
    return readBody(__func__, body, [](const Body& state) { return state.status.enabled ? 1 : 0; });
}
