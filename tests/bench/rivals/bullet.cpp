// The scenes on Bullet, at its own defaults but for what engine.hpp asks.
#include <btBulletDynamicsCommon.h>

#include <cmath>

#include "runner.hpp"
#include "shape_cache.hpp"

namespace nwphx::bench {
namespace {

using ShapePointer = std::unique_ptr<btCollisionShape>;

btVector3 toBullet(Point point) {
    return {point.x, point.y, point.z};
}

ShapePointer create(const Box& box) {
    return std::make_unique<btBoxShape>(toBullet(box.size) / 2);
}

ShapePointer create(const Sphere& sphere) {
    return std::make_unique<btSphereShape>(sphere.radius);
}

ShapePointer create(const Capsule& capsule) {
    return std::make_unique<btCapsuleShape>(capsule.radius, capsule.height - 2 * capsule.radius);
}

ShapePointer create(const Hull& hull) {
    return std::make_unique<btConvexHullShape>(&hull.points.front().x, static_cast<int>(hull.points.size()),
                                               static_cast<int>(sizeof(Point)));
}

class BulletEngine final : public Engine {
public:
    BulletEngine() { world_.setGravity({0, -9.81F, 0}); }

    int addBody(const Shape& shape, float mass, Point position, Quaternion rotation) override {
        return add(*shapes_.get(shape, [](const auto& kind) { return create(kind); }), mass, position,
                   rotation);
    }

    void addLevel(std::span<const Triangle> triangles) override {
        btTriangleMesh& mesh = *meshes_.emplace_back(std::make_unique<btTriangleMesh>());
        for (const auto& [a, b, c] : triangles) mesh.addTriangle(toBullet(a), toBullet(b), toBullet(c));
        add(*levels_.emplace_back(std::make_unique<btBvhTriangleMeshShape>(&mesh, true)), 0, {}, {});
    }

    void addBallJoint(int body1, int body2, Point anchor) override {
        const auto local = [&](int body) {
            return bodies_[body]->getWorldTransform().invXform(toBullet(anchor));
        };
        joints_.push_back(std::make_unique<btPoint2PointConstraint>(*bodies_[body1], *bodies_[body2],
                                                                    local(body1), local(body2)));
        world_.addConstraint(joints_.back().get(), true);
    }

    void step(float seconds) override { world_.stepSimulation(seconds, 0); }

    Point position(int body) override {
        const btVector3& at = bodies_[body]->getCenterOfMassPosition();
        return {at.x(), at.y(), at.z()};
    }

    bool castRay(Point from, Point to) override {
        btCollisionWorld::ClosestRayResultCallback hit(toBullet(from), toBullet(to));
        world_.rayTest(toBullet(from), toBullet(to), hit);
        return hit.hasHit();
    }

private:
    int add(btCollisionShape& shape, float mass, Point position, Quaternion q) {
        btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, &shape);
        if (mass > 0) shape.calculateLocalInertia(mass, info.m_localInertia);
        info.m_startWorldTransform = btTransform(btQuaternion(q.x, q.y, q.z, q.w), toBullet(position));
        info.m_friction = std::sqrt(0.5F);  // a pair's friction is the product of its bodies'

        btRigidBody& body = *bodies_.emplace_back(std::make_unique<btRigidBody>(info));
        if (mass > 0) body.setActivationState(DISABLE_DEACTIVATION);
        world_.addRigidBody(&body);
        return static_cast<int>(bodies_.size()) - 1;
    }

    ShapeCache<ShapePointer> shapes_;
    std::vector<std::unique_ptr<btTriangleMesh>> meshes_;
    std::vector<ShapePointer> levels_;
    std::vector<std::unique_ptr<btRigidBody>> bodies_;
    std::vector<std::unique_ptr<btTypedConstraint>> joints_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadPhase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broadPhase_, &solver_, &configuration_};
};

}  // namespace
}  // namespace nwphx::bench

int main(int argc, char** argv) {
    using namespace nwphx::bench;
    const std::string label =
        "Bullet " + std::to_string(BT_BULLET_VERSION / 100) + "." + std::to_string(BT_BULLET_VERSION % 100);
    return runRival(argc, argv, label.c_str(), [] { return std::make_unique<BulletEngine>(); });
}
