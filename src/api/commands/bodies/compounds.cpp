// Bodies of several convex parts. A plain compound is given its mass at the end; an Ex one, part by part.
#include "api/call.hpp"
#include "nwphx.h"

using namespace nwphx;

namespace {

struct CompoundForm {
    std::optional<CompoundBuilder> Scene::*builder;
    const char* begin;
};

constexpr CompoundForm plainCompound{&Scene::compound, "phBodyCompoundBegin"};
constexpr CompoundForm exCompound{&Scene::compoundEx, "phBodyCompoundExBegin"};

/// Refuses unless the compound is begun, and has room for `added` parts more.
void checkCompound(Call& call, const CompoundForm& form, std::size_t added) {
    if (!call.accepted()) return;
    const std::optional<CompoundBuilder>& builder = call.scene().*form.builder;
    if (!builder) return call.refuse(form.begin, " must be called first");
    if (builder->partCount() + added == 0)
        call.refuse("the compound has no parts: add a hull or a body first");
    call.limit(builder->partCount() + added, limits::compoundParts, "parts in a compound");
}

void addBodyToCompound(const char* command, const CompoundForm& form, int body) {
    Call call(command);
    checkCompound(call, form, 1);
    const BodyId id = call.solid(ARG(body));
    if (call.accepted()) checkCompound(call, form, partCountOf(*call.world().bodies[id].shape));
    call.run([&](Scene& scene) { (scene.*form.builder)->addBody(scene.world.bodies[id]); });
}

}  // namespace

void NWPHX_CALL phBodyCompoundBegin() {
    Call(__func__).run([](Scene& scene) { scene.compound.emplace(); });
}

void NWPHX_CALL phBodyCompoundAddHull(const float* points, int pointCount) {
    Call call(__func__);
    checkCompound(call, plainCompound, 1);
    const Bank hull = call.points(ARG(points), ARG(pointCount));
    call.run([&](Scene& scene) { scene.compound->addHull(hull.points(), 0); });
}

void NWPHX_CALL phBodyCompoundAddBody(int body) {
    addBodyToCompound(__func__, plainCompound, body);
}

int NWPHX_CALL phBodyCompoundEnd(float mass) {
    Call call(__func__);
    checkCompound(call, plainCompound, 0);
    const float checkedMass = call.nonNegative(ARG(mass));
    return call.createBody([&](Scene& scene) {
        const ShapePtr shape = scene.compound->shape();
        const int body = scene.addBody(shape, spreadThrough(*shape, checkedMass));
        scene.compound.reset();
        return body;
    });
}

void NWPHX_CALL phBodyCompoundExBegin() {
    Call(__func__).run([](Scene& scene) { scene.compoundEx.emplace(); });
}

void NWPHX_CALL phBodyCompoundExAddHull(const float* points, int pointCount, float mass) {
    Call call(__func__);
    checkCompound(call, exCompound, 1);
    const Bank hull = call.points(ARG(points), ARG(pointCount));
    const float checkedMass = call.nonNegative(ARG(mass));
    call.run([&](Scene& scene) { scene.compoundEx->addHull(hull.points(), checkedMass); });
}

void NWPHX_CALL phBodyCompoundExAddHullDens(const float* points, int pointCount, float density) {
    Call call(__func__);
    checkCompound(call, exCompound, 1);
    const Bank hull = call.points(ARG(points), ARG(pointCount));
    const float checkedDensity = call.nonNegative(ARG(density));
    call.run([&](Scene& scene) {
        if (!scene.compoundEx->addHullOfDensity(hull.points(), checkedDensity))
            call.refuse("density gives too large a mass: the limit is 1e18");
    });
}

void NWPHX_CALL phBodyCompoundExAddBody(int body) {
    addBodyToCompound(__func__, exCompound, body);
}

int NWPHX_CALL phBodyCompoundExEnd() {
    Call call(__func__);
    checkCompound(call, exCompound, 0);
    return call.createBody([](Scene& scene) {
        const ShapePtr shape = scene.compoundEx->shape();
        const std::optional<MassProperties> mass = scene.compoundEx->summedMass();
        const int body = scene.addBody(shape, mass ? *mass : spreadThrough(*shape, 0));
        scene.compoundEx.reset();
        return body;
    });
}
