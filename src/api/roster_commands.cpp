// Listing, copying and switching off bodies.
#include "api/guard.hpp"
#include "nwphx.h"
#include "shapes/thin.hpp"
#include "world/copying.hpp"
#include "world/enabling.hpp"

using namespace nwphx;

namespace {

/// A copy keeps to the sizes and masses that a game could ask for.
void checkScale(const Body& body, float scale) {
    const Shape& shape = *body.shape;
    const double size = shape.is<Terrain>() ? shape.bounds.max().cwiseAbs().maxCoeff() : shape.outerRadius;
    const double mass = scaledMass(body, scale).mass;
    if (scale > 1 && std::max({size * scale, double{body.massCentre.cwiseAbs().maxCoeff()} * scale, mass}) >
                         limits::number) {
        refuse("scale", "gives too large a body or mass: the limit is 1e18");
    }
    const double thinnest =
        shape.isSolid() ? 2 * shape.innerRadius : shape.bounds.sizes().x() + shape.bounds.sizes().z() + 1;
    if (scale < 1 && (std::min(thinnest, 1e3) * scale < smallestSize || (mass > 0 && mass < 1e-30)))
        refuse("scale", "gives too small a body or mass");
}

}  // namespace

int NWPHX_CALL phWorldGetBodyCount() {
    return withScene(__func__, [](Scene& scene) { return static_cast<int>(scene.roster.size()); });
}

int NWPHX_CALL phWorldGetBody(int index) {
    return withScene(__func__, [&](Scene& scene) {
        if (scene.roster.empty()) refuse(ARG(index), "is out of range: the world has no bodies");
        return scene.roster[intFrom(ARG(index), 0, static_cast<int>(scene.roster.size()) - 1)];
    });
}

int NWPHX_CALL phBodyExists(int body) {
    return guarded(__func__, [&] {
        return library.scene && library.scene->handles.has(body, HandleKind::Body) ? 1 : 0;
    });
}

int NWPHX_CALL phBodyCopy(int body, float scale) {
    return withScene(__func__, [&](Scene& scene) {
        const BodyId original = scene.bodyFrom(ARG(body));
        const Body& state = scene.world.bodies[original];
        checkScale(state, positiveFrom(ARG(scale)));
        const int copy =
            scene.addBody(scaledShape(state.shape, scale), scaledMass(state, scale), [&](BodyId id) {
                copySettings(scene.world, original, id, scale);
                scene.entities.notePlaced(id);
            });
        scene.handles.at(ARG(copy), HandleKind::Body).data =
            scene.handles.at(ARG(body), HandleKind::Body).data;

        return copy;
    });
}

void NWPHX_CALL phBodySetEnabled(int body, int enabled) {
    changeBody(__func__, body, [&](World& world, BodyId id) { setEnabled(world, id, enabled != 0); });
}

int NWPHX_CALL phBodyGetEnabled(int body) {
    return readBody(__func__, body, [](const Body& state) { return state.enabled ? 1 : 0; });
}
