#pragma once

#include <catch2/catch.hpp>
#include <string>

#include "api/entities/host.hpp"
#include "support/nwphx_api.hpp"

namespace stand_in {

/// A world without gravity beside a host. Made in a test case, it runs that case once for each build.
struct Scene {
    Scene() : build(GENERATE(Build::Msvc6, Build::Msvc2017)), host(build) {
        phWorldCreate(0);
        phWorldSetGravity(0, 0, 0);
        phGetError();
    }
    ~Scene() { phWorldDestroy(); }
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    /// A body that touches nothing, bound to `entity`. With a mass it flies and tumbles.
    static int bodyAt(int entity, const Vec3& position, float mass = 1) {
        const int body = phBodyCreateNull(mass);
        phBodySetPos(body, position.x(), position.y(), position.z());
        phBodySetRot(body, 10, 20, 30);
        if (mass > 0) {
            phBodySetVel(body, 1, 2, position.x());
            phBodySetOmega(body, 3, position.y(), 1);
        }
        phBodySetEntity(body, entity);
        return body;
    }

    static void step(int count = 1) {
        for (int i = 0; i < count; ++i) phWorldStep(1.0F / 60);
    }

    static Vec3 positionOf(int body) { return {phBodyGetX(body), phBodyGetY(body), phBodyGetZ(body)}; }
    static Quat rotationOf(int body) {
        return turned(phBodyGetPitch(body), phBodyGetYaw(body), phBodyGetRoll(body));
    }

    void checkPose(int entity, const Vec3& position, const Quat& rotation, float tolerance = 1e-4F) const {
        CAPTURE(build);
        CHECK((host.position(entity) - position).norm() < tolerance);
        CHECK(host.rotation(entity).angularDistance(rotation) < tolerance);
    }

    void checkFollows(int entity, int body, float tolerance = 1e-4F) const {
        checkPose(entity, positionOf(body), rotationOf(body), tolerance);
    }

    Build build;
    Host host;
};

}  // namespace stand_in
